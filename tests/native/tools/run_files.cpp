// Compiles and runs source files natively, for debugging and profiling the engine:
//
//   run_files [--runtime 781] [--x86_64] [--no-arc] [--no-merge] [--event NAME] [--time] [--code] FILE...
#include "driver/launch.hpp"
#include "helpers/files.hpp"

#include <chrono>
#include <cstdio>

namespace {

using namespace lens;

struct Options {
  Scenario scenario;
  bool showsTime = false;
  bool showsCode = false;
};

RuntimeVersion versionNamed(std::string_view name) {
  for (const RuntimeVersion version : {RuntimeVersion::v756_2, RuntimeVersion::v779_1, RuntimeVersion::v781})
    if (traitsOf(version).name == name) return version;
  return RuntimeVersion::v951_1;
}

Options parse(std::span<char*> words) {
  Options options;
  Scenario& scenario = options.scenario;
  for (std::size_t i = 0; i < words.size(); i++) {
    const std::string word = words[i];
    const bool hasValue = i + 1 < words.size();
    if (word == "--runtime" && hasValue)
      scenario.runtime = versionNamed(words[++i]);
    else if (word == "--event" && hasValue)
      scenario.events.emplace_back(words[++i]);
    else if (word == "--x86_64")
      scenario.arch = Arch::x86_64;
    else if (word == "--no-arc")
      scenario.arc = false;
    else if (word == "--no-merge")
      scenario.mergeCategories = false;
    else if (word == "--time")
      options.showsTime = true;
    else if (word == "--code")
      options.showsCode = true;
    else
      scenario.files.push_back({word.substr(word.rfind('/') + 1), testing::readFile(word)});
  }
  return options;
}

void report(const Program& program, SourceRange range, const Message& message) {
  const Position position = program.sources.position(range.begin);
  if (position.file) std::fprintf(stderr, "%s:%u:%u: ", position.file->name.c_str(), position.line, position.column);
  std::fprintf(stderr, "%s [%s]\n", message.text().c_str(), std::string(message.code).c_str());
}

void showCode(const Image& image) {
  for (const FunctionCode& function : image.functions) {
    std::printf("%s\n", std::string(function.name.text()).c_str());
    for (const Instruction& in : function.instructions)
      std::printf("  op%d %d %d %d #%d\n", static_cast<int>(in.op), in.a, in.b, in.c, in.imm);
  }
}

} // namespace

int main(int count, char** words) {
  const Options options = parse(std::span(words, static_cast<std::size_t>(count)).subspan(1));
  Compiler compiler;
  const std::unique_ptr<Program> program = compiler.build(options.scenario);
  for (const Diagnostic& diagnostic : program->diagnostics.all())
    report(*program, diagnostic.range, diagnostic.message);
  if (!program->image) return 1;
  if (options.showsCode) showCode(*program->image);

  const auto start = std::chrono::steady_clock::now();
  Run run(launchOf(*program, options.scenario));
  run.runToEnd();
  const std::chrono::duration<double, std::milli> elapsed = std::chrono::steady_clock::now() - start;

  std::fwrite(run.head().output().data(), 1, run.head().output().size(), stdout);
  std::fflush(stdout);
  const Outcome& outcome = *run.head().outcome();
  if (outcome.kind != OutcomeKind::exited) report(*program, outcome.range, outcome.message);
  if (options.showsTime) std::fprintf(stderr, "%u steps in %.2f ms\n", run.stepCount(), elapsed.count());
  return outcome.kind == OutcomeKind::exited ? outcome.exitCode : 1;
}
