// From a scenario's text to its metadata, and on to a linked program.
#pragma once

#include "driver/scenario.hpp"
#include "image/image.hpp"
#include "support/diagnostics.hpp"

namespace lens {

/// The result of compiling. It refers to the Compiler that made it, which must outlive it.
struct Program {
  Program(const NameTable& systemNames, const SourceMap& systemSources)
      : names(&systemNames), sources(&systemSources) {}

  NameTable names;
  SourceMap sources;
  Diagnostics diagnostics;
  /// One for each translation unit, with metadata as the compiler emitted it and no code.
  std::vector<ObjectFile> objects;
  /// Stretches of the user's files that a false #if left out.
  std::vector<SourceRange> skipped;
  /// Only from Compiler::build, and only without errors outside bodies.
  std::optional<Image> image;
};

class SystemLibrary;
struct CompiledExpression;
namespace sema {
class Unit;
}

/// Sees each unit once it is checked, before its trees are freed.
class UnitVisitor {
public:
  virtual void visit(const sema::Unit& unit) = 0;

protected:
  ~UnitVisitor() = default;
};

/// Keeps the SDK, which is compiled once for each architecture.
class Compiler {
public:
  Compiler();
  ~Compiler();

  /// Diagnostics and metadata.
  std::unique_ptr<Program> check(const Scenario& scenario, UnitVisitor* visitor = nullptr);
  /// Also generates code and links.
  std::unique_ptr<Program> build(const Scenario& scenario);
  /// For the console: `text` as if it stood at `at` in a program that was built from the scenario. With no place, it
  /// stands at the end of the file that has main.
  std::unique_ptr<CompiledExpression> compileExpression(const Scenario& scenario, const Program& program, SourceLoc at,
                                                        std::string_view text);

private:
  SystemLibrary& systemFor(Arch arch);

  std::array<std::unique_ptr<SystemLibrary>, 2> systems_;
};

} // namespace lens
