// lldb's p, po and x, at any step of a run. Code runs on a copy of the machine, which is then thrown away.
#pragma once

#include "driver/compiler.hpp"
#include "inspect/console/structures.hpp"

namespace lens::inspect {

struct ConsoleResult {
  void write(Json& json) const;

  bool isOk = true;
  std::string text;
  std::vector<Message> messages;
  std::optional<TextEdit> edit;
};

/// The value of an expression.
struct Answer {
  /// For going on into objc4's structures. An Objective-C object is an `id`.
  Typed value;
  /// As the user would write the type.
  std::string typeName;
  std::string text;
  /// The first character of its encoding; 0 if the compiler did not evaluate it.
  char code = 0;
};

class Console {
public:
  Console(Compiler& sharedCompiler, const Scenario& source, const Program& built)
      : compiler(sharedCompiler), scenario(source), program(built) {}

  ConsoleResult run(const Scene& scene, std::string_view command);

  Compiler& compiler;
  const Scenario& scenario;
  const Program& program;
  /// $0, $1…
  std::vector<Answer> history;
};

} // namespace lens::inspect
