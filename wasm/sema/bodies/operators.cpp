// Unary, binary and conditional operators.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

bool isInteger(const Expr* value) { return value->type->is(TypeKind::integer); }
bool isPointer(const Expr* value) { return value->type->is(TypeKind::pointer); }

const Expr* strideOf(Unit& unit, const Expr& pointer) {
  TypeRef element = pointer.type->inner;
  requireKnown(unit, element, pointer.range);
  const bool isSizeless = element->is(TypeKind::voidType) || element->is(TypeKind::function);
  if (!isSizeless && !isComplete(element)) fail(unit, incompleteValueType, pointer.range, {spell(element)});
  return makeInteger(unit, unit.builtin(Builtin::signedLong), isSizeless ? 1 : static_cast<i64>(sizeOf(element)),
                     pointer.range);
}

const Expr* movePointer(Unit& unit, BinaryOp op, const Expr* pointer, const Expr* count, SourceRange range) {
  const Expr* stride = strideOf(unit, *pointer);
  const Expr* bytes = convertTo(unit, count, stride->type);
  if (stride->as<IntegerExpr>().value != 1)
    bytes = makeBinary(unit, BinaryOp::multiply, bytes, stride, stride->type, range);
  return makeBinary(unit, op, pointer, bytes, pointer->type, range);
}

const Expr* applyToPointers(Unit& unit, BinaryOp op, const Expr* left, const Expr* right, SourceRange range) {
  if (isComparison(op) && !left->type->is(TypeKind::real) && !right->type->is(TypeKind::real)) {
    TypeRef address = unit.builtin(Builtin::unsignedLong);
    return makeBinary(unit, op, makeConversion(unit, left, address), makeConversion(unit, right, address),
                      unit.builtin(Builtin::signedInt), range);
  }
  if (op == BinaryOp::add && isInteger(left) && isPointer(right)) return movePointer(unit, op, right, left, range);
  if (op != BinaryOp::add && op != BinaryOp::subtract) return nullptr;
  if (isPointer(left) && isInteger(right)) return movePointer(unit, op, left, right, range);
  if (op == BinaryOp::add || !isPointer(left) || !isPointer(right)) return nullptr;
  const Expr* stride = strideOf(unit, *left);
  const Expr* bytes = makeBinary(unit, op, makeConversion(unit, left, stride->type),
                                 makeConversion(unit, right, stride->type), stride->type, range);
  return makeBinary(unit, BinaryOp::divide, bytes, stride, stride->type, range);
}

const Expr* applyToNumbers(Unit& unit, BinaryOp op, const Expr* left, const Expr* right, SourceRange range) {
  const bool needsIntegers = op == BinaryOp::remainder || (op >= BinaryOp::shiftLeft && op <= BinaryOp::bitOr);
  if (needsIntegers && (!isInteger(left) || !isInteger(right))) return nullptr;
  if (op == BinaryOp::shiftLeft || op == BinaryOp::shiftRight) {
    left = promote(unit, left);
    return makeBinary(unit, op, left, right, unit.builtin(left->type->builtin), range);
  }
  TypeRef common = commonArithmeticType(unit, left->type, right->type);
  return makeBinary(unit, op, convertTo(unit, left, common), convertTo(unit, right, common),
                    isComparison(op) ? unit.builtin(Builtin::signedInt) : common, range);
}

const Expr* applyLogical(Unit& unit, bool isAnd, const Expr* left, const Expr* right, SourceRange range) {
  TypeRef type = unit.builtin(Builtin::signedInt);
  if (const auto* first = left->tryAs<IntegerExpr>()) {
    if ((first->value != 0) != isAnd) return makeInteger(unit, type, !isAnd, range);
    if (const auto* second = right->tryAs<IntegerExpr>()) return makeInteger(unit, type, second->value != 0, range);
  }
  return markPlain(makeExpr<LogicalExpr>(unit, type, range, isAnd, left, right), left->isPlain && right->isPlain);
}

TypeRef commonObjectType(Unit& unit, TypeRef first, TypeRef second) {
  if (sameType(first, second)) return first;
  if (first->is(TypeKind::block) && second->is(TypeKind::block)) return first;
  if (!first->interface || !second->interface) return unit.idType();
  for (const Interface* ancestor = first->interface; ancestor; ancestor = ancestor->superclass)
    if (inheritsFrom(second->interface, ancestor)) return unit.objectOf(ancestor);
  return unit.idType();
}

TypeRef commonType(Unit& unit, const Expr& whenTrue, const Expr& whenFalse, SourceRange range) {
  TypeRef first = whenTrue.type;
  TypeRef second = whenFalse.type;
  if (first->isArithmetic() && second->isArithmetic()) return commonArithmeticType(unit, first, second);
  if (first->is(TypeKind::voidType) || second->is(TypeKind::voidType)) return unit.builtin(Builtin::voidType);
  if (first->isPointerLike() && isNullConstant(whenFalse)) return first;
  if (second->isPointerLike() && isNullConstant(whenTrue)) return second;
  if (first->isRetainable() && second->isRetainable()) return commonObjectType(unit, first, second);
  if (first->isPointerLike() && second->isPointerLike())
    return second->is(TypeKind::pointer) && second->inner->is(TypeKind::voidType) ? second : first;
  if (!sameType(first, second)) fail(unit, invalidOperands, range, {spell(first), spell(second)});
  return first;
}

const Expr* choose(Unit& unit, const Expr* condition, const Expr* whenTrue, const Expr* whenFalse, SourceRange range) {
  TypeRef type = unqualified(unit, commonType(unit, *whenTrue, *whenFalse, range));
  const auto convert = [&](const Expr* arm) {
    return type->is(TypeKind::record) ? arm : makeConversion(unit, arm, type);
  };
  whenTrue = convert(whenTrue);
  whenFalse = convert(whenFalse);
  condition = toCondition(unit, condition);
  if (const auto* known = condition->tryAs<IntegerExpr>()) return known->value != 0 ? whenTrue : whenFalse;
  const bool isPlain = condition->isPlain && whenTrue->isPlain && whenFalse->isPlain;
  return markPlain(makeExpr<ConditionalExpr>(unit, type, range, condition, whenTrue, whenFalse), isPlain);
}

} // namespace

const Expr* checkUnary(Unit& unit, const syntax::UnaryExpr& unary) {
  // `&*x` is x, even for an object, which `*` alone does not take.
  if (const auto* inner = unary.operand->tryAs<syntax::UnaryExpr>();
      unary.op == UnaryOp::addressOf && inner && inner->op == UnaryOp::dereference) {
    const Expr* pointer = checkValue(unit, *inner->operand);
    if (!pointer->type->is(TypeKind::object) && !isPointer(pointer))
      fail(unit, notAPointer, inner->range, {spell(pointer->type)});
    return pointer;
  }
  const auto* element = unary.op == UnaryOp::addressOf ? unary.operand->tryAs<syntax::SubscriptExpr>() : nullptr;
  const Expr* operand = element ? checkSubscript(unit, *element, false) : checkExpr(unit, *unary.operand);
  if (unary.op == UnaryOp::addressOf) {
    const auto* place = operand->tryAs<PlaceExpr>();
    if (!place || place->base == PlaceExpr::Base::temporary) fail(unit, noAddress, unary.range);
    return addressOf(unit, *place, unit.pointerTo(place->type), unary.range);
  }
  if (unary.op >= UnaryOp::preIncrement) {
    const bool adds = unary.op == UnaryOp::preIncrement || unary.op == UnaryOp::postIncrement;
    const Expr* one = makeInteger(unit, unit.builtin(Builtin::signedInt), 1, unary.range);
    return applyUpdate(unit, operand, adds ? BinaryOp::add : BinaryOp::subtract, one,
                       unary.op >= UnaryOp::postIncrement, unary.range);
  }
  const Expr* value = toValue(unit, operand);
  if (unary.op == UnaryOp::dereference) return placeAt(unit, value, unary.range);
  if (unary.op == UnaryOp::logicalNot)
    return makeUnary(unit, unary.op, toCondition(unit, value), unit.builtin(Builtin::signedInt), unary.range);
  if (unary.op == UnaryOp::bitNot ? !isInteger(value) : !value->type->isArithmetic())
    fail(unit, invalidOperand, unary.range, {spell(value->type)});
  value = promote(unit, value);
  return unary.op == UnaryOp::plus ? value : makeUnary(unit, unary.op, value, value->type, unary.range);
}

const Expr* applyBinary(Unit& unit, BinaryOp op, const Expr* left, const Expr* right, SourceRange range) {
  if (op == BinaryOp::comma && isConstant(*left)) return right;
  if (op == BinaryOp::comma) return makeExpr<SequenceExpr>(unit, right->type, range, left, right);
  if (op == BinaryOp::logicalAnd || op == BinaryOp::logicalOr)
    return applyLogical(unit, op == BinaryOp::logicalAnd, toCondition(unit, left), toCondition(unit, right), range);
  const Expr* result = nullptr;
  if (left->type->isArithmetic() && right->type->isArithmetic())
    result = applyToNumbers(unit, op, left, right, range);
  else if (left->type->isScalar() && right->type->isScalar())
    result = applyToPointers(unit, op, left, right, range);
  if (!result) fail(unit, invalidOperands, range, {spell(left->type), spell(right->type)});
  return result;
}

const Expr* checkConditional(Unit& unit, const syntax::ConditionalExpr& conditional) {
  const Expr* condition = checkValue(unit, *conditional.condition);
  const Expr* whenTrue = conditional.whenTrue ? checkValue(unit, *conditional.whenTrue) : nullptr;
  const Expr* whenFalse = checkValue(unit, *conditional.whenFalse);
  if (whenTrue) return choose(unit, condition, whenTrue, whenFalse, conditional.range);
  return withValue(unit, condition,
                   [&](const Expr* tested) { return choose(unit, tested, tested, whenFalse, conditional.range); });
}

} // namespace lens::sema
