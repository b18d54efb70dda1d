#include "helpers/reports.hpp"

#include <stdexcept>

namespace lens::testing {

std::string summarize(const Diagnostics& diagnostics, const SourceMap& sources) {
  std::string text;
  for (const Diagnostic& each : diagnostics.all())
    text += concat(text.empty() ? "" : " ", std::to_string(sources.position(each.range.begin).line), ":",
                   each.message.code, each.inBody && each.severity == Severity::error ? "*" : "");
  return text;
}

std::string afterFirstFix(const Diagnostics& diagnostics, const SourceFile& file) {
  const auto found =
      std::ranges::find_if(diagnostics.all(), [](const Diagnostic& each) { return !each.fixes.empty(); });
  if (found == diagnostics.all().end()) throw std::runtime_error("No diagnostic offers a fix");
  std::vector<TextEdit> edits = found->fixes.front().edits;
  std::ranges::sort(edits, std::greater(), [](const TextEdit& edit) { return edit.range.begin; });
  std::string text = file.text;
  for (const auto& [range, replacement] : edits)
    if (range.begin >= file.start && range.end.offset <= file.start.offset + file.text.size())
      text.replace(range.begin.offset - file.start.offset, range.end.offset - range.begin.offset, replacement);
  return text;
}

} // namespace lens::testing
