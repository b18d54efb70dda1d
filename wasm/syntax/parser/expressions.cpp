// C's expressions, and blocks.
#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"
#include "syntax/text/literals.hpp"

namespace lens::syntax {
namespace {

using Query = TypeQueryExpr::Query;

std::optional<UnaryOp> prefixOperator(Tok kind) {
  switch (kind) {
  case Tok::plus: return UnaryOp::plus;
  case Tok::minus: return UnaryOp::minus;
  case Tok::tilde: return UnaryOp::bitNot;
  case Tok::bang: return UnaryOp::logicalNot;
  case Tok::amp: return UnaryOp::addressOf;
  case Tok::star: return UnaryOp::dereference;
  case Tok::plusPlus: return UnaryOp::preIncrement;
  case Tok::minusMinus: return UnaryOp::preDecrement;
  default: return std::nullopt;
  }
}

} // namespace

// expression = assignment ("," assignment)*
const Expr* Parser::expression() {
  const SourceLoc begin = here();
  Chain chain(*this);
  const Expr* left = assignment();
  for (; accept(Tok::comma); chain.link()) left = binaryNode(begin, BinaryOp::comma, left, assignment());
  return left;
}

// assignment = conditional (assignment-operator assignment)?
const Expr* Parser::assignment() {
  const SourceLoc begin = here();
  const Expr* target = conditional();
  if (!isBetween(at_->kind, Tok::starEqual, Tok::equal)) return target;
  const Nested nested(*this);
  auto* assign = make<AssignExpr>(begin);
  if (const Tok op = take().kind; op != Tok::equal) assign->op = static_cast<BinaryOp>(distance(Tok::starEqual, op));
  assign->target = target;
  assign->value = assignment();
  return finish(assign);
}

// conditional = binary ("?" expression? ":" conditional)?
const Expr* Parser::conditional() {
  const SourceLoc begin = here();
  const Expr* condition = binary(1);
  if (!accept(Tok::question)) return condition;
  const Nested nested(*this);
  auto* choice = make<ConditionalExpr>(begin);
  choice->condition = condition;
  if (!is(Tok::colon)) choice->whenTrue = expression();
  expect(Tok::colon);
  choice->whenFalse = conditional();
  return finish(choice);
}

const Expr* Parser::binary(int lowest) {
  const SourceLoc begin = here();
  Chain chain(*this);
  const Expr* left = unary();
  // A method may follow a statement that lacks both its semicolon and its closing brace.
  for (; precedenceOf(at_->kind) >= lowest && !(at_->isFirstOnLine() && startsMethod(at_)); chain.link()) {
    const Tok op = take().kind;
    left = binaryNode(begin, binaryOpOf(op), left, binary(precedenceOf(op) + 1));
  }
  return left;
}

const Expr* Parser::binaryNode(SourceLoc begin, BinaryOp op, const Expr* left, const Expr* right) {
  auto* node = make<BinaryExpr>(begin);
  node->op = op;
  node->left = left;
  node->right = right;
  return finish(node);
}

// unary = prefix-operator unary | "(" type-name ")" unary | ("sizeof" | "_Alignof") ... | postfix
const Expr* Parser::unary() {
  const SourceLoc begin = here();
  if (is(Tok::leftParen) && startsTypeName(at_ + 1)) return castOrCompoundLiteral();
  if (is(Tok::kwSizeof) || is(Tok::kwAlignof)) return sizeOrAlignment();
  const std::optional<UnaryOp> op = prefixOperator(at_->kind);
  if (!op) {
    const Chain chain(*this);
    return postfix(primary(), begin);
  }
  const Nested nested(*this);
  take();
  auto* node = make<UnaryExpr>(begin);
  node->op = *op;
  node->operand = unary();
  return finish(node);
}

const Expr* Parser::castOrCompoundLiteral() {
  const SourceLoc begin = here();
  Bracket parens(*this, Tok::leftParen);
  const bool isBridged = isBetween(at_->kind, Tok::kwBridge, Tok::kwBridgeTransfer);
  const auto bridge = static_cast<Bridge>(isBridged ? 1 + distance(Tok::kwBridge, take().kind) : 0);
  const TypeSyntax* type = typeName();
  parens.close();
  if (is(Tok::leftBrace)) {
    auto* literal = make<CompoundLiteralExpr>(begin);
    literal->type = type;
    literal->initializer = initializerList();
    return postfix(finish(literal), begin);
  }
  auto* cast = make<CastExpr>(begin);
  cast->bridge = bridge;
  cast->type = type;
  cast->operand = unary();
  return finish(cast);
}

const Expr* Parser::sizeOrAlignment() {
  const Nested nested(*this);
  const Token& keyword = take();
  const Query query = keyword.is(Tok::kwSizeof) ? Query::sizeOf : Query::alignOf;
  if (is(Tok::leftParen) && startsTypeName(at_ + 1) && !afterBrackets(at_)->is(Tok::leftBrace))
    return typeQuery(keyword, query);
  auto* node = make<TypeQueryExpr>(keyword.range.begin);
  auto* type = make<TypeOfType>(here());
  type->expr = unary();
  node->query = query;
  node->type = finish(type);
  return finish(node);
}

// "(" type-name ("," type-name)? ")"
const Expr* Parser::typeQuery(const Token& keyword, Query query) {
  auto* node = make<TypeQueryExpr>(keyword.range.begin);
  node->query = query;
  Bracket parens(*this, Tok::leftParen);
  node->type = typeName();
  if (query == Query::typesCompatible) {
    expect(Tok::comma);
    node->other = typeName();
  }
  parens.close();
  return finish(node);
}

// postfix = primary ("(" arguments ")" | "[" expression "]" | ("." | "->") word | "++" | "--")*
const Expr* Parser::postfix(const Expr* base, SourceLoc begin) {
  // The links of `base` are on the same path, so they are not set aside as a new Chain would.
  for (;; addLink()) {
    if (is(Tok::leftParen)) {
      base = call(base, begin);
    } else if (is(Tok::leftBracket) && !(at_->isFirstOnLine() && startsMessage(at_))) {
      auto* subscript = make<SubscriptExpr>(begin);
      Bracket brackets(*this, Tok::leftBracket);
      subscript->base = base;
      subscript->index = expression();
      brackets.close();
      base = finish(subscript);
    } else if (is(Tok::dot) || is(Tok::arrow)) {
      auto* member = make<MemberExpr>(begin);
      member->base = base;
      member->isArrow = take().is(Tok::arrow);
      member->member = expectIdentifier();
      base = finish(member);
    } else if (is(Tok::plusPlus) || is(Tok::minusMinus)) {
      auto* step = make<UnaryExpr>(begin);
      step->op = take().is(Tok::plusPlus) ? UnaryOp::postIncrement : UnaryOp::postDecrement;
      step->operand = base;
      base = finish(step);
    } else {
      return base;
    }
  }
}

const Expr* Parser::call(const Expr* callee, SourceLoc begin) {
  auto* node = make<CallExpr>(begin);
  Bracket parens(*this, Tok::leftParen);
  ListBuilder<const Expr*> arguments(arena_);
  if (!is(Tok::rightParen)) do
      arguments.add(assignment());
    while (accept(Tok::comma));
  parens.close();
  node->callee = callee;
  node->arguments = arguments.list();
  return finish(node);
}

const Expr* Parser::primary() {
  const SourceLoc begin = here();
  switch (at_->kind) {
  case Tok::identifier: return name();
  case Tok::number:
  case Tok::character: return number();
  case Tok::string: return string();
  case Tok::kwYes:
  case Tok::kwNo: return integer(begin, take().is(Tok::kwYes), Builtin::boolType);
  case Tok::leftParen: return peek(1).is(Tok::leftBrace) ? statementExpression() : parenthesized();
  case Tok::leftBracket: return message();
  case Tok::caret: return blockLiteral();
  case Tok::at: return atExpression();
  case Tok::atSelector:
  case Tok::atProtocol:
  case Tok::atAvailable:
  case Tok::kwAvailable: return atKeywordExpression();
  case Tok::atEncode: return typeQuery(take(), Query::encode);
  case Tok::kwTypesCompatible: return typeQuery(take(), Query::typesCompatible);
  case Tok::kwGeneric: return genericSelection();
  case Tok::kwOffsetof: return offsetOf();
  case Tok::kwVaArg: return vaArg();
  case Tok::ampAmp:
    return peek(2).is(Tok::semicolon) || peek(2).is(Tok::comma) ? unsupported("&&label")
                                                                : unexpected(messages::expectedExpression);
  default: return unexpected(messages::expectedExpression);
  }
}

const Expr* Parser::name() {
  auto* node = make<NameExpr>(here());
  node->name = take().name;
  return finish(node);
}

const Expr* Parser::statementExpression() {
  auto* node = make<StatementsExpr>(here());
  Bracket parens(*this, Tok::leftParen);
  node->body = compound();
  parens.close();
  return finish(node);
}

const Expr* Parser::number() {
  const Token& token = *at_;
  const Number value = valueOf(token);
  if (value.error) return unexpected(*value.error);
  take();
  if (!value.isReal()) {
    IntegerExpr* node = integer(token.range.begin, value.integer, value.type);
    node->isCharacter = token.spelling().starts_with('\'');
    return node;
  }
  auto* node = make<RealExpr>(token.range.begin);
  node->value = value.real;
  node->type = value.type;
  return finish(node);
}

IntegerExpr* Parser::integer(SourceLoc begin, u64 value, Builtin type) {
  auto* node = make<IntegerExpr>(begin);
  node->value = value;
  node->type = type;
  return finish(node);
}

// string+ | "@" string ("@"? string)*
const Expr* Parser::string() {
  auto* node = make<StringExpr>(here());
  node->isObjc = accept(Tok::at);
  std::string joined;
  for (bool isFirst = true; is(Tok::string); isFirst = false) {
    const std::string_view spelling = at_->spelling();
    if (!spelling.starts_with('"') && !spelling.starts_with("u8"))
      return unsupported(concat(spelling.substr(0, 1), "\"...\""));
    if (node->isObjc && peek(1).is(Tok::at) && peek(2).is(Tok::string)) take();
    // Most strings are already whole in the name table.
    if (isFirst && !peek(1).is(Tok::string) && spelling.starts_with('"') && !spelling.contains('\\'))
      node->bytes = spelling.substr(1, spelling.size() - 2);
    else if (!appendDecoded(joined, spelling))
      return unexpected(messages::badEscape, spelling);
    take();
  }
  if (!joined.empty()) node->bytes = arena_.copyText(joined);
  return finish(node);
}

// "_Generic" "(" assignment ("," (type-name | "default") ":" assignment)+ ")"
const Expr* Parser::genericSelection() {
  auto* node = make<GenericExpr>(take().range.begin);
  Bracket parens(*this, Tok::leftParen);
  node->control = assignment();
  ListBuilder<GenericChoice> choices(arena_);
  while (accept(Tok::comma)) {
    const TypeSyntax* type = accept(Tok::kwDefault) ? nullptr : typeName();
    expect(Tok::colon);
    choices.add({type, assignment()});
  }
  parens.close();
  node->choices = choices.list();
  return finish(node);
}

// "__builtin_offsetof" "(" type-name "," identifier designator* ")"
const Expr* Parser::offsetOf() {
  auto* node = make<OffsetOfExpr>(take().range.begin);
  Bracket parens(*this, Tok::leftParen);
  node->type = typeName();
  expect(Tok::comma);
  node->path = designators(true);
  parens.close();
  return finish(node);
}

// "__builtin_va_arg" "(" assignment "," type-name ")"
const Expr* Parser::vaArg() {
  auto* node = make<VaArgExpr>(take().range.begin);
  Bracket parens(*this, Tok::leftParen);
  node->list = assignment();
  expect(Tok::comma);
  node->type = typeName();
  parens.close();
  return finish(node);
}

// "^" (type-name | parameter-list)? attributes compound
const Expr* Parser::blockLiteral() {
  auto* block = make<BlockExpr>(take().range.begin);
  Modifiers ignored(arena_);
  while (is(Tok::kwAttribute)) modifier(ignored);
  const TypeSyntax* written = is(Tok::leftParen) ? parameterList() : is(Tok::leftBrace) ? nullptr : typeName();
  trailingModifiers(ignored);
  block->signature = written ? written->tryAs<FunctionType>() : nullptr;
  if (!block->signature) {
    auto* signature = make<FunctionType>(block->range.begin);
    signature->result = written;
    block->signature = finish(signature);
  }
  const Scope scope(*this);
  for (const Parameter& each : block->signature->parameters) declare(each.name.name, Meaning::value);
  block->body = compound();
  return finish(block);
}

} // namespace lens::syntax
