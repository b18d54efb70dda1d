// Objective-C type encodings and property attribute strings, read back.
#pragma once

#include "support/base.hpp"

namespace lens::inspect {

struct EncodedType {
  /// As C, such as "NSString *" or "struct CGPoint".
  std::string spelling() const;
  bool isObject() const { return code == '@' || code == '#'; }

  /// The encoding's first character after any qualifiers; '?' for what is not understood.
  char code = '?';
  bool isConst = false;
  /// A class with its protocols, a tag, or "?" for a block.
  std::string name;
  /// An array's elements, or a bit-field's bits.
  u32 count = 0;
  /// A struct's or union's members; the one type that an array holds or a pointer points at.
  std::vector<EncodedType> parts;
  /// 0 where the encoding does not say, as for anything that holds a bit-field.
  u64 size = 0;
  u32 alignment = 1;
  /// As a member.
  std::string fieldName;
  u64 offset = 0;
};

/// Removes one type from the front of `encoding`. It takes at least one character, whatever the text.
EncodedType takeType(std::string_view& encoding);
inline EncodedType parseType(std::string_view encoding) { return takeType(encoding); }

/// Removes the digits from the front of `text`.
std::string_view takeDigits(std::string_view& text);

/// The pieces of a property's attribute string, each with its letter.
std::vector<std::string_view> splitAttributes(std::string_view attributes);
/// What follows the letter, if the attribute is there.
std::optional<std::string_view> findAttribute(std::string_view attributes, char letter);

/// As a C string literal.
std::string quoted(std::string_view text);

} // namespace lens::inspect
