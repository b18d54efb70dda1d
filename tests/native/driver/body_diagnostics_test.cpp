#include "driver/compiler.hpp"
#include "helpers/files.hpp"

#include <doctest/doctest.h>

using namespace lens;

namespace {

std::unique_ptr<Program> checkBody(std::string_view statements) {
  static Compiler compiler;
  const std::string source =
      concat("#import \"diagnostics.h\"\nvoid f(Person *person, Pair pair, int number) {\n", statements, "\n}\n");
  return compiler.check(
      {.files = {{"diagnostics.h", testing::readFile("tests/cases/language/diagnostics.h")}, {"main.m", source}}});
}

} // namespace

TEST_CASE("each mistake in a body gets its one diagnostic, which costs only that body") {
  const std::string table = testing::readFile("tests/cases/language/diagnostics.txt");
  for (std::string_view rest = table; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    const std::string row(rest.substr(0, rest.find('\n')));
    CAPTURE(row);
    const auto program = checkBody(row.substr(row.find(": ") + 2));
    std::string found;
    for (const Diagnostic& each : program->diagnostics.all())
      found += concat(each.message.code, "@", std::to_string(program->sources.position(each.range.begin).line));
    CHECK(found == row.substr(0, row.find(':')) + "@3");
    CHECK(program->diagnostics.firstBlockingError() == nullptr);
  }
}

TEST_CASE("a name that may be from the SDK is a warning that says so, not an error") {
  const auto program = checkBody("CFRunLoopObserverInvalidate(0);\n[@\"a\" stringByApplyingTransform:nil reverse:NO];");
  const std::vector<Diagnostic>& found = program->diagnostics.all();
  REQUIRE(found.size() == 2);
  CHECK(found[0].message.code == "name-not-modelled");
  CHECK(found[1].message.code == "member-not-modelled");
  CHECK(std::ranges::count(found, Severity::warning, &Diagnostic::severity) == 2);
}
