#include "support/diagnostics.hpp"

namespace lens {

Diagnostic& Diagnostic::note(const MessageKind& kind, SourceRange where, MessageArguments arguments) {
  notes.push_back({Message(kind, arguments), where});
  return *this;
}

Diagnostic& Diagnostic::fix(const MessageKind& title, std::vector<TextEdit> edits, MessageArguments arguments) {
  fixes.push_back({Message(title, arguments), std::move(edits)});
  return *this;
}

Diagnostic& Diagnostics::report(const DiagnosticKind& kind, SourceRange range, MessageArguments arguments) {
  return all_.emplace_back(Diagnostic{.message = Message(kind.message, arguments),
                                      .severity = kind.severity,
                                      .flag = kind.flag,
                                      .range = range,
                                      .inBody = insideBody,
                                      .isLimit = kind.isLimit});
}

const Diagnostic* Diagnostics::firstBlockingError() const {
  const auto found = std::ranges::find_if(
      all_, [](const Diagnostic& each) { return each.severity == Severity::error && !each.inBody; });
  return found == all_.end() ? nullptr : &*found;
}

} // namespace lens
