// Compiles, runs for a while, looks at a step through every view, and moves on from it.
#include "fuzz/fuzzing.hpp"
#include "inspect/session.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace lens;
  constexpr int notWorthKeeping = -1;
  static inspect::Engine engine;
  const auto session = engine.start(testing::scenarioFrom({data, size}));
  session->advance();
  session->summary();
  session->compilation();
  if (session->stepCount() == 0) return notWorthKeeping;
  session->listings();
  const auto step = static_cast<u32>(size * 31 % session->stepCount());
  for (const char* view : {"event", "stack", "globals", "classes", "associations", "outerBuckets", "objects", "pools",
                           "ownership", "place"})
    session->view(view, step);
  const inspect::Line line{"main.m", static_cast<u32>(size % 40)};
  session->stepAt(line, size % 3, size % 5);
  session->seek(step, {.to = size % 2 ? "breakpoint" : "over", .backward = size % 3 == 0, .lines = {line}});
  return 0;
}
