// An expression from the console, checked as if it stood at a place in the program.
#pragma once

#include "sema/bodies/code.hpp"

namespace lens::sema {

struct Probe {
  SourceLoc at;
  const syntax::Expr* expression = nullptr;

  bool isReached = false;
  /// Stores the value at the address in its first parameter. Null if the expression has errors.
  const Function* function = nullptr;
  TypeRef type = nullptr;
  /// The diagnostics that are the expression's own.
  std::size_t firstReport = 0;
  std::size_t endReport = 0;
};

} // namespace lens::sema
