// `=`, `+=` and `++`, on places and through accessors.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

/// Evaluates the accessor's receiver and key once, then whatever `makeBody` builds from it.
template <class MakeBody>
const Expr* withAccessor(Unit& unit, const AccessorExpr& accessor, SourceRange range, MakeBody makeBody) {
  return withValue(unit, accessor.receiver.value, [&](const Expr* receiver) {
    AccessorExpr evaluated = accessor;
    evaluated.range = range;
    evaluated.receiver.value = receiver;
    if (!accessor.key) return makeBody(evaluated);
    return withValue(unit, accessor.key, [&](const Expr* key) {
      evaluated.key = key;
      return makeBody(evaluated);
    });
  });
}

/// The result is the value given to the setter, unless another is named.
const Expr* setAndYield(Unit& unit, const AccessorExpr& accessor, const Expr* value, const Expr* result = nullptr) {
  return withValue(unit, value, [&](const Expr* given) -> const Expr* {
    const Expr* yielded = result ? result : given;
    return makeExpr<SequenceExpr>(unit, yielded->type, accessor.range, callSetter(unit, accessor, given), yielded);
  });
}

const Expr* combine(Unit& unit, BinaryOp op, const Expr* old, const Expr* operand, TypeRef type, SourceRange range) {
  return convertTo(unit, applyBinary(unit, op, old, operand, range), type);
}

const Expr* updateThroughAccessor(Unit& unit, const AccessorExpr& accessor, BinaryOp op, const Expr* operand,
                                  bool yieldsOld, SourceRange range) {
  TypeRef type = typeForSetter(unit, accessor);
  return withAccessor(unit, accessor, range, [&](const AccessorExpr& evaluated) {
    return withValue(unit, operand, [&](const Expr* right) {
      return withValue(unit, callGetter(unit, evaluated), [&](const Expr* old) {
        return setAndYield(unit, evaluated, combine(unit, op, old, right, type, range), yieldsOld ? old : nullptr);
      });
    });
  });
}

const Expr* assignThroughAccessor(Unit& unit, const AccessorExpr& accessor, const Expr* value, bool isResultUsed,
                                  SourceRange range) {
  value = convertTo(unit, value, typeForSetter(unit, accessor));
  if (const Property* property = accessor.property) {
    if (property->setting == Property::Setting::retain || property->setting == Property::Setting::copy)
      warnOfRetainCycle(unit, *accessor.receiver.value, *value);
    if (property->setting == Property::Setting::weak) warnIfReleasedAtOnce(unit, Ownership::weak, *value);
    if (property->setting == Property::Setting::assign) warnIfReleasedAtOnce(unit, Ownership::unretained, *value);
  }
  if (!isResultUsed && !accessor.key) return callSetter(unit, accessor, value);
  return withAccessor(unit, accessor, range,
                      [&](const AccessorExpr& evaluated) { return setAndYield(unit, evaluated, value); });
}

} // namespace

const BoundExpr* makeBound(Unit& unit, TypeRef type, SourceRange range) {
  return markPlain(makeExpr<BoundExpr>(unit, type, range));
}

void warnIfReleasedAtOnce(Unit& unit, Ownership ownership, const Expr& value) {
  if (!unit.arc || (ownership != Ownership::weak && ownership != Ownership::unretained)) return;
  const auto* message = value.tryAs<MessageExpr>();
  if (message && message->returnsRetained) unit.diagnostics.report(releasedAtOnce, value.range);
}

const Expr* applyUpdate(Unit& unit, const Expr* target, BinaryOp op, const Expr* operand, bool yieldsOld,
                        SourceRange range) {
  if (const auto* accessor = target->tryAs<AccessorExpr>())
    return updateThroughAccessor(unit, *accessor, op, operand, yieldsOld, range);
  const PlaceExpr& place = requireAssignable(unit, target);
  const auto update = [&](const Expr* right) -> const Expr* {
    const BoundExpr* old = makeBound(unit, toValue(unit, &place)->type, place.range);
    return makeExpr<UpdateExpr>(unit, place.type, range, &place, old, combine(unit, op, old, right, place.type, range),
                                yieldsOld);
  };
  // clang evaluates the right side before it reads the left.
  return operand->isPlain ? update(operand) : withValue(unit, operand, update);
}

const Expr* checkAssignment(Unit& unit, const syntax::AssignExpr& assignment, bool isResultUsed) {
  const Expr* target = checkExpr(unit, *assignment.target);
  const Expr* value = checkValue(unit, *assignment.value);
  if (assignment.op) return applyUpdate(unit, target, *assignment.op, value, false, assignment.range);
  if (const auto* accessor = target->tryAs<AccessorExpr>())
    return assignThroughAccessor(unit, *accessor, value, isResultUsed, assignment.range);
  const PlaceExpr& place = requireAssignable(unit, target);
  warnIfReleasedAtOnce(unit, place.type->ownership, *value);
  warnOfRetainCycle(unit, place, *value);
  return makeExpr<AssignExpr>(unit, place.type, assignment.range, &place, convertTo(unit, value, place.type));
}

} // namespace lens::sema
