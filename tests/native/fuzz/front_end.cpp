// From text to a linked program.
#include "driver/shared_compiler.hpp"
#include "fuzz/fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace lens;
  const auto program = testing::sharedCompiler().build(testing::scenarioFrom({data, size}));
  for (const Diagnostic& each : program->diagnostics.all()) {
    each.message.text();
    program->sources.position(each.range.begin);
  }
  return 0;
}
