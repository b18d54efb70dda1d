// Runs the programs in tests/cases whose comments say what they must do. The Foundation cases' README has the format.
#include "driver/running.hpp"
#include "helpers/files.hpp"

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

void checkCase(const std::string& source, Scenario settings) {
  settings.events = commentsMarked(source, "//@ ");
  const Ran ran(source, settings);
  std::string expected;
  for (const std::string& line : commentsMarked(source, "//> ")) expected += line + "\n";
  CHECK(withoutAddresses(ran.output()) == expected);

  const std::vector<std::string> ending = commentsMarked(source, "//! ");
  INFO(ran.outcome().message.text());
  CHECK(endingOf(ran.outcome()) == (ending.empty() ? "exited: 0" : ending.front()));
}

void checkFolder(const std::string& folder) {
  for (const std::string& name : filesIn(folder)) {
    if (!name.ends_with(".m")) continue;
    const std::string source = readFile(folder + name);
    Scenario settings;
    for (const std::string& header : filesIn(folder))
      if (source.contains(concat("#import \"", header))) settings.files.push_back({header, readFile(folder + header)});
    for (const Arch arch : {Arch::arm64, Arch::x86_64}) {
      INFO(name, (arch == Arch::arm64 ? " on arm64" : " on x86_64"));
      settings.arch = arch;
      checkCase(source, settings);
    }
  }
}

} // namespace

TEST_CASE("each language program does what its comments say") { checkFolder("tests/cases/language/"); }
TEST_CASE("each Foundation program does what its comments say") { checkFolder("tests/cases/foundation/"); }

} // namespace lens::testing
