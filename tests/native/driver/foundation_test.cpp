// Runs the programs in tests/cases/foundation, whose README gives their format.
#include "driver/running.hpp"
#include "helpers/files.hpp"
#include "sdk/app.hpp"
#include "sdk/guest_values.hpp"

namespace lens::testing {
namespace {

/// What follows `marker` on each line that has it.
std::vector<std::string> commentsMarked(std::string_view source, std::string_view marker) {
  std::vector<std::string> comments;
  for (std::size_t at = source.find(marker); at != std::string_view::npos; at = source.find(marker, at)) {
    at += marker.size();
    comments.emplace_back(source.substr(at, source.find('\n', at) - at));
  }
  return comments;
}

std::string withoutAddresses(std::string text) {
  constexpr std::size_t fewestDigits = 9;
  for (std::size_t at = text.find("0x"); at != std::string::npos; at = text.find("0x", at)) {
    at += 2;
    const std::size_t digits = text.find_first_not_of("0123456789abcdef", at) - at;
    if (digits >= fewestDigits) text.replace(at, digits, "_");
  }
  return text;
}

std::string endingOf(const Outcome& outcome) {
  constexpr std::array kinds{"exited", "crashed", "not-compiled", "unsupported", "limit"};
  const bool exited = outcome.kind == OutcomeKind::exited;
  return concat(kinds[static_cast<std::size_t>(outcome.kind)], ": ",
                exited ? std::to_string(outcome.exitCode) : std::string(outcome.message.code));
}

const std::string folder = "tests/cases/foundation/";

void checkCase(const std::string& source, Arch arch) {
  const Ran ran(source, {.arch = arch, .events = commentsMarked(source, "//@ ")});
  std::string expected;
  for (const std::string& line : commentsMarked(source, "//> ")) expected += line + "\n";
  CHECK(withoutAddresses(ran.output()) == expected);

  const std::vector<std::string> ending = commentsMarked(source, "//! ");
  INFO(ran.outcome().message.text());
  CHECK(endingOf(ran.outcome()) == (ending.empty() ? "exited: 0" : ending.front()));
}

/// Runs `expression`, and keeps its value alive for the test to read.
struct Evaluated {
  explicit Evaluated(std::string_view expression)
      : ran(concat("id value; int main(void) { value = ", expression, "; }")), runtime(ran.run.head().runtime()),
        object(runtime.memory.word(runtime.catalog->find(SymbolKind::data, "value"))) {}

  std::string labels() const {
    std::string text;
    for (const sdk::RetainedObject& retained : sdk::retainedObjects(runtime, object)) text += retained.label + " ";
    return text;
  }

  Ran ran;
  const Runtime& runtime;
  Address object;
};

std::string textOf(std::string_view expression) {
  const Evaluated value(expression);
  return sdk::stringText(value.runtime, value.object)
      .or_else([&] { return sdk::numberText(value.runtime, value.object); })
      .value_or("neither");
}

} // namespace

TEST_CASE("each Foundation program does what its comments say") {
  for (const std::string& name : filesIn(folder)) {
    if (!name.ends_with(".m")) continue;
    for (const Arch arch : {Arch::arm64, Arch::x86_64}) {
      INFO(name, (arch == Arch::arm64 ? " on arm64" : " on x86_64"));
      checkCase(readFile(folder + name), arch);
    }
  }
}

TEST_CASE("strings and numbers are read without running the program") {
  CHECK(textOf("@\"字面\"") == "字面");
  CHECK(textOf("@\"EILOTRM.APD\".lowercaseString") == "eilotrm.apd");
  CHECK(textOf("[@\"changeable\" mutableCopy]") == "changeable");
  CHECK(textOf("@-3") == "-3");
  CHECK(textOf("@0.1f") == "0.1");
  CHECK(textOf("@(ULONG_MAX)") == "18446744073709551615");
  CHECK(textOf("@YES") == "YES");
  CHECK(textOf("@[]") == "neither");
}

TEST_CASE("an SDK object lists what it retains, and not what it holds weakly") {
  CHECK(Evaluated("@[ @1, @2 ]").labels() == "[0] [1] ");
  CHECK(Evaluated("@{@\"name\" : @1}").labels() == "key [@\"name\"] ");
  CHECK(Evaluated("[NSSet setWithObject:@1]").labels() == "member ");
  CHECK(Evaluated("[NSTimer timerWithTimeInterval:1 target:@1 selector:0 userInfo:nil repeats:NO]").labels() ==
        "_target ");
  CHECK(Evaluated("[NSValue valueWithNonretainedObject:@1]").labels().empty());

  const Evaluated pair("@[ @1, @2 ]");
  CHECK(sdk::elementCount(pair.runtime, pair.object) == 2);
  const Evaluated null("[NSNull null]");
  CHECK(std::ranges::contains(sdk::systemRoots(null.runtime), null.object));
}

TEST_CASE("an app offers its touch handler, its IBActions and its controls' actions") {
  const auto inputsOf = [](const std::string& name) {
    const Ran ran(readFile(folder + name));
    return sdk::appInputs(ran.run.head().runtime(), ran.program->sources);
  };
  const sdk::AppInputs app = inputsOf("app.m");
  CHECK(app.controller == "ViewController");
  CHECK(app.handlesTouches);
  CHECK(app.actions == std::vector<std::string>{"save:", "tap:"});

  const sdk::AppInputs lone = inputsOf("lone-view-controller.m");
  CHECK(lone.controller == "HomeController");
  CHECK_FALSE(lone.handlesTouches);
  CHECK(lone.actions.empty());
  CHECK(inputsOf("deadlock.m").controller.empty());
}

} // namespace lens::testing
