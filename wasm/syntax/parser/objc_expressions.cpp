// Messages, and the expressions that start with `@`.
#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"

namespace lens::syntax {

void Parser::takeSelectorPiece() {
  if (!is(Tok::colon)) selectorText_ += take().spelling();
  selectorText_ += take().spelling();
}

Name Parser::finishSelector(std::size_t start) {
  const Name selector = context_.names.intern(std::string_view(selectorText_).substr(start));
  selectorText_.resize(start);
  return selector;
}

// "[" (type | expression) (word | (word? ":" assignment)+ ("," assignment)*) "]"
const Expr* Parser::message() {
  if (peek(1).is(Tok::leftBracket) && peek(3).is(Tok::rightBracket) && peek(4).is(Tok::rightBracket))
    return unsupported("[[attribute]]");
  auto* node = make<MessageExpr>(here());
  Bracket brackets(*this, Tok::leftBracket);
  const bool isGeneric = is(Tok::identifier) && meaningOf(*at_) != Meaning::value && afterAngles(at_ + 1) > at_ + 1;
  if (isGeneric || is(Tok::kwTypeof))
    node->receiverType = typeSpecifier();
  else
    node->receiver = expression();
  node->selector.range = at_->range;
  if (isSelectorPiece()) {
    const std::size_t start = selectorText_.size();
    ListBuilder<const Expr*> arguments(arena_);
    while (isSelectorPiece()) {
      takeSelectorPiece();
      arguments.add(assignment());
    }
    while (accept(Tok::comma)) arguments.add(assignment());
    node->selector.name = finishSelector(start);
    node->arguments = arguments.list();
  } else {
    if (!isWord(at_->kind)) unexpected(messages::expectedSelector);
    node->selector.name = take().name;
  }
  brackets.close();
  return finish(node);
}

// "@" (string | "[" ... "]" | "{" ... "}" | "(" expression ")" | ("-" | "+")? number | character | YES | NO)
const Expr* Parser::atExpression() {
  const Token& next = peek(1);
  if (next.is(Tok::string)) return string();
  if (next.is(Tok::leftBracket) || next.is(Tok::leftBrace)) return collection();
  auto* boxed = make<BoxedExpr>(take().range.begin);
  if (next.is(Tok::leftParen)) {
    boxed->value = primary();
  } else if ((next.is(Tok::minus) || next.is(Tok::plus)) && peek(1).is(Tok::number)) {
    auto* withSign = make<UnaryExpr>(here());
    withSign->op = take().is(Tok::minus) ? UnaryOp::minus : UnaryOp::plus;
    withSign->operand = number();
    boxed->value = finish(withSign);
  } else if (isBetween(next.kind, Tok::number, Tok::character) || isBetween(next.kind, Tok::kwYes, Tok::kwNo)) {
    boxed->value = primary();
  } else if (missesHeaders_ && isUnknown(next)) {
    return name(); // @weakify and its like
  } else {
    return unexpected(isWord(next.kind) ? messages::unknownAtWord : messages::expectedExpression);
  }
  return finish(boxed);
}

// "@selector" "(" selector ")" | "@protocol" "(" identifier ")" | "@available" "(" ... ")"
const Expr* Parser::atKeywordExpression() {
  if (is(Tok::atProtocol) && !peek(1).is(Tok::leftParen)) return unexpected(messages::expectedExpression);
  const Token& keyword = take();
  Bracket parens(*this, Tok::leftParen);
  Expr* result = nullptr;
  if (keyword.is(Tok::atSelector)) {
    auto* node = make<SelectorExpr>(keyword.range.begin);
    const std::size_t start = selectorText_.size();
    while (isSelectorPiece()) takeSelectorPiece();
    if (selectorText_.size() > start)
      node->selector = finishSelector(start);
    else if (isWord(at_->kind))
      node->selector = take().name;
    else
      unexpected(messages::expectedSelector);
    result = node;
  } else if (keyword.is(Tok::atProtocol)) {
    auto* node = make<ProtocolExpr>(keyword.range.begin);
    node->protocol = expectIdentifier();
    result = node;
  } else {
    while (is(Tok::identifier) || is(Tok::number) || is(Tok::comma) || is(Tok::star)) take();
    result = integer(keyword.range.begin, 1, Builtin::signedInt);
  }
  parens.close();
  return finish(result);
}

// "@" "[" (assignment ",")* "]" | "@" "{" (assignment ":" assignment ",")* "}"
const Expr* Parser::collection() {
  auto* node = make<CollectionExpr>(take().range.begin);
  node->isDictionary = is(Tok::leftBrace);
  Bracket brackets(*this, at_->kind);
  ListBuilder<const Expr*> elements(arena_);
  do {
    if (is(Tok::rightBrace) || is(Tok::rightBracket)) break;
    elements.add(assignment());
    if (!node->isDictionary) continue;
    expect(Tok::colon);
    elements.add(assignment());
  } while (accept(Tok::comma));
  brackets.close();
  node->elements = elements.list();
  return finish(node);
}

} // namespace lens::syntax
