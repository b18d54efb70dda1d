#pragma once

#include "support/message.hpp"

namespace lens::codegen::messages {

constexpr MessageKind bodyNotCompiled{"body-not-compiled", "'{0}' has errors, so it cannot run"};
constexpr MessageKind functionTooLarge{"function-too-large", "'{0}' is too large for objc-lens to compile"};

} // namespace lens::codegen::messages
