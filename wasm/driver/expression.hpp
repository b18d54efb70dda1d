// Compiles an expression for the console, against a program that is already running.
#pragma once

#include "driver/compiler.hpp"

namespace lens {

struct CompiledExpression {
  explicit CompiledExpression(const Program& program) : names(&program.names) {}

  NameTable names;
  /// Only the expression's own. Their ranges mean nothing outside this compile.
  Diagnostics diagnostics;
  /// Linked on top of the program's image. Absent if the expression cannot run.
  std::optional<Image> image;

  /// `void function(void *result, void *slots...)`. `result` points at `value.size` zeroed bytes. Each slot is the
  /// address of the DebugVariable, in the paused frame, that has the name and range of the one in `variables`: for a
  /// register, of a copy; for a __block variable, of the pointer to its box.
  Address function = 0;
  std::vector<DebugVariable> variables;
  /// The type of the result. Its size is 0 for void.
  DebugVariable value;
};

} // namespace lens
