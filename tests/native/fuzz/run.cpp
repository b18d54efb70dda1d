// Compiles, runs for a while, and looks at a step through every view.
#include "fuzz/fuzzing.hpp"
#include "inspect/session.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace lens;
  constexpr int notWorthKeeping = -1;
  static inspect::Engine engine;
  const auto session = engine.start(testing::scenarioFrom({data, size}));
  session->advance();
  session->summary();
  if (session->stepCount() == 0) return notWorthKeeping;
  session->listings();
  const auto step = static_cast<u32>(size * 31 % session->stepCount());
  for (const char* view :
       {"event", "stack", "globals", "classes", "associations", "outerBuckets", "objects", "pools", "ownership"})
    session->view(view, step);
  return 0;
}
