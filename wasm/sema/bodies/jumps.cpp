// switch, labels, and the statements that leave for somewhere else.
#include "sema/bodies/checker.hpp"
#include "support/sorting.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;
using Jump = JumpStmt::Jump;

/// A jump may leave guards, but enter none.
void checkEntry(Unit& unit, const Guard* from, const Guard* to, SourceRange range) {
  while (from && from != to) from = from->outer;
  if (from != to) unit.diagnostics.report(jumpSkipsSetUp, range).note(skippedSetUp, to->range);
}

NamedLabel& labelNamed(Unit& unit, Name name) {
  NamedLabel*& label = unit.code->body->labels[name];
  if (!label) label = unit.arena.make<NamedLabel>();
  return *label;
}

void reportDuplicateCases(Unit& unit, std::vector<Case> cases) {
  sortBy(cases, [](const Case& each) { return each.label->position; });
  sortBy(cases, [](const Case& each) { return each.first; });
  for (std::size_t i = 1; i < cases.size(); i++)
    if (cases[i].first <= cases[i - 1].last) unit.diagnostics.report(duplicateCase, cases[i].range);
}

const Expr* checkReturnValue(Unit& unit, const syntax::JumpStmt& statement) {
  BodyState& body = *unit.code->body;
  const Expr* value = statement.value ? checkValue(unit, *statement.value) : nullptr;
  TypeRef given = value ? unqualified(unit, value->type) : unit.builtin(Builtin::voidType);
  if (!body.result) body.result = given;
  if (body.result->is(TypeKind::voidType)) {
    if (!given->is(TypeKind::voidType)) fail(unit, returnHasValue, statement.range);
    return value;
  }
  if (!value) fail(unit, returnNeedsValue, statement.range, {spell(body.result)});
  const bool isEnumerator = given->enumeration || body.result->enumeration;
  if (body.infersResult && given->isArithmetic() && given->builtin != body.result->builtin && !isEnumerator)
    fail(unit, blockResultsDiffer, statement.range, {spell(given), spell(body.result)});
  if (given->is(TypeKind::record) && holds(given, Ownership::weak))
    fail(unit, weakStructResultNotModelled, statement.range);
  return convertTo(unit, value, body.result);
}

const Expr* checkThrownValue(Unit& unit, const syntax::JumpStmt& statement) {
  if (statement.value) return convertTo(unit, checkValue(unit, *statement.value), unit.idType());
  const Expr* caught = unit.code->body->jumps.caught;
  if (!caught) fail(unit, rethrowOutsideCatch, statement.range);
  return caught;
}

} // namespace

bool holds(TypeRef type, Ownership ownership) {
  if (type->is(TypeKind::array)) return holds(type->inner, ownership);
  if (!type->is(TypeKind::record)) return type->ownership == ownership;
  return type->record->ownsObjects &&
         std::ranges::any_of(type->record->fields, [&](const Field& field) { return holds(field.type, ownership); });
}

const Stmt* checkSwitch(Unit& unit, const syntax::SwitchStmt& statement) {
  const Expr* value = promote(unit, checkValue(unit, *statement.value));
  if (!value->type->is(TypeKind::integer)) fail(unit, integerNeeded, value->range, {spell(value->type)});
  SwitchState state{value->type, unit.code->body->guard};
  JumpContext jumps = unit.code->body->jumps;
  jumps.canBreak = true;
  jumps.enclosingSwitch = &state;
  const Stmt* body = checkSubstatement(unit, *statement.body, jumps);
  reportDuplicateCases(unit, state.cases);
  if (state.unknownCase) throw *state.unknownCase;
  return makeStmt<SwitchStmt>(unit, statement.range, value, statement.value->range, unit.arena.copy(state.cases),
                              state.defaultLabel, body);
}

const Stmt* checkCase(Unit& unit, const syntax::CaseStmt& statement) {
  BodyState& body = *unit.code->body;
  SwitchState* state = body.jumps.enclosingSwitch;
  if (!state) fail(unit, caseOutsideSwitch, statement.range);
  checkEntry(unit, state->guard, body.guard, statement.range);
  const auto valueOf = [&](const syntax::Expr& expr) {
    return makeInteger(unit, state->type, checkIntegerConstant(unit, expr), expr.range)->as<IntegerExpr>().value;
  };
  const Label* label = unit.arena.make<Label>(body.function.labelCount++);
  if (!statement.value) {
    if (std::exchange(state->defaultLabel, label)) fail(unit, duplicateCase, statement.range);
    return makeStmt<LabelStmt>(unit, statement.range, label);
  }
  try {
    const i64 first = valueOf(*statement.value);
    state->cases.push_back(
        {label, first, statement.lastValue ? valueOf(*statement.lastValue) : first, statement.range});
  } catch (const Abandoned& abandoned) {
    // Without this case's value, no value can be sent to the right place.
    state->unknownCase = abandoned;
  }
  return makeStmt<LabelStmt>(unit, statement.range, label);
}

const Stmt* checkLabel(Unit& unit, const syntax::LabelStmt& statement) {
  NamedLabel& label = labelNamed(unit, statement.name);
  if (label.isDefined) fail(unit, duplicateLabel, statement.range, {statement.name});
  label.isDefined = true;
  label.guard = unit.code->body->guard;
  label.position = unit.code->body->function.labelCount++;
  return makeStmt<LabelStmt>(unit, statement.range, &label);
}

const Stmt* checkJump(Unit& unit, const syntax::JumpStmt& statement) {
  BodyState& body = *unit.code->body;
  auto* jump = makeStmt<JumpStmt>(unit, statement.range, statement.jump);
  switch (statement.jump) {
  case Jump::breakOut:
    if (!body.jumps.canBreak) fail(unit, breakOutsideLoop, statement.range);
    break;
  case Jump::continueLoop:
    if (!body.jumps.canContinue) fail(unit, continueOutsideLoop, statement.range);
    break;
  case Jump::goTo:
    jump->label = &labelNamed(unit, statement.label);
    body.gotos.push_back({statement.label, statement.range, body.guard});
    break;
  case Jump::returnFrom: jump->value = checkReturnValue(unit, statement); break;
  case Jump::throwObject: jump->value = checkThrownValue(unit, statement); break;
  }
  return jump;
}

void checkGotos(Unit& unit) {
  for (const PendingGoto& jump : unit.code->body->gotos) {
    const NamedLabel& label = labelNamed(unit, jump.name);
    if (label.isDefined)
      checkEntry(unit, jump.guard, label.guard, jump.range);
    else
      unit.diagnostics.report(undefinedLabel, jump.range, {jump.name});
  }
}

} // namespace lens::sema
