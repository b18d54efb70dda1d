// Inputs that the fuzz targets found, cut down, and their kin.
#include "driver/running.hpp"

using namespace lens;
using namespace lens::testing;

TEST_CASE("reading something that was declared void is an error") {
  for (const char* text : {"void f(int a, void b) { f(a, b); }", "extern void v; void f(int a) { f(v); }",
                           "struct S { void v; } s; void f(int a) { f(s.v); }", "void f(int a) { void v; f(v); }",
                           "@implementation NSObject (A) - (void)a:(void)v { [self a:v]; } @end"}) {
    CAPTURE(text);
    const auto program = sharedCompiler().build(withMain(text));
    CHECK(std::ranges::any_of(program->diagnostics.all(),
                              [](const Diagnostic& each) { return each.severity == Severity::error; }));
  }
}
