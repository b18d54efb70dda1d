#include "driver/running.hpp"

namespace lens::testing {
namespace {

const Scenario noArc{.arc = false};

/// The body of main is line 2.
Ran runMain(std::string_view body, const Scenario& settings = {}) {
  return Ran(concat("int main(void) {\n", body, "\n}"), settings);
}

void checkCrash(std::string_view body, Fault fault, std::string_view code, const Scenario& settings = {}) {
  INFO(std::string(body));
  const Ran ran = runMain(body, settings);
  CHECK(ran.outcome().kind == OutcomeKind::crashed);
  CHECK(ran.outcome().fault == fault);
  CHECK(ran.ending() == std::string(code));
  CHECK(ran.lineOf(ran.outcome().range) == 2);
}

} // namespace

TEST_CASE("each kind of bad access is named, at its line") {
  checkCrash("int *p = malloc(12); p[3] = 1;", Fault::outOfBounds, "past-allocation");
  checkCrash("int *p = malloc(4); free(p); return *p;", Fault::freedMemory, "freed-access");
  checkCrash("int *p = 0; return *p;", Fault::badAddress, "null-access");
  checkCrash("char *s = \"text\"; s[0] = 'T';", Fault::badAddress, "read-only-write");
  checkCrash("void (*f)(void) = 0; f();", Fault::badAddress, "not-a-function");
  checkCrash("[(id)(void *)0x1230 description];", Fault::badAddress, "not-an-object", noArc);
  checkCrash("long words[8] = {(long)words}; [(id)words description];", Fault::badAddress, "not-an-object", noArc);
  checkCrash("id o = [NSObject new]; [o release]; [o description];", Fault::freedMemory, "freed-receiver", noArc);
}

TEST_CASE("an over-release is told apart from other uses of a freed object") {
  checkCrash("id o = [NSObject new]; [o release]; [o release];", Fault::overRelease, "freed-receiver", noArc);
  checkCrash("@autoreleasepool { [[[NSObject new] autorelease] release]; }", Fault::overRelease, "release-of-freed",
             noArc);
}

TEST_CASE("integer division by zero gives 0 on arm64 and crashes on x86_64") {
  const std::string_view body = "int zero = 0; printf(\"%d %d\", 7 / zero, 7 % zero);";
  CHECK(runMain(body).output() == "0 7");
  checkCrash(body, Fault::aborted, "division-fault", {.arch = Arch::x86_64});
}

TEST_CASE("an out-of-range conversion saturates on arm64 only") {
  const std::string_view body = "double big = 1e20; printf(\"%d\", (int)big);";
  CHECK(runMain(body).output() == "2147483647");
  CHECK(runMain(body, {.arch = Arch::x86_64}).output() == "-2147483648");
}

TEST_CASE("a function of libobjc that is not modelled ends the run by name") {
  const Ran ran(
      "extern void objc_setForwardHandler(void *, void *);\nint main(void) { objc_setForwardHandler(0, 0); }");
  CHECK(ran.outcome().kind == OutcomeKind::unsupported);
  CHECK(ran.outcome().message.arguments == std::vector<std::string>{"objc_setForwardHandler"});
  CHECK(ran.lineOf(ran.outcome().range) == 2);
}

TEST_CASE("a program that ties the hierarchy into a loop crashes, and does not hang") {
  const Ran ran(R"(@interface Ring : NSObject @end
    @implementation Ring @end
    int main(void) {
      id ring = [Ring new];
      Class *fields = (Class *)[Ring class];
      fields[1] = [Ring class];
      [ring description];
    })",
                noArc);
  CHECK(ran.ending() == "corrupt-runtime");
}

TEST_CASE("the exit code is main's result") { CHECK(runMain("return 3;").outcome().exitCode == 3); }

} // namespace lens::testing
