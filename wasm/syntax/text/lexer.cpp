#include "syntax/text/lexer.hpp"

#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

struct Scanned {
  Tok kind;
  const char* end;
};

Scanned scanQuoted(const char* quote) {
  const char* closer = closingQuote(quote);
  if (*closer != *quote) return {Tok::stray, closer};
  return {*quote == '"' ? Tok::string : Tok::character, closer + 1};
}

Scanned scanNumber(const char* at) {
  const auto isExponent = [](char c) { return toLower(c) == 'e' || toLower(c) == 'p'; };
  do at++;
  while (isWordByte(*at) || *at == '.' || ((*at == '+' || *at == '-') && isExponent(at[-1])));
  return {Tok::number, at};
}

Scanned scanWord(const char* begin) {
  const char* at = begin + 1;
  while (isWordByte(*at)) at++;
  if ((*at == '"' || *at == '\'') && isListed("L u U u8", {begin, at})) return scanQuoted(at);
  return {Tok::identifier, at};
}

/// An operator that may be followed by `=`.
Scanned orAssigning(const char* after, Tok plain, Tok assigning) {
  return *after == '=' ? Scanned{assigning, after + 1} : Scanned{plain, after};
}

Scanned scanPunctuator(const char* at) {
  const char* one = at + 1;
  const auto two = [&](Tok kind) { return Scanned{kind, at + 2}; };
  switch (*at) {
  case '\0': return {Tok::end, at};
  case '(': return {Tok::leftParen, one};
  case ')': return {Tok::rightParen, one};
  case '[': return {Tok::leftBracket, one};
  case ']': return {Tok::rightBracket, one};
  case '{': return {Tok::leftBrace, one};
  case '}': return {Tok::rightBrace, one};
  case ';': return {Tok::semicolon, one};
  case ',': return {Tok::comma, one};
  case '?': return {Tok::question, one};
  case '@': return {Tok::at, one};
  case '~': return {Tok::tilde, one};
  case '"':
  case '\'': return scanQuoted(at);
  case ':': return *one == '>' ? two(Tok::rightBracket) : Scanned{Tok::colon, one};
  case '#': return *one == '#' ? two(Tok::hashHash) : Scanned{Tok::hash, one};
  case '*': return orAssigning(one, Tok::star, Tok::starEqual);
  case '^': return orAssigning(one, Tok::caret, Tok::caretEqual);
  case '!': return orAssigning(one, Tok::bang, Tok::notEqual);
  case '=': return orAssigning(one, Tok::equal, Tok::equalEqual);
  case '+': return *one == '+' ? two(Tok::plusPlus) : orAssigning(one, Tok::plus, Tok::plusEqual);
  case '&': return *one == '&' ? two(Tok::ampAmp) : orAssigning(one, Tok::amp, Tok::ampEqual);
  case '|': return *one == '|' ? two(Tok::pipePipe) : orAssigning(one, Tok::pipe, Tok::pipeEqual);
  case '/':
    // Only a comment that never closes gets this far.
    return *one == '*' ? two(Tok::stray) : orAssigning(one, Tok::slash, Tok::slashEqual);
  case '.':
    if (isDigit(*one)) return scanNumber(at);
    return *one == '.' && at[2] == '.' ? Scanned{Tok::ellipsis, at + 3} : Scanned{Tok::dot, one};
  case '-':
    if (*one == '>') return two(Tok::arrow);
    return *one == '-' ? two(Tok::minusMinus) : orAssigning(one, Tok::minus, Tok::minusEqual);
  case '%':
    if (*one == '>') return two(Tok::rightBrace);
    if (*one == ':') return at[2] == '%' && at[3] == ':' ? Scanned{Tok::hashHash, at + 4} : two(Tok::hash);
    return orAssigning(one, Tok::percent, Tok::percentEqual);
  case '<':
    if (*one == ':') return two(Tok::leftBracket);
    if (*one == '%') return two(Tok::leftBrace);
    if (*one == '<') return orAssigning(at + 2, Tok::shiftLeft, Tok::shiftLeftEqual);
    return orAssigning(one, Tok::less, Tok::lessEqual);
  case '>':
    if (*one == '>') return orAssigning(at + 2, Tok::shiftRight, Tok::shiftRightEqual);
    return orAssigning(one, Tok::greater, Tok::greaterEqual);
  default: return {Tok::stray, one};
  }
}

Scanned scan(const char* at) {
  if (!isWordByte(*at)) return scanPunctuator(at);
  return isDigit(*at) ? scanNumber(at) : scanWord(at);
}

bool hasText(Tok kind) { return kind == Tok::identifier || isBetween(kind, Tok::number, Tok::stray); }

} // namespace

std::string withoutSplices(std::string_view text) {
  std::string joined;
  for (const char* at = text.data(); at < text.data() + text.size();) {
    if (afterSplice(at) == at)
      joined += *at++;
    else
      at = afterSplice(at);
  }
  return joined;
}

Lexer::Lexer(std::string_view text, SourceLoc start, NameTable& names)
    : text_(text.data()), cursor_(text_ + (text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)), start_(start),
      names_(&names) {}

void Lexer::skipSpace() {
  const char* at = cursor_;
  u8 flags = flags_;
  while (true) {
    const char c = *at;
    if (isBlank(c)) {
      at++;
    } else if (isNewline(c) && !inDirective) {
      at++;
      flags |= Token::startsLine;
    } else if (c == '/' && at[1] == '/') {
      at = endOfLine(at);
    } else if (const char* after = c == '/' && at[1] == '*' ? afterBlockComment(at) : nullptr) {
      at = after;
    } else if (c == '\\' && afterSplice(at) != at) {
      at = afterSplice(at);
      continue;
    } else {
      break;
    }
    flags |= Token::afterSpace;
  }
  cursor_ = at;
  flags_ = flags;
}

Token Lexer::next() {
  skipSpace();
  const char* begin = cursor_;
  const auto [kind, end] = isNewline(*begin) ? Scanned{Tok::end, begin} : scan(begin);
  Token token{.kind = kind, .flags = std::exchange(flags_, 0), .range = {locOf(begin), locOf(end)}};
  cursor_ = end;
  if (hasText(kind)) {
    const std::string_view text(begin, end);
    const bool mayBeSpliced = kind != Tok::identifier && text.contains('\\');
    token.name = mayBeSpliced ? names_->intern(withoutSplices(text)) : names_->intern(text);
    if (kind == Tok::stray && *begin == '/') cursor_ += std::strlen(cursor_);
  }
  if (*cursor_ == '\\') rejoinSplicedToken(token, begin);
  return token;
}

// A splice may fall inside a word or an operator. That is so rare that the token is simply scanned again, from a copy.
void Lexer::rejoinSplicedToken(Token& token, const char* begin) {
  if (afterSplice(cursor_) == cursor_ || isBetween(token.kind, Tok::character, Tok::stray)) return;
  constexpr int longestTail = 256;
  std::string joined(begin, cursor_);
  std::vector<const char*> ends{cursor_};
  for (const char* at = cursor_; *at && !isBlank(*at) && !isNewline(*at) && ends.size() < longestTail;) {
    if (afterSplice(at) != at) {
      at = afterSplice(at);
    } else {
      joined += *at++;
      ends.push_back(at);
    }
  }
  const auto [kind, end] = scan(joined.c_str());
  const std::ptrdiff_t added = (end - joined.c_str()) - (cursor_ - begin);
  if (added <= 0 || kind == Tok::stray) return;
  cursor_ = ends[static_cast<std::size_t>(added)];
  token.kind = kind;
  token.range.end = here();
  if (hasText(kind)) token.name = names_->intern({joined.c_str(), end});
}

std::string_view Lexer::restOfLine() {
  const char* begin = std::exchange(cursor_, endOfLine(cursor_));
  return trimmed({begin, cursor_});
}

std::string_view Lexer::angledName() {
  skipSpace();
  if (*cursor_ != '<') return {};
  const char* end = cursor_ + std::strcspn(cursor_, ">\r\n");
  if (*end != '>') return {};
  return {std::exchange(cursor_, end + 1), end + 1};
}

void Lexer::skipLine() {
  const char* at = cursor_;
  while (*at && !isNewline(*at)) {
    if (*at == '"' || *at == '\'') {
      at = scanQuoted(at).end;
    } else if (*at == '/' && at[1] == '/') {
      at = endOfLine(at);
    } else if (*at == '/' && at[1] == '*') {
      const char* after = afterBlockComment(at);
      at = after ? after : at + std::strlen(at);
    } else {
      at = *at == '\\' ? std::max(afterSplice(at), at + 1) : at + 1;
    }
  }
  cursor_ = at;
}

void Lexer::finishDirective() {
  if (std::exchange(inDirective, false)) skipLine();
}

void Lexer::skipToDirective() {
  for (skipSpace(); *cursor_ && *cursor_ != '#'; skipSpace()) skipLine();
}

} // namespace lens::syntax
