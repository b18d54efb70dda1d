#pragma once

#include "sema/objc.hpp"

namespace lens::codegen {

/// Which words of a class's own ivars hold references of one ownership. Each byte says how many words to skip (its high
/// half) and how many then hold such references (its low half). Empty if there are none.
std::string ivarLayout(const sema::Implementation& implementation, sema::Ownership ownership);

} // namespace lens::codegen
