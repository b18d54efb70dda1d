// Statements that nest: scopes, branches, loops, pools, locks and handlers.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;
using Kind = syntax::StmtKind;
using Statements = std::vector<const Stmt*>;

const Expr* checkCondition(Unit& unit, const syntax::Expr& condition) {
  return toCondition(unit, checkValue(unit, condition));
}

const Expr* checkForEffect(Unit& unit, const syntax::Expr& expr) {
  const auto* assignment = expr.tryAs<syntax::AssignExpr>();
  return assignment ? checkAssignment(unit, *assignment, false) : checkValue(unit, expr);
}

const Expr* checkObject(Unit& unit, const syntax::Expr& expr) {
  const Expr* value = checkValue(unit, expr);
  if (!value->type->isRetainable() && !isNullConstant(*value))
    fail(unit, objectNeeded, expr.range, {spell(value->type)});
  return value;
}

/// Runs a check, and puts an UnsupportedStmt in the place of one that is abandoned.
template <class Check> void attempt(Unit& unit, SourceRange range, Statements& checked, Check check) {
  try {
    check();
  } catch (const Abandoned& abandoned) {
    checked.push_back(makeStmt<UnsupportedStmt>(unit, range, abandoned.diagnostic));
  }
}

void checkDeclaration(Unit& unit, const syntax::Decl& decl, Statements& checked) {
  const auto* variables = decl.tryAs<syntax::DeclaratorsDecl>();
  if (!variables || variables->storage == syntax::Storage::typeAlias || variables->declarators.empty())
    return unit.declareTypes(decl);
  for (const syntax::Declarator& declarator : variables->declarators)
    attempt(unit, decl.range, checked, [&] { declareLocal(unit, *variables, declarator, checked); });
}

const Stmt* checkIf(Unit& unit, const syntax::IfStmt& statement) {
  const JumpContext& jumps = unit.code->body->jumps;
  const Expr* condition = checkCondition(unit, *statement.condition);
  const Stmt* whenTrue = checkSubstatement(unit, *statement.whenTrue, jumps);
  const Stmt* whenFalse = statement.whenFalse ? checkSubstatement(unit, *statement.whenFalse, jumps) : nullptr;
  return makeStmt<IfStmt>(unit, statement.range, condition, statement.condition->range, whenTrue, whenFalse);
}

const Stmt* checkLoopBody(Unit& unit, const syntax::Stmt& body) {
  JumpContext jumps = unit.code->body->jumps;
  jumps.canBreak = jumps.canContinue = true;
  return checkSubstatement(unit, body, jumps);
}

void checkInto(Unit& unit, const syntax::Stmt& statement, Statements& checked);

/// Gathers what `fill` checks into a scope of its own.
template <class Fill> const CompoundStmt* inScope(Unit& unit, SourceRange range, Fill fill) {
  const LocalScope scope(unit);
  const Function& function = unit.code->body->function;
  const u32 firstLabel = function.labelCount;
  Statements checked;
  fill(checked);
  return makeStmt<CompoundStmt>(unit, range, unit.arena.copy(checked), firstLabel, function.labelCount);
}

const Stmt* checkLoop(Unit& unit, const syntax::LoopStmt& loop) {
  return inScope(unit, loop.range, [&](Statements& checked) {
    if (loop.start) checkInto(unit, *loop.start, checked);
    const Expr* condition = loop.condition ? checkCondition(unit, *loop.condition) : nullptr;
    const Expr* advance = loop.advance ? checkValue(unit, *loop.advance) : nullptr;
    const Stmt* body = checkLoopBody(unit, *loop.body);
    const SourceRange test = loop.condition ? loop.condition->range : SourceRange{loop.range.begin, body->range.begin};
    checked.push_back(makeStmt<LoopStmt>(unit, loop.range, condition, test, advance, body, loop.isDoWhile));
  });
}

const PlaceExpr& declareElement(Unit& unit, const syntax::DeclarationStmt& declaration, Statements& checked) {
  const auto* decl = declaration.decl->tryAs<syntax::DeclaratorsDecl>();
  if (!decl || decl->declarators.size() != 1) fail(unit, notAssignable, declaration.range);
  const syntax::Declarator& declarator = decl->declarators.front();
  Variable* variable = makeLocal(unit, declarator.name, unit.resolve(*declarator.type, TypeUse::storage));
  const bool isWritten = declarator.type->ownership != Ownership::none || decl->specifier->ownership != Ownership::none;
  variable->isBorrowed = variable->type->ownership == Ownership::strong && !isWritten;
  checked.push_back(makeStmt<DeclareStmt>(unit, declaration.range, variable));
  return *placeOf(unit, *variable, declarator.name.range);
}

const Stmt* checkForIn(Unit& unit, const syntax::ForInStmt& loop) {
  const Expr* collection = checkObject(unit, *loop.collection);
  return inScope(unit, loop.range, [&](Statements& checked) {
    const auto* declaration = loop.element->tryAs<syntax::DeclarationStmt>();
    const PlaceExpr& element =
        declaration ? declareElement(unit, *declaration, checked)
                    : requireAssignable(unit, checkExpr(unit, *loop.element->as<syntax::ExpressionStmt>().expr));
    if (element.type->is(TypeKind::pointer)) requireKnown(unit, element.type->inner, element.range);
    requireKnown(unit, element.type, element.range);
    if (!element.type->isRetainable()) fail(unit, objectNeeded, element.range, {spell(element.type)});
    unit.code->body->addGuard(element.range);
    const Stmt* body = checkLoopBody(unit, *loop.body);
    checked.push_back(makeStmt<ForInStmt>(unit, loop.range, &element, declaration == nullptr, collection, body));
  });
}

const CompoundStmt* checkGuarded(Unit& unit, const syntax::CompoundStmt& body) {
  const LocalScope scope(unit);
  unit.code->body->addGuard({body.range.begin, body.range.begin + 1});
  return checkStatements(unit, body.statements, body.range);
}

CatchClause checkCatch(Unit& unit, const syntax::CatchClause& clause) {
  const LocalScope scope(unit);
  const SourceRange range = clause.parameter.type ? clause.parameter.type->range : clause.body->range;
  unit.code->body->addGuard(range);
  CatchClause checked{.exception = makeBound(unit, unit.idType(), range)};
  Statements prologue;
  if (clause.parameter.type) {
    TypeRef type = unit.resolve(*clause.parameter.type, TypeUse::storage);
    requireKnown(unit, type, range);
    if (!type->is(TypeKind::object)) fail(unit, objectNeeded, range, {spell(type)});
    if (type->interface) checked.catches = classSymbol(unit, *type->interface, SymbolKind::classObject, range);
    prologue.push_back(
        makeStmt<DeclareStmt>(unit, range, makeLocal(unit, clause.parameter.name, type), checked.exception));
  }
  const ScopedValue caught(unit.code->body->jumps.caught, checked.exception);
  checked.body = checkStatements(unit, clause.body->statements, clause.body->range, std::move(prologue));
  return checked;
}

const Stmt* checkTry(Unit& unit, const syntax::TryStmt& statement) {
  const CompoundStmt* body = checkGuarded(unit, *statement.body);
  const std::span<CatchClause> catches = unit.arena.makeArray<CatchClause>(statement.catches.size());
  for (std::size_t i = 0; i < catches.size(); i++) catches[i] = checkCatch(unit, statement.catches[i]);
  const CompoundStmt* finally = statement.finally ? checkGuarded(unit, *statement.finally) : nullptr;
  return makeStmt<TryStmt>(unit, statement.range, body, catches, finally);
}

const Stmt* checkStatement(Unit& unit, const syntax::Stmt& statement) {
  const SourceRange range = statement.range;
  switch (statement.kind) {
  case Kind::expression:
    return makeStmt<ExpressionStmt>(unit, range, checkForEffect(unit, *statement.as<syntax::ExpressionStmt>().expr));
  case Kind::ifElse: return checkIf(unit, statement.as<syntax::IfStmt>());
  case Kind::loop: return checkLoop(unit, statement.as<syntax::LoopStmt>());
  case Kind::forIn: return checkForIn(unit, statement.as<syntax::ForInStmt>());
  case Kind::switchOn: return checkSwitch(unit, statement.as<syntax::SwitchStmt>());
  case Kind::caseLabel: return checkCase(unit, statement.as<syntax::CaseStmt>());
  case Kind::label: return checkLabel(unit, statement.as<syntax::LabelStmt>());
  case Kind::jump: return checkJump(unit, statement.as<syntax::JumpStmt>());
  case Kind::autoreleasePool:
    return makeStmt<AutoreleasePoolStmt>(unit, range,
                                         checkGuarded(unit, *statement.as<syntax::AutoreleasePoolStmt>().body));
  case Kind::synchronized: {
    const auto& synchronized = statement.as<syntax::SynchronizedStmt>();
    const Expr* lock = checkObject(unit, *synchronized.lock);
    return makeStmt<SynchronizedStmt>(unit, range, lock, checkGuarded(unit, *synchronized.body));
  }
  case Kind::tryCatch: return checkTry(unit, statement.as<syntax::TryStmt>());
  case Kind::compound:
  case Kind::declaration: break;
  }
  const LocalScope scope(unit);
  return checkStatements(unit, statement.as<syntax::CompoundStmt>().statements, range);
}

void checkInto(Unit& unit, const syntax::Stmt& statement, Statements& checked) {
  offerProbe(unit, statement.range.begin);
  if (const auto* declaration = statement.tryAs<syntax::DeclarationStmt>())
    return checkDeclaration(unit, *declaration->decl, checked);
  attempt(unit, statement.range, checked, [&] { checked.push_back(checkStatement(unit, statement)); });
}

} // namespace

const CompoundStmt* checkStatements(Unit& unit, List<const syntax::Stmt*> statements, SourceRange range,
                                    Statements checked) {
  const Function& function = unit.code->body->function;
  const u32 firstLabel = function.labelCount;
  checked.reserve(checked.size() + statements.size());
  for (const syntax::Stmt* statement : statements) checkInto(unit, *statement, checked);
  offerProbe(unit, {range.end.offset - 1});
  return makeStmt<CompoundStmt>(unit, range, unit.arena.copy(checked), firstLabel, function.labelCount);
}

const Stmt* checkSubstatement(Unit& unit, const syntax::Stmt& statement, const JumpContext& jumps) {
  const ScopedValue context(unit.code->body->jumps, jumps);
  offerProbe(unit, statement.range.begin);
  if (statement.kind == Kind::compound) return checkStatement(unit, statement);
  return inScope(unit, statement.range, [&](Statements& checked) { checkInto(unit, statement, checked); });
}

const Expr* checkStatementsExpr(Unit& unit, const syntax::StatementsExpr& expr) {
  if (!unit.code->body) fail(unit, notConstant, expr.range);
  const LocalScope scope(unit);
  unit.code->body->addGuard(expr.range);
  List<const syntax::Stmt*> statements = expr.body->statements;
  const auto* last = statements.empty() ? nullptr : statements.back()->tryAs<syntax::ExpressionStmt>();
  if (last) statements = statements.first(statements.size() - 1);
  const CompoundStmt* body = checkStatements(unit, statements, expr.range);
  const Expr* result = last ? checkValue(unit, *last->expr) : nullptr;
  TypeRef type = result ? unqualified(unit, result->type) : unit.builtin(Builtin::voidType);
  return makeExpr<StatementsExpr>(unit, type, expr.range, body, result);
}

} // namespace lens::sema
