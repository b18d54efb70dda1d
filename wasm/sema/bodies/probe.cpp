#include "sema/bodies/probe.hpp"

#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

const Expr* storeResult(Unit& unit, Probe& probe, Function& function) {
  const SourceRange range = function.range;
  const Expr* value = checkExpr(unit, *probe.expression);
  // A debugger shows an array whole.
  const bool isArray = value->kind == ExprKind::place && value->type->is(TypeKind::array) && isComplete(value->type);
  // Decaying it also captures its variable.
  const Expr* decayed = toValue(unit, value);
  value = isArray ? makeExpr<LoadExpr>(unit, value->type, range, &value->as<PlaceExpr>()) : decayed;
  probe.type = unqualified(unit, value->type);
  if (probe.type->is(TypeKind::voidType)) return value;

  // The result is strong, so that it outlives the expression's temporaries.
  TypeRef stored = probe.type->is(TypeKind::block) ? probe.type : withInferredOwnership(unit, probe.type);
  const Expr* address = toValue(unit, placeOf(unit, *function.parameters.front(), range));
  const PlaceExpr* result = placeAt(unit, makeConversion(unit, address, unit.pointerTo(stored)), range);
  return makeExpr<AssignExpr>(unit, stored, range, result, value);
}

void checkProbe(Unit& unit, Probe& probe) {
  Function& function = *unit.arena.make<Function>(unit.arena);
  function.symbol = unit.names.intern("$expression");
  function.range = probe.expression->range;
  function.type = unit.make({.kind = TypeKind::function, .inner = unit.builtin(Builtin::voidType)});
  function.isExported = function.isProbe = true;
  const BodyState state(unit, function);
  const ScopedValue debugging(unit.code->isDebugging, true);
  function.parameters.push_back(makeLocal(unit, {}, unit.builtin(Builtin::unsignedLong)));
  try {
    const Stmt* statement = makeStmt<ExpressionStmt>(unit, function.range, storeResult(unit, probe, function));
    function.body = checkStatements(unit, {}, function.range, {statement});
    probe.function = &function;
  } catch (const Abandoned&) {
    probe.function = nullptr;
  }
}

} // namespace

void offerProbe(Unit& unit, SourceLoc reached) {
  Probe* probe = unit.probe;
  if (!probe || probe->isReached) return;
  if (const BodyState* body = unit.code->body) {
    const SourceRange within = body->function.range;
    if (probe->at < within.begin || probe->at > reached) return;
  }
  probe->isReached = true;
  probe->firstReport = unit.diagnostics.all().size();
  checkProbe(unit, *probe);
  probe->endReport = unit.diagnostics.all().size();
}

} // namespace lens::sema
