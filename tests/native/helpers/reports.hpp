// Diagnostics as short strings.
#pragma once

#include "support/diagnostics.hpp"

namespace lens::testing {

/// "line:code" for each, with a star for an error in a body.
std::string summarize(const Diagnostics& diagnostics, const SourceMap& sources);

/// The file's text after the first fix on offer. Throws if there is none.
std::string afterFirstFix(const Diagnostics& diagnostics, const SourceFile& file);

} // namespace lens::testing
