// What the SDK tells the inspector about its objects.
#include "driver/running.hpp"
#include "helpers/files.hpp"
#include "sdk/app.hpp"
#include "sdk/guest_values.hpp"

namespace lens::testing {
namespace {

const std::string folder = "tests/cases/foundation/";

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
