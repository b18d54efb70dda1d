// The top level of a file, and C's declarations.
#include "syntax/parser/parser.hpp"
#include "syntax/syntax_messages.hpp"

namespace lens::syntax {

List<const Decl*> Parser::translationUnit() {
  Decls declarations(arena_);
  while (!is(Tok::end)) {
    const Token* start = itemStart_ = at_;
    links_ = 0;
    fileScopeItem(declarations);
    if (failed()) recover(start, Place::file);
  }
  return declarations.list();
}

void Parser::keep(Decls& into, const Decl* decl) {
  if (decl && !failed()) into.add(decl);
}

void Parser::fileScopeItem(Decls& into) {
  restoreLostSpace();
  if (startsContainer()) {
    keep(into, container());
  } else if (is(Tok::minus) || is(Tok::plus) || is(Tok::atProperty)) {
    bareMethods();
  } else if (is(Tok::atEnd) || is(Tok::rightBrace)) {
    reportUnmatchedCloser();
  } else if (isBetween(at_->kind, Tok::atSynthesize, Tok::atPackage)) {
    unexpected(messages::misplacedKeyword);
  } else if (isSpelled("main") && afterMacro(at_)->is(Tok::leftBrace)) {
    const Token& name = *at_;
    fail(messages::missingResultType, name.range, {name.name})
        .fix(messages::insertText, {{{name.range.begin, name.range.begin}, "int "}}, {"int"});
  } else if (!commonItem(into, Place::file)) {
    into.add(topLevelStatement());
  }
}

bool Parser::commonItem(Decls& into, Place place) {
  if (is(Tok::kwAttribute) && isBetween(afterQualifiers(at_)->kind, Tok::atProtocol, Tok::atClass))
    at_ = afterQualifiers(at_);
  if (accept(Tok::semicolon)) return true;
  if (is(Tok::atClass) || (is(Tok::atProtocol) && startsForwardProtocol(at_))) {
    keep(into, forwardDeclaration());
  } else if (is(Tok::atAlias)) {
    keep(into, aliasDeclaration());
  } else if (accept(Tok::atImport)) {
    do expectIdentifier();
    while (accept(Tok::dot));
    expectSemicolon();
  } else if (is(Tok::kwStaticAssert)) {
    keep(into, staticAssertion());
  } else if (isMacroAlone(place)) {
    skipMacro(messages::unknownMacroAlone);
  } else if (startsDeclaration(at_, place)) {
    keep(into, declaration(place));
  } else {
    return false;
  }
  return true;
}

// declaration = specifiers (declarator ("=" initializer)? ("," ...)*)? ";" | specifiers declarator compound
// In a block, the caller takes the semicolon: `for` has other endings.
const Decl* Parser::declaration(Place place) {
  auto* decl = make<DeclaratorsDecl>(here());
  Specifiers shared = specifiers();
  ListBuilder<Declarator> declarators(arena_);
  const bool isLoneTag = shared.type->kind == TypeKind::record || shared.type->kind == TypeKind::enumeration;
  const bool lacksSemicolon = isLoneTag && at_->isFirstOnLine() && at_->kind > Tok::equal && !is(Tok::identifier);
  if (!is(Tok::semicolon) && !lacksSemicolon) do {
      Declarator named = declarator(shared, Naming::required);
      declare(named.name.name, shared.storage == Storage::typeAlias ? Meaning::type : Meaning::value);
      if (is(Tok::leftBrace) && named.type->kind == TypeKind::function && place != Place::block && !bodyStart_)
        return functionDefinition(decl->range.begin, shared, named);
      if (isOldStyleHeading(named)) fail(messages::oldStyleFunction, named.name.range, {named.name.name});
      if (accept(Tok::equal)) named.initializer = initializer();
      declarators.add(named);
    } while (accept(Tok::comma));
  if (place != Place::block) expectSemicolon();
  decl->storage = shared.storage;
  decl->isInline = shared.isInline;
  decl->isByref = shared.isByref;
  decl->specifier = shared.type;
  decl->declarators = declarators.list();
  return finish(decl);
}

// In `int f(a) int a; {`, the names have been read as unknown types.
bool Parser::isOldStyleHeading(const Declarator& declarator) const {
  const auto* function = declarator.type->tryAs<FunctionType>();
  if (!function || function->parameters.empty() || is(Tok::semicolon)) return false;
  const auto* first = function->parameters[0].type->tryAs<NamedType>();
  return first && !function->parameters[0].name.name && startsDeclaration(at_, Place::block) &&
         meanings_.get(first->name.name) != Meaning::type && prelude_.meanings.get(first->name.name) != Meaning::type;
}

const Decl* Parser::functionDefinition(SourceLoc begin, const Specifiers& specifiers, const Declarator& declarator) {
  auto* function = make<FunctionDecl>(begin);
  function->storage = specifiers.storage;
  function->isInline = specifiers.isInline;
  function->declarator = declarator;
  const Scope scope(*this);
  for (const Parameter& each : declarator.type->as<FunctionType>().parameters) declare(each.name.name, Meaning::value);
  function->body = body();
  return finish(function);
}

const CompoundStmt* Parser::body() {
  const Token* start = beginBody();
  CompoundStmt* block = compound();
  block->firstError = endBody(start);
  return block;
}

// "_Static_assert" "(" conditional ("," string)? ")" ";"
const Decl* Parser::staticAssertion() {
  auto* assertion = make<StaticAssertDecl>(take().range.begin);
  Bracket parens(*this, Tok::leftParen);
  assertion->condition = conditional();
  if (accept(Tok::comma)) {
    const Expr* text = is(Tok::string) ? string() : unexpected(messages::expectedToken, "\"");
    if (text) assertion->text = text->as<StringExpr>().bytes;
  }
  parens.close();
  expectSemicolon();
  return finish(assertion);
}

const Decl* Parser::topLevelStatement() {
  auto* decl = make<StatementDecl>(here());
  const Token* start = beginBody();
  decl->statement = subStatement();
  if (failed()) {
    recover(start, Place::file);
    decl->statement = finish(make<CompoundStmt>(decl->range.begin));
  }
  decl->firstError = endBody(start);
  return finish(decl);
}

const Expr* Parser::initializer() { return is(Tok::leftBrace) ? initializerList() : assignment(); }

// "{" ((designator+ "=")? initializer ",")* "}"
const InitListExpr* Parser::initializerList() {
  auto* list = make<InitListExpr>(here());
  Bracket braces(*this, Tok::leftBrace);
  ListBuilder<InitElement> elements(arena_);
  do {
    if (is(Tok::rightBrace)) break;
    InitElement element;
    const bool isOldStyle = is(Tok::identifier) && peek(1).is(Tok::colon);
    if (isOldStyle || startsDesignator()) {
      element.designators = designators(isOldStyle);
      expect(isOldStyle ? Tok::colon : Tok::equal);
    }
    element.value = initializer();
    elements.add(element);
  } while (accept(Tok::comma));
  braces.close();
  list->elements = elements.list();
  return finish(list);
}

// `[i] = 1` designates, and `[a b]` is a message.
bool Parser::startsDesignator() const {
  if (!is(Tok::leftBracket)) return is(Tok::dot);
  const Token* next = afterBrackets(at_);
  for (const Token* last = after(next, 64); next < last && (next->is(Tok::leftBracket) || next->is(Tok::dot));)
    next = next->is(Tok::dot) ? after(next, 2) : afterBrackets(next);
  return next->is(Tok::equal);
}

// ("." identifier | "[" conditional ("..." conditional)? "]")*
List<Designator> Parser::designators(bool startsWithName) {
  ListBuilder<Designator> path(arena_);
  Chain chain(*this);
  if (startsWithName) path.add({expectIdentifier()});
  for (; is(Tok::dot) || is(Tok::leftBracket); chain.link()) {
    if (accept(Tok::dot)) {
      path.add({expectIdentifier()});
      continue;
    }
    Bracket brackets(*this, Tok::leftBracket);
    const Expr* index = conditional();
    path.add({{}, index, accept(Tok::ellipsis) ? conditional() : nullptr});
    brackets.close();
  }
  return path.list();
}

} // namespace lens::syntax
