// The views' contents are tested through the public API, in tests/web/engine. These run them under the sanitizers.
#include "helpers/files.hpp"
#include "inspect/session.hpp"

#include <doctest/doctest.h>

using namespace lens;
using namespace lens::inspect;

namespace {

constexpr std::array viewNames{"event", "classes",   "classNames", "associations", "outerBuckets", "objects",
                               "pools", "ownership", "stack",      "globals",      "output",       "place"};

std::unique_ptr<Session> runToEnd(Scenario scenario) {
  static Engine engine;
  std::unique_ptr<Session> session = engine.start(std::move(scenario));
  while (!session->advance()) {
  }
  return session;
}

Scenario firstScenario(RuntimeVersion version) {
  const std::string folder = "tests/cases/first-scenario/";
  Scenario scenario{.runtime = version, .mergeCategories = false};
  for (const std::string& name : testing::filesIn(folder))
    if (name.ends_with(".h") || name.ends_with(".m"))
      scenario.files.push_back({name, testing::readFile(folder + name)});
  return scenario;
}

} // namespace

TEST_CASE("every view can be read at every step") {
  for (const RuntimeVersion version : {RuntimeVersion::v756_2, RuntimeVersion::v951_1}) {
    const std::unique_ptr<Session> session = runToEnd(firstScenario(version));
    REQUIRE(session->stepCount() > 100);
    for (u32 step = 0; step < session->stepCount(); step++)
      for (const char* name : viewNames) CHECK(session->view(name, step).starts_with(R"({"value":)"));
  }
}

TEST_CASE("the console runs code and reads structures") {
  const std::unique_ptr<Session> session = runToEnd(firstScenario(RuntimeVersion::v951_1));
  const auto step = static_cast<u32>(std::stoul(session->openingStep()));
  CHECK(session->view("evaluate", step, {}, "po first.nickname").contains(R"("text":"Ace")"));
  CHECK(session->view("evaluate", step, {}, "p *[first class]->data()->ro()").contains("instanceSize = 32"));
}

TEST_CASE("a view of metadata that the program has overwritten is an error, and the others still work") {
  const std::unique_ptr<Session> session = runToEnd({{{"main.m", R"(
    @interface Victim : NSObject @end
    @implementation Victim @end
    int main(void) {
      id victim = [Victim new];
      ((uintptr_t *)(__bridge void *)Victim.class)[4] = 0x1230;
      exit(0);
    })"}}});
  const u32 end = session->stepCount() - 1;
  CHECK(session->summary().contains(R"("kind":"exited")"));
  CHECK(session->view("classes", end).starts_with(R"({"error":)"));
  for (const char* name : viewNames) CHECK(session->view(name, end).ends_with("}"));
  CHECK(session->view("event", end).starts_with(R"({"value":)"));
}
