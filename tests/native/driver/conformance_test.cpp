// The expected outputs were recorded from Apple's objc4: see tests/cases/conformance/README.md.
#include "driver/running.hpp"
#include "helpers/files.hpp"

#include <nlohmann/json.hpp>

namespace lens::testing {
namespace {

struct Case {
  explicit Case(std::string path) : folder(std::move(path)) {
    const auto settings = nlohmann::json::parse(readFile(folder + "/case.json"));
    crashes = settings.value("crashes", false);
    scenario.arc = settings.at("arc");
    for (const std::string& name : filesIn(folder))
      if (name.ends_with(".h")) scenario.files.push_back({name, readFile(concat(folder, "/", name))});
    for (const std::string name : settings.at("files"))
      scenario.files.push_back({name, readFile(concat(folder, "/", name))});
  }

  /// Nothing for a version that cannot link the program.
  std::optional<std::string> expectedOn(RuntimeVersion version) const {
    const std::string_view recorded = traitsOf(version == RuntimeVersion::v779_1 ? RuntimeVersion::v781 : version).name;
    for (const std::string& path : {folder + "/expected.txt", concat(folder, "/expected.", recorded, ".txt")})
      if (fileExists(path)) return readFile(path);
    return std::nullopt;
  }

  std::string folder;
  Scenario scenario{.arch = Arch::x86_64, .mergeCategories = false};
  bool crashes = false;
};

void checkOnEveryVersion(Case each) {
  CAPTURE(each.folder);
  const std::unique_ptr<Program> program = buildOrFail(each.scenario);
  for (const RuntimeVersion version : allVersions) {
    INFO("objc4-", std::string(traitsOf(version).name));
    each.scenario.runtime = version;
    Run run(launchOf(*program, each.scenario));
    run.runToEnd();
    const Outcome& outcome = run.head().outcome().value();
    INFO(outcome.message.text());

    const std::optional<std::string> expected = each.expectedOn(version);
    const OutcomeKind ending = each.crashes ? OutcomeKind::crashed : OutcomeKind::exited;
    CHECK(outcome.kind == (expected ? ending : OutcomeKind::notCompiled));
    CHECK(outcome.exitCode == 0);
    CHECK(std::string(run.head().output()) == expected.value_or(""));
  }
}

} // namespace

TEST_CASE("every conformance case prints what objc4 printed") {
  const std::string root = "tests/cases/conformance/";
  const std::vector<std::string> names = foldersIn(root);
  REQUIRE(names.size() >= 75);
  for (const std::string& name : names) checkOnEveryVersion(Case(root + name));
}

TEST_CASE("the first scenario runs with every setting") {
  Case first("tests/cases/first-scenario");
  for (const Arch arch : {Arch::x86_64, Arch::arm64}) {
    for (const bool merges : {false, true}) {
      first.scenario.arch = arch;
      first.scenario.mergeCategories = merges;
      checkOnEveryVersion(first);
    }
  }
}

} // namespace lens::testing
