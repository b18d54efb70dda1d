#pragma once

#include "support/message.hpp"
#include "support/source.hpp"

namespace lens {

enum class Severity : u8 { note, warning, error };

/// Declared as `constexpr DiagnosticKind name{{"code", "Text"}, Severity::warning, "-Wname"}` in a *_messages.hpp.
struct DiagnosticKind {
  MessageKind message;
  Severity severity = Severity::error;
  /// clang's name for the warning, if it has one.
  std::string_view flag;
  bool isLimit = false;
};

/// The error for a program that may be right, but passes one of our limits.
constexpr DiagnosticKind limitError(MessageKind message) { return {.message = message, .isLimit = true}; }

struct TextEdit {
  SourceRange range;
  std::string replacement;
};

/// Edits that are applied together, by one click.
struct Fix {
  Message title;
  std::vector<TextEdit> edits;
};

/// A reason, or a second place to look at.
struct Note {
  Message message;
  SourceRange range;
};

struct Diagnostic {
  Diagnostic& note(const MessageKind& kind, SourceRange where = {}, MessageArguments arguments = {});
  Diagnostic& fix(const MessageKind& title, std::vector<TextEdit> edits, MessageArguments arguments = {});

  Message message;
  Severity severity = Severity::error;
  std::string_view flag;
  SourceRange range;
  std::vector<Note> notes;
  std::vector<Fix> fixes;
  /// An error inside a function or method body costs only that body; any other error keeps the program from running.
  bool inBody = false;
  bool isLimit = false;
};

class Diagnostics {
public:
  /// The result is valid until the next report.
  Diagnostic& report(const DiagnosticKind& kind, SourceRange range, MessageArguments arguments = {});
  Diagnostic& report(const DiagnosticKind& kind, SourceLoc loc, MessageArguments arguments = {}) {
    return report(kind, SourceRange{loc, loc}, arguments);
  }

  std::vector<Diagnostic>& all() { return all_; }
  const std::vector<Diagnostic>& all() const { return all_; }
  /// The first error outside any body.
  const Diagnostic* firstBlockingError() const;

  /// While set, reports are marked `inBody`.
  bool insideBody = false;

private:
  std::vector<Diagnostic> all_;
};

} // namespace lens
