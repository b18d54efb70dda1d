// What clang was recorded to emit and to report, in tests/clang-ro/cases.
#include "helpers/files.hpp"
#include "metadata_json.hpp"

#include <doctest/doctest.h>

using namespace lens;
using namespace lens::testing;
using nlohmann::json;

namespace {

constexpr std::string_view casesFolder = "tests/clang-ro/cases/";

Scenario scenarioIn(const std::string& folder, Arch arch) {
  Scenario scenario{.arch = arch};
  for (const std::string& name : filesIn(folder))
    if (name.ends_with(".m") || name.ends_with(".h"))
      scenario.files.push_back({name, readFile(concat(folder, "/", name))});
  return scenario;
}

void checkRecorded(const std::string& folder, Arch arch) {
  const std::string recorded = concat(folder, arch == Arch::arm64 ? "/ro.arm64.json" : "/ro.x86_64.json");
  CAPTURE(recorded);
  const auto program = sharedCompiler().check(scenarioIn(folder, arch));
  for (const std::string& line : diagnosticLines(*program)) CHECK_MESSAGE(!line.contains(" error"), line);
  CHECK(json::diff(metadataJson(*program), json::parse(readFile(recorded))).dump(1) == "[]");
}

} // namespace

TEST_CASE("metadata is what clang emits, on both architectures") {
  const std::vector<std::string> names = foldersIn(std::string(casesFolder));
  REQUIRE(names.size() > 20);
  for (const std::string& name : names)
    for (const Arch arch : {Arch::arm64, Arch::x86_64})
      if (name != "diagnostics") checkRecorded(concat(casesFolder, name), arch);
  checkRecorded("tests/cases/first-scenario", Arch::arm64);
}

TEST_CASE("diagnostics have clang's severity, line and warning name, in clang's order") {
  const std::string folder = concat(casesFolder, "diagnostics/");
  for (const std::string& name : filesIn(folder)) {
    if (!name.ends_with(".m")) continue;
    std::string wanted;
    for (const json& each : json::parse(readFile(concat(folder, name.substr(0, name.size() - 1), "json"))))
      wanted += concat(name, ":", each["line"].dump(), " ", each["severity"].get<std::string>(),
                       each["flag"].is_null() ? "" : concat(" ", each["flag"].get<std::string>()), "\n");
    std::string found;
    for (const std::string& line :
         diagnosticLines(*sharedCompiler().check({.files = {{name, readFile(folder + name)}}})))
      found += line + "\n";
    CHECK(found == wanted);
  }
}
