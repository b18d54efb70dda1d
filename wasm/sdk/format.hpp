// printf's formats and NSString's, which add %@, %C and %S.
#pragma once

#include "sdk/strings.hpp"

namespace lens::sdk {

/// `arguments` is a va_list.
std::string formatBytes(const Runtime& runtime, std::string_view format, Address arguments);

/// A native cannot send -description, so an NSString is formatted in two passes. The first finds the objects of %@.
std::vector<Address> objectsInFormat(const Runtime& runtime, std::u16string_view format, Address arguments);
/// `descriptions` is an array with a concrete string or nil for each of those objects.
Text formatText(const Runtime& runtime, std::u16string_view format, Address arguments, Address descriptions);

/// As printf writes `value` with a conversion such as 'g'.
std::string formatReal(double value, char conversion, int precision, std::string_view flags = {});

} // namespace lens::sdk
