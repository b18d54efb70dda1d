// Text to preprocessing tokens. The lexer reports nothing itself: what is malformed becomes a stray token.
#pragma once

#include "syntax/text/token.hpp"

namespace lens::syntax {

class Lexer {
public:
  /// A NUL must follow `text`.
  Lexer(std::string_view text, SourceLoc start, NameTable& names);

  Token next();
  SourceLoc here() const { return locOf(cursor_); }

  /// The rest of a directive's line as it was written.
  std::string_view restOfLine();
  /// `<name>`, if that comes next; otherwise nothing.
  std::string_view angledName();
  /// Passes over lines without lexing them, until one starts with `#` or the text ends.
  void skipToDirective();
  /// Passes over what is left of a directive, and leaves it.
  void finishDirective();

  /// While set, the end of the line reads as Tok::end.
  bool inDirective = false;

private:
  SourceLoc locOf(const char* at) const { return start_ + static_cast<u32>(at - text_); }
  void skipSpace();
  void skipLine();
  void rejoinSplicedToken(Token& token, const char* begin);

  const char* text_;
  const char* cursor_;
  SourceLoc start_;
  NameTable* names_;
  u8 flags_ = Token::startsLine;
};

std::string withoutSplices(std::string_view text);

} // namespace lens::syntax
