// Compiles and runs a program for a test.
#pragma once

#include "driver/launch.hpp"
#include "driver/shared_compiler.hpp"

#include <doctest/doctest.h>

namespace lens::testing {

constexpr std::array allVersions{RuntimeVersion::v756_2, RuntimeVersion::v779_1, RuntimeVersion::v781,
                                 RuntimeVersion::v951_1};

/// Fails the test if the program does not link.
inline std::unique_ptr<Program> buildOrFail(const Scenario& scenario) {
  std::unique_ptr<Program> program = sharedCompiler().build(scenario);
  const Diagnostic* error = program->diagnostics.firstBlockingError();
  REQUIRE_MESSAGE(program->image.has_value(), (error ? error->message.text() : ""));
  return program;
}

/// `settings` with one more file, main.m.
inline Scenario withMain(std::string source, Scenario settings = {}) {
  settings.files.push_back({"main.m", std::move(source)});
  return settings;
}

/// A program that has been run to its end.
struct Ran {
  explicit Ran(const Scenario& scenario) : program(buildOrFail(scenario)), run(launchOf(*program, scenario)) {
    run.runToEnd();
  }
  explicit Ran(std::string source, Scenario settings = {}) : Ran(withMain(std::move(source), std::move(settings))) {}

  std::string output() const { return std::string(run.head().output()); }
  const Outcome& outcome() const { return run.head().outcome().value(); }
  /// The code of the outcome's message, such as "exited" or "freed-access".
  std::string ending() const { return std::string(outcome().message.code); }
  u32 lineOf(SourceRange range) const { return program->sources.position(range.begin).line; }

  std::unique_ptr<Program> program;
  Run run;
};

/// What a program prints. Fails the test unless it exits.
inline std::string outputOf(std::string source, Scenario settings = {}) {
  const Ran ran(std::move(source), std::move(settings));
  CHECK_MESSAGE(ran.outcome().kind == OutcomeKind::exited, ran.outcome().message.text());
  return ran.output();
}

} // namespace lens::testing
