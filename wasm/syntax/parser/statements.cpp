#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"

namespace lens::syntax {

// "{" block-item* "}"
CompoundStmt* Parser::compound() {
  auto* block = make<CompoundStmt>(here());
  const Token* brace = at_;
  const Nested nested(*this);
  expect(Tok::leftBrace);
  if (failed()) return block;
  const Scope scope(*this);
  ListBuilder<const Stmt*> statements(arena_);
  while (true) {
    if (is(Tok::rightBrace) && brace == bodyStart_ && hasSpareBrace()) {
      reportUnmatchedCloser();
      continue;
    }
    if (accept(Tok::rightBrace)) break;
    if (isOutsideBodies(at_)) {
      reportUnclosedBrace(brace);
      break;
    }
    const Token* start = itemStart_ = at_;
    const Chain chain(*this);
    const Stmt* item = blockItem();
    if (failed())
      recover(start, Place::block);
    else
      statements.add(item);
  }
  block->statements = statements.list();
  return finish(block);
}

const Stmt* Parser::blockItem() {
  if (!is(Tok::identifier) && !is(Tok::kwCase) && !is(Tok::kwDefault)) return statement();
  if (const Stmt* labelled = label()) return labelled;
  if (isMacroStatement()) return macroStatement();
  if (!missesHeaders_ || !isUnknown(*at_) || !peek(1).is(Tok::leftParen) || isSpeculating_) return statement();
  // A macro's arguments may be types or statements, so a call to an unknown name that does not parse is one.
  const Token* start = at_;
  const auto before = std::tuple(errors_, firstError_, unclosedAt_);
  const std::size_t reports = context_.diagnostics.all().size();
  isSpeculating_ = true;
  const Stmt* call = statement();
  isSpeculating_ = false;
  if (errors_ == std::get<0>(before) || errors_ > mostErrors || afterMacro(start) == end_) return call;
  std::tie(errors_, firstError_, unclosedAt_) = before;
  context_.diagnostics.all().resize(reports);
  failedAt_ = nullptr;
  at_ = start;
  return macroStatement();
}

// Leaves only the macro's name, which is then reported like any other that is not known.
const Stmt* Parser::macroStatement() {
  auto* wrapper = make<ExpressionStmt>(here());
  const Token* next = afterMacro(at_);
  wrapper->expr = name();
  at_ = next;
  if (!accept(Tok::semicolon)) accept(Tok::kwElse);
  return finish(wrapper);
}

// A statement with its labels, where C allows only one.
const Stmt* Parser::subStatement() {
  if (is(Tok::leftBrace)) return compound();
  const Nested nested(*this);
  const Stmt* item = label();
  if (!item) return statement();
  auto* block = make<CompoundStmt>(item->range.begin);
  ListBuilder<const Stmt*> statements(arena_);
  for (; item; item = label()) statements.add(item);
  statements.add(statement());
  block->statements = statements.list();
  return finish(block);
}

// "case" conditional ("..." conditional)? ":" | "default" ":" | identifier ":"; null if there is none
const Stmt* Parser::label() {
  if (is(Tok::identifier) && peek(1).is(Tok::colon) && !peek(2).is(Tok::colon)) {
    auto* named = make<LabelStmt>(here());
    named->name = take().name;
    take();
    return finish(named);
  }
  if (!is(Tok::kwCase) && !is(Tok::kwDefault)) return nullptr;
  auto* choice = make<CaseStmt>(here());
  if (take().is(Tok::kwCase)) {
    choice->value = conditional();
    if (accept(Tok::ellipsis)) choice->lastValue = conditional();
  }
  expect(Tok::colon);
  return finish(choice);
}

const Stmt* Parser::statement() {
  using Jump = JumpStmt::Jump;
  // Attributes such as fallthrough say nothing about what runs.
  if (is(Tok::kwAttribute) && !startsDeclaration(afterQualifiers(at_), Place::block)) at_ = afterQualifiers(at_);
  const SourceLoc begin = here();
  switch (at_->kind) {
  case Tok::leftBrace: return compound();
  case Tok::kwIf: return ifStatement();
  case Tok::kwWhile:
  case Tok::kwDo: return whileStatement();
  case Tok::kwFor: return forStatement();
  case Tok::kwBreak: return jumpStatement(Jump::breakOut);
  case Tok::kwContinue: return jumpStatement(Jump::continueLoop);
  case Tok::kwGoto: return jumpStatement(Jump::goTo);
  case Tok::kwReturn: return jumpStatement(Jump::returnFrom);
  case Tok::atThrow: return jumpStatement(Jump::throwObject);
  case Tok::atTry: return tryStatement();
  case Tok::kwAsm: return unsupported("asm");
  case Tok::kwElse:
  case Tok::atCatch:
  case Tok::atFinally: return unexpected(messages::misplacedKeyword);
  case Tok::kwLabel:
    do take();
    while (is(Tok::identifier) || is(Tok::comma));
    [[fallthrough]];
  case Tok::semicolon: expectSemicolon(); return finish(make<CompoundStmt>(begin));
  case Tok::kwSwitch: {
    auto* choice = make<SwitchStmt>(take().range.begin);
    choice->value = parenthesized();
    choice->body = subStatement();
    return finish(choice);
  }
  case Tok::atAutoreleasePool: {
    auto* pool = make<AutoreleasePoolStmt>(take().range.begin);
    pool->body = compound();
    return finish(pool);
  }
  case Tok::atSynchronized: {
    auto* guarded = make<SynchronizedStmt>(take().range.begin);
    guarded->lock = parenthesized();
    guarded->body = compound();
    return finish(guarded);
  }
  case Tok::kwStaticAssert:
  case Tok::atClass: {
    auto* wrapper = make<DeclarationStmt>(begin);
    wrapper->decl = is(Tok::atClass) ? forwardDeclaration() : staticAssertion();
    return finish(wrapper);
  }
  default: {
    Stmt* simple = declarationOrExpression();
    expectSemicolon();
    return finish(simple);
  }
  }
}

Stmt* Parser::declarationOrExpression() {
  if (startsDeclaration(at_, Place::block)) {
    auto* wrapper = make<DeclarationStmt>(here());
    wrapper->decl = declaration(Place::block);
    return finish(wrapper);
  }
  auto* wrapper = make<ExpressionStmt>(here());
  wrapper->expr = expression();
  return finish(wrapper);
}

const Expr* Parser::parenthesized() {
  Bracket parens(*this, Tok::leftParen);
  const Expr* inner = expression();
  parens.close();
  return inner;
}

// "if" "(" expression ")" statement ("else" statement)?, with `else if` as a loop
const Stmt* Parser::ifStatement() {
  Chain chain(*this);
  ListBuilder<IfStmt*> branches(arena_);
  for (IfStmt* previous = nullptr;; chain.link()) {
    auto* branch = make<IfStmt>(take().range.begin);
    branches.add(branch);
    if (previous) previous->whenFalse = branch;
    previous = branch;
    branch->condition = parenthesized();
    branch->whenTrue = subStatement();
    if (!accept(Tok::kwElse)) break;
    if (is(Tok::kwIf)) continue;
    branch->whenFalse = subStatement();
    break;
  }
  for (IfStmt* branch : branches.list()) finish(branch);
  return branches.list().front();
}

// "while" "(" expression ")" statement | "do" statement "while" "(" expression ")" ";"
const Stmt* Parser::whileStatement() {
  auto* loop = make<LoopStmt>(here());
  loop->isDoWhile = take().is(Tok::kwDo);
  if (loop->isDoWhile) {
    loop->body = subStatement();
    expect(Tok::kwWhile);
  }
  loop->condition = parenthesized();
  if (loop->isDoWhile)
    expectSemicolon();
  else
    loop->body = subStatement();
  return finish(loop);
}

// "for" "(" (declaration | expression)? (";" expression? ";" expression? | "in" expression) ")" statement
const Stmt* Parser::forStatement() {
  const SourceLoc begin = take().range.begin;
  const Scope scope(*this);
  LoopStmt* loop = nullptr;
  ForInStmt* each = nullptr;
  {
    Bracket parens(*this, Tok::leftParen);
    const Stmt* start = is(Tok::semicolon) ? nullptr : declarationOrExpression();
    if (start && isSpelled("in")) {
      const auto* declared = start->tryAs<DeclarationStmt>();
      if (declared && declared->decl->as<DeclaratorsDecl>().declarators.size() != 1) expect(Tok::semicolon);
      take();
      each = make<ForInStmt>(begin);
      each->element = start;
      each->collection = expression();
    } else {
      loop = make<LoopStmt>(begin);
      loop->start = start;
      expect(Tok::semicolon);
      if (!is(Tok::semicolon)) loop->condition = expression();
      expect(Tok::semicolon);
      if (!is(Tok::rightParen)) loop->advance = expression();
    }
    parens.close();
  }
  (loop ? loop->body : each->body) = subStatement();
  return loop ? finish<Stmt>(loop) : finish(each);
}

const Stmt* Parser::jumpStatement(JumpStmt::Jump jump) {
  using Jump = JumpStmt::Jump;
  auto* result = make<JumpStmt>(take().range.begin);
  result->jump = jump;
  if (jump == Jump::goTo && is(Tok::star)) return unsupported("goto *");
  if (jump == Jump::goTo) result->label = expectIdentifier().name;
  if (jump >= Jump::returnFrom && !is(Tok::semicolon) && !is(Tok::rightBrace)) result->value = expression();
  expectSemicolon();
  return finish(result);
}

// "@try" compound ("@catch" "(" (parameter | "...") ")" compound)* ("@finally" compound)?
const Stmt* Parser::tryStatement() {
  const Token& keyword = take();
  auto* attempt = make<TryStmt>(keyword.range.begin);
  attempt->body = compound();
  ListBuilder<CatchClause> catches(arena_);
  while (accept(Tok::atCatch)) {
    const Scope scope(*this);
    Bracket parens(*this, Tok::leftParen);
    const Parameter caught = accept(Tok::ellipsis) ? Parameter{} : parameter();
    parens.close();
    catches.add({caught, compound()});
  }
  attempt->catches = catches.list();
  if (accept(Tok::atFinally)) attempt->finally = compound();
  if (attempt->catches.empty() && !attempt->finally) report(messages::tryWithoutHandler, keyword.range);
  return finish(attempt);
}

} // namespace lens::syntax
