#pragma once

#include "driver/compiler.hpp"

namespace lens::testing {

/// One for all cases, so that the SDK is compiled once.
inline Compiler& sharedCompiler() {
  static Compiler compiler;
  return compiler;
}

} // namespace lens::testing
