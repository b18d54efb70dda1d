// Lookahead. Pasted code uses types and macros whose headers we have never seen, so where C would ask what a name is,
// these also ask what it could be, given the tokens around it.
#include "syntax/parser/parser.hpp"
#include "syntax/text/characters.hpp"

namespace lens::syntax {
namespace {

/// Keeps the work linear however brackets fail to match.
constexpr std::ptrdiff_t farthest = 1000;

/// `FOO_EXPORT`, `__deprecated_msg` or `RAC_keypath`.
bool isNamedLikeMacro(const Token& token) {
  const std::string_view text = token.spelling();
  if (!token.is(Tok::identifier) || text.size() < 3) return false;
  if (text.starts_with("__")) return true;
  const std::string_view prefix = text.substr(0, text.find('_'));
  return isUpper(text[0]) && prefix.size() > 1 && std::ranges::none_of(prefix, isLower);
}

bool isPointerMark(const Token& token) { return token.is(Tok::star) || token.is(Tok::caret); }

bool endsDeclarator(const Token& token) {
  return token.is(Tok::semicolon) || token.is(Tok::comma) || token.is(Tok::equal) || token.is(Tok::rightParen) ||
         token.is(Tok::leftBrace);
}

bool startsOperand(const Token& token) {
  return isBetween(token.kind, Tok::number, Tok::string) || token.is(Tok::identifier) || token.is(Tok::at) ||
         token.is(Tok::leftBrace) || token.is(Tok::tilde) || token.is(Tok::bang) || token.is(Tok::kwSizeof) ||
         token.is(Tok::kwYes) || token.is(Tok::kwNo) || token.is(Tok::atSelector);
}

} // namespace

const Token* Parser::afterBrackets(const Token* opener) const {
  const Tok closer = static_cast<Tok>(static_cast<u8>(opener->kind) + 1);
  int depth = 0;
  for (const Token* token = opener; token < end_ && token - opener < farthest; token++) {
    depth += token->is(opener->kind) - token->is(closer);
    if (depth == 0) return token + 1;
  }
  return end_;
}

const Token* Parser::afterQualifiers(const Token* token) const {
  for (const Token* last = after(token, farthest); token < last && isQualifier(token->kind);)
    token = token->is(Tok::kwAttribute) && token[1].is(Tok::leftParen) ? afterBrackets(token + 1) : token + 1;
  return token;
}

const Token* Parser::afterStars(const Token* token) const {
  const Token* last = after(token, farthest);
  for (token = afterQualifiers(token); token < last && token->is(Tok::star);) token = afterQualifiers(token + 1);
  return token;
}

const Token* Parser::afterAngles(const Token* token) const {
  if (!token->is(Tok::less)) return token;
  int depth = 0;
  for (const Token* next = token; next - token < farthest; next++) {
    depth += next->is(Tok::less) - next->is(Tok::greater) - 2 * next->is(Tok::shiftRight);
    if (depth <= 0) return depth == 0 ? next + 1 : token;
    const bool fits = isSpecifier(next->kind) || isPointerMark(*next) || next->is(Tok::comma) || next->is(Tok::colon) ||
                      isBetween(next->kind, Tok::less, Tok::greater) || next->is(Tok::shiftRight) ||
                      isBetween(next->kind, Tok::leftParen, Tok::rightParen) || next->is(Tok::identifier);
    if (!fits) break;
  }
  return token;
}

const Token* Parser::afterMacro(const Token* name) const {
  return name[1].is(Tok::leftParen) ? afterBrackets(name + 1) : name + 1;
}

const Token* Parser::afterDecorations(const Token* token) const {
  for (const Token* last = after(token, farthest / 4); token < last;) {
    if (token->is(Tok::kwAttribute) || (isUnknown(*token) && isNamedLikeMacro(*token)))
      token = afterMacro(token);
    else if (token->is(Tok::kwExtern))
      token++;
    else
      break;
  }
  return token;
}

// As opposed to a subscript.
bool Parser::startsMessage(const Token* bracket) const {
  return bracket[1].is(Tok::leftBracket) || (bracket[1].is(Tok::identifier) && bracket[2].is(Tok::identifier));
}

bool Parser::startsDeclaration(const Token* token, Place place) const {
  if (!token->is(Tok::identifier)) return isSpecifier(token->kind);
  if (const Meaning meaning = meaningOf(*token); meaning != Meaning::unknown)
    return meaning == Meaning::type && !token[1].is(Tok::dot);
  if (isMacroBeforeType(token)) return true;
  const Token* afterName = afterAngles(token + 1);
  const Token* name = afterStars(afterName);
  // Foo *(^name)(...)
  if (name->is(Tok::leftParen)) return isPointerMark(name[1]) && afterBrackets(name)->is(Tok::leftParen);
  if (!name->is(Tok::identifier)) return false;
  if (name == afterName) return name->spelling() != "in" && (!name->isFirstOnLine() || place != Place::block);
  return endsDeclarator(name[1]) || name[1].is(Tok::leftBracket) || isWord(name[1].kind) ||
         (name[1].is(Tok::leftParen) && place != Place::block);
}

// `token` follows a parenthesis.
bool Parser::startsTypeName(const Token* token) const {
  if (!token->is(Tok::identifier))
    return isSpecifier(token->kind) || isBetween(token->kind, Tok::kwBridge, Tok::kwBridgeTransfer);
  if (!isUnknown(*token)) return startsDeclaration(token, Place::block);
  const Token* closer = afterStars(afterAngles(token + 1));
  if (closer->is(Tok::leftParen)) return isPointerMark(closer[1]) && afterQualifiers(closer + 2)->is(Tok::rightParen);
  if (!closer->is(Tok::rightParen)) return false;
  if (closer > token + 1 || startsOperand(closer[1])) return true;
  if (closer[1].is(Tok::leftBracket) && startsMessage(closer + 1)) return true;
  // `(Foo)[a.b c]` and `(Foo)(a + b)`: a lone function or array is hardly ever put in parentheses.
  return (closer[1].is(Tok::leftBracket) || closer[1].is(Tok::leftParen)) && isUpper(token->spelling()[0]);
}

// FOO_EXPORT void f(void); FOO_EXPORT Foo *x; FOO_AVAILABLE(2) Foo x;
bool Parser::isMacroBeforeType(const Token* token) const {
  if (!isUnknown(*token)) return false;
  const bool hasArguments = token[1].is(Tok::leftParen);
  const Token* next = afterQualifiers(afterMacro(token));
  if (isSpecifier(next->kind)) return !hasArguments || isNamedLikeMacro(*token) || !next->isFirstOnLine();
  if (!next->is(Tok::identifier) || endsDeclarator(next[1]) || (hasArguments && !isNamedLikeMacro(*token)))
    return false;
  if (meaningOf(*next) == Meaning::type) return !next[1].is(Tok::dot);
  const Token* afterType = afterAngles(next + 1);
  if (afterType->is(Tok::star)) return isNamedLikeMacro(*token) || !isNamedLikeMacro(*next);
  const bool isBlock = afterType->is(Tok::leftParen) && afterType[1].is(Tok::caret);
  const bool isAnotherMacro = isNamedLikeMacro(*next) && isWord(afterMacro(next)->kind);
  return isNamedLikeMacro(*token) && (isWord(afterType->kind) || isBlock || isAnotherMacro);
}

// NSString * FOO_NULLABLE name; void (FOO_NOESCAPE ^block)(void)
bool Parser::isMacroBeforeName(Naming naming) const {
  if (!isUnknown(*at_)) return false;
  const Token& next = peek(1);
  if (isPointerMark(next)) return true;
  const bool isBeforeName = next.is(Tok::identifier) && !next.isFirstOnLine() && !isNamedLikeMacro(next);
  return (naming == Naming::none || isBeforeName) && (isNamedLikeMacro(*at_) || at_->spelling().ends_with("_nullable"));
}

// A run of unknown words where a declaration should end. After a forgotten semicolon, they are on the next line.
bool Parser::isTrailingMacro() const {
  const Token* token = at_;
  while (token - at_ < farthest && isUnknown(*token) && token->spelling() != "in" &&
         (isNamedLikeMacro(*token) || (!token->isFirstOnLine() && isUpper(token->spelling()[0]))))
    token = afterQualifiers(afterMacro(token));
  return token > at_ && endsDeclarator(*token);
}

// FOO_ASSUME_NONNULL_BEGIN; SINGLETON(Manager); MJCodingImplementation
bool Parser::isMacroAlone(Place place) const {
  if (!isUnknown(*at_)) return false;
  const Token* next = afterMacro(at_);
  const bool mustBeMacro = place == Place::container || isNamedLikeMacro(*at_);
  // With every header at hand, `LOG(x);` is more likely a statement with a mistake in it.
  if (next->is(Tok::semicolon)) return mustBeMacro && (missesHeaders_ || place == Place::container);
  if (next->is(Tok::end) || isBetween(next->kind, Tok::atInterface, Tok::atRequired))
    return mustBeMacro || next == at_ + 1;
  if (!next->isFirstOnLine()) return false;
  if (next->is(Tok::minus) || next->is(Tok::plus)) return mustBeMacro;
  // A type may have the function's name on the next line.
  const bool isBeforeFunction = next == at_ + 1 && !isNamedLikeMacro(*at_) && startsFunctionDefinition(at_);
  return mustBeMacro && isWord(next->kind) && !isBeforeFunction;
}

// BeginIgnoringWarnings, on a line of its own
bool Parser::isMacroStatement() const {
  if (!missesHeaders_ || !isUnknown(*at_) || !isUpper(at_->spelling()[0])) return false;
  const Token* next = afterMacro(at_);
  return next->isFirstOnLine() && (isWord(next->kind) || next->is(Tok::leftBracket) || next->is(Tok::rightBrace));
}

void Parser::skipMacro(const DiagnosticKind& kind) {
  const Token& name = *at_;
  at_ = afterMacro(at_);
  if (!std::exchange(isReportedMacro_[name.name], true)) report(kind, name.range, {name.name});
}

} // namespace lens::syntax
