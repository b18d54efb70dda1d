#pragma once

#include "driver/expression.hpp"
#include "inspect/console/console.hpp"

namespace lens::inspect {

std::string_view trimmed(std::string_view text);

/// Evaluates the expression of one command. What the compiler accepts is Objective-C; the rest is read as a path
/// through objc4's structures, whose starting point may again be Objective-C. It throws ConsoleError.
class Evaluator {
public:
  Evaluator(Console& console, const Scene& paused) : console_(console), paused_(paused) {}

  Answer evaluate(std::string_view text);
  /// Sends the object -debugDescription.
  std::string describe(Address object);
  /// The class that `cls` stands for when the program has no such variable, or 0.
  Address defaultClass() const;

  /// The machine as the expression has left it.
  const Scene& scene() const { return scene_ ? *scene_ : paused_; }
  /// What the expression printed.
  std::string output;

private:
  Answer runCompiled(std::string_view text);
  void dropResultRetain(Address object);
  Machine& copyMachine();
  u64 finish(const Evaluation& evaluation);
  Address addressFor(const DebugVariable& variable);
  std::string withResultsSpelledOut(std::string_view text) const;
  const Answer& earlierResult(std::string_view digits) const;

  Typed unary(std::string_view& rest);
  Typed postfix(Typed value, std::string_view& rest);
  Typed primary(std::string_view& rest);
  Typed implicitVariable(std::string_view name);

  Console& console_;
  const Scene& paused_;
  /// The copy refers to the image, and the scene to the copy.
  std::unique_ptr<CompiledExpression> compiled_;
  std::unique_ptr<Machine> copy_;
  std::optional<Scene> scene_;
  bool hasEnteredStructures_ = false;
  u32 work_ = 0;
};

} // namespace lens::inspect
