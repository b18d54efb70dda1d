#include "sema/bodies/checker.hpp"

#include <cmath>

namespace lens::sema {
namespace {

i64 normalize(TypeRef type, i64 value) {
  if (!type->is(TypeKind::integer) || type->scalarSize >= 8) return value;
  const int spare = 64 - type->scalarSize * 8;
  const u64 high = static_cast<u64>(value) << spare;
  return type->isSigned ? static_cast<i64>(high) >> spare : static_cast<i64>(high >> spare);
}

template <class Number> bool compare(BinaryOp op, Number left, Number right) {
  switch (op) {
  case BinaryOp::less: return left < right;
  case BinaryOp::greater: return left > right;
  case BinaryOp::lessOrEqual: return left <= right;
  case BinaryOp::greaterOrEqual: return left >= right;
  case BinaryOp::equal: return left == right;
  default: return left != right;
  }
}

/// Nothing where the result is the machine's business, as for a division by zero.
std::optional<u64> foldIntegers(BinaryOp op, TypeRef type, i64 left, i64 right) {
  const auto a = static_cast<u64>(left);
  const auto b = static_cast<u64>(right);
  if (isComparison(op)) return type->isSigned ? compare(op, left, right) : compare(op, a, b);
  switch (op) {
  case BinaryOp::add: return a + b;
  case BinaryOp::subtract: return a - b;
  case BinaryOp::multiply: return a * b;
  case BinaryOp::bitAnd: return a & b;
  case BinaryOp::bitOr: return a | b;
  case BinaryOp::bitXor: return a ^ b;
  case BinaryOp::shiftLeft: return a << (b % (sizeOf(type) * 8));
  case BinaryOp::shiftRight: {
    const u64 count = b % (sizeOf(type) * 8);
    return type->isSigned ? static_cast<u64>(left >> count) : a >> count;
  }
  default: break;
  }
  if (b == 0) return std::nullopt;
  const bool isDivision = op == BinaryOp::divide;
  if (!type->isSigned) return isDivision ? a / b : a % b;
  if (right == -1) return isDivision ? 0 - a : 0;
  return isDivision ? left / right : left % right;
}

double foldReals(BinaryOp op, double left, double right) {
  switch (op) {
  case BinaryOp::add: return left + right;
  case BinaryOp::subtract: return left - right;
  case BinaryOp::multiply: return left * right;
  default: return left / right;
  }
}

const Expr* moveSymbol(Unit& unit, const SymbolExpr& symbol, u64 distance, TypeRef type) {
  const auto offset = static_cast<i64>(static_cast<u64>(symbol.offset) + distance);
  return markPlain(makeExpr<SymbolExpr>(unit, type, symbol.range, symbol.symbol, offset));
}

const Expr* foldConversion(Unit& unit, const Expr& operand, TypeRef type) {
  if (const auto* integer = operand.tryAs<IntegerExpr>()) {
    if (!type->is(TypeKind::real)) return makeInteger(unit, type, integer->value, operand.range);
    const double value = operand.type->isSigned ? static_cast<double>(integer->value)
                                                : static_cast<double>(static_cast<u64>(integer->value));
    return makeReal(unit, type, value, operand.range);
  }
  if (const auto* real = operand.tryAs<RealExpr>()) {
    if (type->is(TypeKind::real)) return makeReal(unit, type, real->value, operand.range);
    if (type->isBool()) return makeInteger(unit, type, real->value != 0, operand.range);
    if (std::abs(real->value) < 0x1p63) return makeInteger(unit, type, static_cast<i64>(real->value), operand.range);
  }
  if (const auto* symbol = operand.tryAs<SymbolExpr>()) {
    if (type->isBool()) return makeInteger(unit, type, 1, operand.range);
    if (!type->is(TypeKind::real) && sizeOf(type) == 8) return moveSymbol(unit, *symbol, 0, type);
  }
  return nullptr;
}

} // namespace

const Expr* makeInteger(Unit& unit, TypeRef type, i64 value, SourceRange range) {
  return markPlain(makeExpr<IntegerExpr>(unit, type, range, type->isBool() ? i64{value != 0} : normalize(type, value)));
}

const Expr* makeReal(Unit& unit, TypeRef type, double value, SourceRange range) {
  const double rounded = type->builtin == Builtin::floatType ? static_cast<float>(value) : value;
  return markPlain(makeExpr<RealExpr>(unit, type, range, rounded));
}

const SymbolExpr* makeSymbol(Unit& unit, TypeRef type, SymbolKind kind, Name name, bool isSystem, SourceRange range) {
  return markPlain(makeExpr<SymbolExpr>(unit, type, range, Symbol{kind, isSystem, name, range.begin}));
}

const Expr* makeConversion(Unit& unit, const Expr* operand, TypeRef type) {
  if (operand->type == type) return operand;
  if (!type->is(TypeKind::voidType))
    if (const Expr* folded = foldConversion(unit, *operand, type)) return folded;
  return markPlain(makeExpr<ConvertExpr>(unit, type, operand->range, operand), operand->isPlain);
}

const Expr* makeUnary(Unit& unit, UnaryOp op, const Expr* operand, TypeRef type, SourceRange range) {
  if (const auto* real = operand->tryAs<RealExpr>()) return makeReal(unit, type, -real->value, range);
  const auto* integer = operand->tryAs<IntegerExpr>();
  if (!integer) return markPlain(makeExpr<UnaryExpr>(unit, type, range, op, operand), operand->isPlain);
  const auto bits = static_cast<u64>(integer->value);
  if (op == UnaryOp::logicalNot) return makeInteger(unit, type, bits == 0, range);
  return makeInteger(unit, type, static_cast<i64>(op == UnaryOp::minus ? 0 - bits : ~bits), range);
}

const Expr* makeBinary(Unit& unit, BinaryOp op, const Expr* left, const Expr* right, TypeRef type, SourceRange range) {
  if (const auto* second = right->tryAs<IntegerExpr>()) {
    if (const auto* first = left->tryAs<IntegerExpr>())
      if (const auto folded = foldIntegers(op, left->type, first->value, second->value))
        return makeInteger(unit, type, static_cast<i64>(*folded), range);
    const auto distance = static_cast<u64>(second->value);
    if (const auto* symbol = left->tryAs<SymbolExpr>(); symbol && (op == BinaryOp::add || op == BinaryOp::subtract))
      return moveSymbol(unit, *symbol, op == BinaryOp::add ? distance : 0 - distance, type);
  }
  if (left->kind == ExprKind::real && right->kind == ExprKind::real) {
    const double first = left->as<RealExpr>().value;
    const double second = right->as<RealExpr>().value;
    return isComparison(op) ? makeInteger(unit, type, compare(op, first, second), range)
                            : makeReal(unit, type, foldReals(op, first, second), range);
  }
  return markPlain(makeExpr<BinaryExpr>(unit, type, range, op, left, right), left->isPlain && right->isPlain);
}

bool isConstant(const Expr& expr) {
  switch (expr.kind) {
  case ExprKind::integer:
  case ExprKind::real:
  case ExprKind::symbol: return true;
  case ExprKind::block: return expr.as<BlockExpr>().function->captures.empty();
  case ExprKind::convert: {
    const Expr& operand = *expr.as<ConvertExpr>().operand;
    return expr.type->isPointerLike() && operand.type->isPointerLike() && isConstant(operand);
  }
  case ExprKind::initializer:
    return std::ranges::all_of(expr.as<InitializerExpr>().items,
                               [](const InitializerItem& item) { return isConstant(*item.value); });
  default: return false;
  }
}

} // namespace lens::sema
