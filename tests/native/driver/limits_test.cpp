#include "driver/running.hpp"
#include "support/limits.hpp"
#include "vm/interpreter.hpp"

namespace lens::testing {
namespace {

std::string recursionOf(u32 calls) {
  return concat("static int down(int n) { return n > 1 ? down(n - 1) + 1 : 1; }\n",
                "int main(void) { printf(\"%d\", down(", std::to_string(calls), ")); }");
}

std::string printingOf(u32 bytes) {
  return concat("int main(void) { static char line[4097]; memset(line, 'x', 4096);\n",
                "for (int left = ", std::to_string(bytes), "; left > 0; left -= 4096) printf(\"%.*s\", left, line); }");
}

} // namespace

TEST_CASE("calls may nest as deep as the limit, main included") {
  CHECK(outputOf(recursionOf(limits::callDepth - 1)) == "9999");
  const Ran past(recursionOf(limits::callDepth));
  CHECK(past.outcome().kind == OutcomeKind::limit);
  CHECK(past.outcome().fault == Fault::stackOverflow);
  CHECK(past.ending() == "call-depth-limit");
  CHECK(past.lineOf(past.outcome().range) == 1);
}

TEST_CASE("endless recursion inside the SDK ends too") {
  const Ran ran(R"(int main(void) {
    Method copy = class_getInstanceMethod([NSObject class], @selector(copy));
    class_addMethod([NSObject class], @selector(copyWithZone:), method_getImplementation(copy), "@@:");
    [[NSObject new] copy];
  })");
  CHECK(ran.ending() == "call-depth-limit");
  CHECK(ran.lineOf(ran.outcome().range) == 4);
}

TEST_CASE("large frames and arrays exhaust the stack") {
  CHECK(Ran("void f(void) { char a[1 << 20]; a[0] = 1; f(); } int main(void) { f(); }").ending() == "stack-exhausted");
  CHECK(Ran("int main(void) { long n = -1; char a[n]; a[0] = 1; }").ending() == "stack-exhausted");
}

TEST_CASE("output may reach its limit, and what fits is kept") {
  CHECK(outputOf(printingOf(limits::outputBytes)).size() == limits::outputBytes);
  const Ran past(printingOf(limits::outputBytes + 1));
  CHECK(past.ending() == "output-limit");
  CHECK(past.output().size() == limits::outputBytes);
}

TEST_CASE("the heap limit counts what is live") {
  CHECK(outputOf("int main(void) { for (int i = 0; i < 2; i++) free(malloc(200 << 20)); puts(\"ok\"); }") == "ok\n");
  const Ran flood("int main(void) { for (;;) malloc(1 << 20); }");
  CHECK(flood.outcome().kind == OutcomeKind::limit);
  CHECK(flood.ending() == "heap-limit");
}

TEST_CASE("a run may take as many steps as the limit, and its end") {
  const auto program = buildOrFail(withMain("int main(void) {\n  for (int i = 0; i < 50; i++) [NSObject new];\n}"));
  // Winding the clock forward saves a hundred million steps.
  const auto runFrom = [&](u32 firstStep) {
    auto machine = std::make_unique<Machine>(launchOf(*program, {}));
    machine->editRuntime().clock.count = firstStep;
    while (!machine->outcome()) machine->advance({});
    return machine;
  };
  const u32 needed = runFrom(0)->step();
  CHECK(runFrom(limits::steps - needed)->outcome().value().kind == OutcomeKind::exited);
  for (u32 over = 1; over < needed; over += 9) {
    const auto past = runFrom(limits::steps - needed + over);
    CHECK(past->outcome().value().message.code == "step-limit");
    CHECK(past->step() == limits::steps);
  }
}

TEST_CASE("a loop of few steps and much work ends at a limit") {
  const auto program = buildOrFail(withMain("int main(void) { for (;;) free(malloc(1 << 20)); }"));
  Machine machine(launchOf(*program, {}));
  constexpr u64 bytesPerStep = 64;
  machine.editRuntime().memory.addWork((libraryWorkLimit - 100'000) * bytesPerStep);
  while (!machine.outcome()) machine.advance({});
  CHECK(machine.outcome().value().message.code == "library-work-limit");
  CHECK(machine.step() < 1000);
}

TEST_CASE("a slice returns from an endless loop") {
  const Scenario scenario = withMain("int main(void) { again: goto again; }");
  const auto program = buildOrFail(scenario);
  Run run(launchOf(*program, scenario));
  CHECK_FALSE(run.advance(10'000));
  CHECK(run.stepCount() <= 10'000);
  CHECK(run.at(run.stepCount() - 1)->event().kind == EventKind::statement);
}

} // namespace lens::testing
