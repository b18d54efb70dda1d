// Numbers: conversions, operators, comparisons and the branches that test them.
#include "codegen/emitter.hpp"

namespace lens::codegen {
namespace {

using sema::BinaryOp;
using sema::UnaryOp;

bool isInt(TypeRef type) { return type->is(TypeKind::integer) && type->scalarSize == 4 && type->isSigned; }

Op integerOp(BinaryOp op, TypeRef type) {
  switch (op) {
  case BinaryOp::add: return isInt(type) ? Op::addInt : Op::add;
  case BinaryOp::subtract: return isInt(type) ? Op::subtractInt : Op::subtract;
  case BinaryOp::multiply: return isInt(type) ? Op::multiplyInt : Op::multiply;
  case BinaryOp::divide: return type->isSigned ? Op::divideSigned : Op::divideUnsigned;
  case BinaryOp::remainder: return type->isSigned ? Op::remainderSigned : Op::remainderUnsigned;
  case BinaryOp::shiftLeft: return Op::shiftLeft;
  case BinaryOp::shiftRight: return type->isSigned ? Op::shiftRightSigned : Op::shiftRightUnsigned;
  case BinaryOp::bitAnd: return Op::bitAnd;
  case BinaryOp::bitXor: return Op::bitXor;
  default: return Op::bitOr;
  }
}

Op realOp(BinaryOp op) {
  switch (op) {
  case BinaryOp::add: return Op::addReal;
  case BinaryOp::subtract: return Op::subtractReal;
  case BinaryOp::multiply: return Op::multiplyReal;
  case BinaryOp::divide: return Op::divideReal;
  case BinaryOp::less:
  case BinaryOp::greater: return Op::lessReal;
  case BinaryOp::lessOrEqual:
  case BinaryOp::greaterOrEqual: return Op::lessOrEqualReal;
  default: return Op::equalReal;
  }
}

/// Whether the 64-bit result can lie outside a narrower type that both operands are in.
bool canOverflow(Op op) {
  return op == Op::add || op == Op::subtract || op == Op::multiply || op == Op::shiftLeft || op == Op::divideSigned ||
         op == Op::addImmediate || op == Op::multiplyImmediate || op == Op::shiftLeftImmediate;
}

bool isReversed(BinaryOp op) { return op == BinaryOp::greater || op == BinaryOp::greaterOrEqual; }

const sema::BinaryExpr* asIntegerComparison(const Expr& expr) {
  const auto* binary = expr.tryAs<sema::BinaryExpr>();
  return binary && sema::isComparison(binary->op) && !binary->left->type->is(TypeKind::real) ? binary : nullptr;
}

/// A constant that still fits an instruction when negated or raised by one.
std::optional<i32> asImmediate(const Expr& expr) {
  const auto* constant = expr.tryAs<sema::IntegerExpr>();
  constexpr i64 bound = 0x7fffffff;
  if (!constant || constant->value >= bound || constant->value <= -bound) return std::nullopt;
  return static_cast<i32>(constant->value);
}

/// The `index * size` of `pointer + index * size`.
const sema::BinaryExpr* asScaledAddend(const sema::BinaryExpr& sum) {
  const auto* product = sum.right->tryAs<sema::BinaryExpr>();
  const bool isScaled = sum.op == BinaryOp::add && byteCount(sum.type) == 8 && product &&
                        product->op == BinaryOp::multiply && byteCount(product->type) == 8 &&
                        asImmediate(*product->right);
  return isScaled ? product : nullptr;
}

/// Whether a register's sign bit, for a value of this type, means a negative number.
bool fitsSigned(TypeRef type) { return type->isSigned || byteCount(type) < 8; }

void jumpOnComparand(Builder& builder, BinaryOp op, bool sense, Label target, Register left, i32 comparand) {
  if (op == BinaryOp::equal || op == BinaryOp::notEqual)
    return builder.jumpComparing(
        target, (op == BinaryOp::equal) == sense ? Op::jumpIfEqualImmediate : Op::jumpIfNotEqualImmediate, left,
        comparand);
  // a <= k is a < k + 1, and a > k is its opposite.
  if (op == BinaryOp::lessOrEqual || op == BinaryOp::greater) comparand++;
  builder.jumpComparing(target, isReversed(op) == sense ? Op::jumpIfNotLessImmediate : Op::jumpIfLessImmediate, left,
                        comparand);
}

void jumpOnComparison(Builder& builder, const sema::BinaryExpr& comparison, bool sense, Label target, Register left,
                      Register right) {
  const BinaryOp op = comparison.op;
  if (op == BinaryOp::equal || op == BinaryOp::notEqual)
    return builder.jump(target, (op == BinaryOp::equal) == sense ? Op::jumpIfEqual : Op::jumpIfNotEqual, left, right);
  // a > b is b < a, and !(a < b) is b <= a.
  if (isReversed(op) == sense) std::swap(left, right);
  const bool isStrict = (op == BinaryOp::less || op == BinaryOp::greater) == sense;
  const Op whenSigned = isStrict ? Op::jumpIfLessSigned : Op::jumpIfLessOrEqualSigned;
  const Op whenUnsigned = isStrict ? Op::jumpIfLessUnsigned : Op::jumpIfLessOrEqualUnsigned;
  builder.jump(target, comparison.left->type->isSigned ? whenSigned : whenUnsigned, left, right);
}

} // namespace

void Emitter::emitConversion(const sema::ConvertExpr& conversion, Register to) {
  TypeRef from = conversion.operand->type;
  TypeRef type = conversion.type;
  if (type->is(TypeKind::voidType)) return discard(*conversion.operand);
  Register source = value(*conversion.operand);
  if (!from->is(TypeKind::real) && !type->is(TypeKind::real))
    return type->isBool() ? builder_.emit(Op::isNonZero, to, source) : normalize(builder_, to, source, type);
  if (type->isBool()) {
    builder_.emit(Op::equalReal, to, source, builder_.integer(0));
    return builder_.emit(Op::isZero, to, to);
  }
  if (!type->is(TypeKind::real)) {
    const bool isSigned = type->isSigned || type->scalarSize < 4;
    builder_.emit(isSigned ? Op::realToSigned : Op::realToUnsigned, to, source, 0, type->scalarSize == 8 ? 64 : 32);
    return normalize(builder_, to, to, type);
  }
  if (!from->is(TypeKind::real)) {
    builder_.emit(from->isSigned ? Op::signedToReal : Op::unsignedToReal, to, source);
    source = to;
  }
  if (type->scalarSize == 4) builder_.emit(Op::roundToFloat, to, source);
}

void Emitter::emitUnary(const sema::UnaryExpr& unary, Register to) {
  const Register operand = value(*unary.operand);
  if (unary.op == UnaryOp::logicalNot) return builder_.emit(Op::isZero, to, operand);
  if (unary.type->is(TypeKind::real)) return builder_.emit(Op::negateReal, to, operand);
  builder_.emit(Op::subtract, to, builder_.integer(unary.op == UnaryOp::minus ? 0 : -1), operand);
  normalize(builder_, to, to, unary.type);
}

bool Emitter::emitWithImmediate(const sema::BinaryExpr& binary, Register to) {
  const std::optional<i32> constant = asImmediate(*binary.right);
  if (!constant) return false;
  const bool isShift = binary.op == BinaryOp::shiftLeft || binary.op == BinaryOp::shiftRight;
  Op op = isInt(binary.type) ? Op::addImmediateInt : Op::addImmediate;
  if (binary.op == BinaryOp::multiply)
    op = Op::multiplyImmediate;
  else if ((binary.op == BinaryOp::divide || binary.op == BinaryOp::remainder) && *constant > 0 &&
           fitsSigned(binary.type))
    op = binary.op == BinaryOp::divide ? Op::divideImmediate : Op::remainderImmediate;
  else if (binary.op == BinaryOp::bitAnd)
    op = Op::andImmediate;
  else if (isShift && (binary.op == BinaryOp::shiftLeft || fitsSigned(binary.type)))
    op = binary.op == BinaryOp::shiftLeft ? Op::shiftLeftImmediate : Op::shiftRightImmediate;
  else if (binary.op != BinaryOp::add && binary.op != BinaryOp::subtract)
    return false;
  i64 immediate = binary.op == BinaryOp::subtract ? -*constant : *constant;
  if (isShift) immediate &= byteCount(binary.type) * 8 - 1;
  builder_.emit(op, to, value(*binary.left), 0, static_cast<i32>(immediate));
  if (canOverflow(op)) normalize(builder_, to, to, binary.type);
  return true;
}

void Emitter::emitBinary(const sema::BinaryExpr& binary, Register to) {
  if (asIntegerComparison(binary)) return emitTruthValue(binary, to);
  if (emitWithImmediate(binary, to)) return;
  Register left = value(*binary.left);
  if (const sema::BinaryExpr* scaled = asScaledAddend(binary))
    return builder_.emit(Op::addScaled, to, left, value(*scaled->left), *asImmediate(*scaled->right));
  Register right = value(*binary.right);
  if (!binary.left->type->is(TypeKind::real)) {
    const Op op = integerOp(binary.op, binary.type);
    builder_.emit(op, to, left, right, byteCount(binary.type) * 8 - 1);
    if (canOverflow(op)) normalize(builder_, to, to, binary.type);
    return;
  }
  if (isReversed(binary.op)) std::swap(left, right);
  builder_.emit(realOp(binary.op), to, left, right);
  if (binary.op == BinaryOp::notEqual) builder_.emit(Op::isZero, to, to);
  if (binary.type->builtin == sema::Builtin::floatType) builder_.emit(Op::roundToFloat, to, to);
}

void Emitter::emitTruthValue(const Expr& condition, Register to) {
  const Label whenFalse = builder_.newLabel();
  const Label done = builder_.newLabel();
  branch(condition, false, whenFalse);
  builder_.loadInteger(to, 1);
  builder_.jump(done);
  builder_.place(whenFalse);
  builder_.loadInteger(to, 0);
  builder_.place(done);
}

void Emitter::branch(const Expr& condition, bool sense, Label target, bool closesScope) {
  const ScratchScope scope(builder_);
  if (const auto* unary = condition.tryAs<sema::UnaryExpr>(); unary && unary->op == UnaryOp::logicalNot)
    return branch(*unary->operand, !sense, target, closesScope);
  if (const auto* logical = condition.tryAs<sema::LogicalExpr>(); logical && !closesScope) {
    const ScopedValue branching(branchStart_, branchStart_.value_or(builder_.position()));
    const Label skip = builder_.newLabel();
    branch(*logical->left, !logical->isAnd, logical->isAnd == sense ? skip : target);
    branch(*logical->right, sense, target);
    return builder_.place(skip);
  }
  const sema::BinaryExpr* comparison = asIntegerComparison(condition);
  const bool ignoresSign = comparison && (comparison->op >= BinaryOp::equal || fitsSigned(comparison->left->type));
  const std::optional<i32> comparand = ignoresSign ? asImmediate(*comparison->right) : std::nullopt;

  const Register left = value(comparison ? *comparison->left : condition);
  const Register right = comparison && !comparand ? value(*comparison->right) : left;
  if (closesScope) closeScope();
  if (comparand)
    jumpOnComparand(builder_, comparison->op, sense, target, left, *comparand);
  else if (comparison)
    jumpOnComparison(builder_, *comparison, sense, target, left, right);
  else
    builder_.jump(target, sense ? Op::jumpIfNonZero : Op::jumpIfZero, left);
}

void Emitter::branchOnFullExpression(const Expr& condition, bool sense, Label target) {
  if (!condition.isPlain) openScope();
  branch(condition, sense, target, !condition.isPlain);
}

} // namespace lens::codegen
