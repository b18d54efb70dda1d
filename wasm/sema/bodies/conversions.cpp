// C's implicit conversions and casts, and ARC's rules for them.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;
using Action = OwnershipExpr::Action;

bool isVoidPointer(TypeRef type) { return type->is(TypeKind::pointer) && type->inner->is(TypeKind::voidType); }

bool haveSameRepresentation(TypeRef first, TypeRef second) {
  return first->kind == second->kind && (first->isPointerLike() || first->builtin == second->builtin);
}

const Expr* withoutConversions(const Expr* expr) {
  while (const auto* conversion = expr->tryAs<ConvertExpr>()) expr = conversion->operand;
  return expr;
}

bool isSymbol(const Expr& expr, SymbolKind kind) {
  return expr.kind == ExprKind::symbol && expr.as<SymbolExpr>().symbol.kind == kind;
}

/// Whether ARC lets the value cross between objects and C pointers without being told who owns it.
bool mayCrossUnbridged(const Expr& value, TypeRef type) {
  if (value.type->isRetainable() == type->isRetainable()) return true;
  if (value.type->isRetainable() && !type->is(TypeKind::pointer) && !type->is(TypeKind::selector)) return true;
  const Expr& source = *withoutConversions(&value);
  return isNullConstant(source) || isSymbol(source, SymbolKind::objcString);
}

void rejectBareCString(Unit& unit, const Expr& value, TypeRef type) {
  if (!type->is(TypeKind::object) || !isSymbol(value, SymbolKind::cString)) return;
  Diagnostic& report = unit.diagnostics.report(cStringAsObject, value.range);
  if (unit.sources.text(value.range).starts_with('"'))
    report.fix(addAtSignFix, {{{value.range.begin, value.range.begin}, "@"}});
  abandon(unit);
}

bool areCompatiblePointers(TypeRef from, TypeRef to) {
  if (isVoidPointer(from) || isVoidPointer(to)) return true;
  if (from->is(TypeKind::object) && to->is(TypeKind::object)) {
    if (!from->interface || !to->interface || from->interface->isAssumed) return true;
    const bool isKindOf = (from->qualifiers & syntax::qualifier::kindOf) != 0;
    return inheritsFrom(from->interface, to->interface) || (isKindOf && inheritsFrom(to->interface, from->interface));
  }
  if (from->isRetainable() && to->isRetainable()) return true;
  if (from->kind != to->kind) return false;
  if (!from->is(TypeKind::pointer)) return true;
  TypeRef first = from->inner;
  TypeRef second = to->inner;
  if (first->is(TypeKind::unknown) || second->is(TypeKind::unknown)) return true;
  if (first->is(TypeKind::integer) && second->is(TypeKind::integer)) return first->scalarSize == second->scalarSize;
  return (first->isRetainable() && second->isRetainable()) || sameType(first, second);
}

bool arePassedAlike(TypeRef first, TypeRef second) {
  if (first->is(TypeKind::unknown) || second->is(TypeKind::unknown)) return true;
  if (first->isPointerLike() && second->isPointerLike()) return true;
  return first->kind == second->kind && sizeOf(first) == sizeOf(second);
}

bool areCalledAlike(TypeRef block, TypeRef wanted) {
  return arePassedAlike(block->inner, wanted->inner) &&
         (!wanted->hasPrototype || !block->hasPrototype ||
          std::ranges::equal(block->arguments, wanted->arguments, arePassedAlike));
}

/// Under ARC, a block that becomes an object is copied off the stack.
const Expr* convertPointer(Unit& unit, const Expr* value, TypeRef type) {
  if (unit.arc && value->type->is(TypeKind::block) && type->is(TypeKind::object) && !isConstant(*value))
    return makeExpr<OwnershipExpr>(unit, type, value->range, Action::copyBlock, value);
  return makeConversion(unit, value, type);
}

const Expr* assignPointer(Unit& unit, const Expr* value, TypeRef type) {
  TypeRef from = value->type;
  rejectBareCString(unit, *value, type);
  if (unit.arc && !mayCrossUnbridged(*value, type)) fail(unit, needsBridge, value->range, {spell(from), spell(type)});
  if (from->is(TypeKind::block) && type->is(TypeKind::block) && !areCalledAlike(from->inner, type->inner))
    fail(unit, cannotConvert, value->range, {spell(from), spell(type)});
  if (!areCompatiblePointers(from, type))
    unit.diagnostics.report(incompatiblePointers, value->range, {spell(from), spell(type)});
  return haveSameRepresentation(from, type) ? value : convertPointer(unit, value, type);
}

const Expr* castWithBridge(Unit& unit, const syntax::CastExpr& cast, const Expr* value, TypeRef type) {
  TypeRef from = value->type;
  const bool toObject = from->is(TypeKind::pointer) && type->isRetainable();
  const bool fromObject = from->isRetainable() && type->is(TypeKind::pointer);
  if (cast.bridge == syntax::Bridge::transfer && toObject)
    return makeExpr<OwnershipExpr>(unit, type, cast.range, Action::takeOver, value);
  if (cast.bridge == syntax::Bridge::retained && fromObject)
    return makeExpr<OwnershipExpr>(unit, type, cast.range, Action::giveAway, value);
  if (cast.bridge != syntax::Bridge::plain || (!toObject && !fromObject))
    fail(unit, invalidBridge, cast.range, {spell(from), spell(type)});
  return makeConversion(unit, value, type);
}

void rejectUnbridgedCast(Unit& unit, const syntax::CastExpr& cast, const Expr& value, TypeRef type) {
  const bool fromInteger = value.type->is(TypeKind::integer);
  Diagnostic& report =
      unit.diagnostics.report(fromInteger ? cannotConvert : needsBridge, cast.range, {spell(value.type), spell(type)});
  const SourceLoc inside = cast.range.begin + 1;
  if (!fromInteger && unit.sources.text(cast.range).starts_with('('))
    report.fix(addBridgeFix, {{{inside, inside}, "__bridge "}});
  abandon(unit);
}

} // namespace

bool isNullConstant(const Expr& expr) {
  return expr.kind == ExprKind::integer && expr.as<IntegerExpr>().value == 0 &&
         (expr.type->is(TypeKind::integer) || isVoidPointer(expr.type));
}

void requireKnown(Unit& unit, TypeRef type, SourceRange range) {
  if (type->is(TypeKind::unknown) || (type->is(TypeKind::integer) && type->scalarSize > 8))
    fail(unit, typeNotModelled, range, {spell(type)});
}

const Expr* promote(Unit& unit, const Expr* value) {
  const bool isNarrow = value->type->is(TypeKind::integer) && value->type->scalarSize < 4;
  return isNarrow ? makeConversion(unit, value, unit.builtin(Builtin::signedInt)) : value;
}

TypeRef commonArithmeticType(Unit& unit, TypeRef first, TypeRef second) {
  // Builtin lists the types by rank, each signed one before its unsigned twin.
  if (first->builtin < second->builtin) std::swap(first, second);
  if (first->builtin <= Builtin::signedInt) return unit.builtin(Builtin::signedInt);
  if (first->builtin == Builtin::signedLongLong && second->builtin == Builtin::unsignedLong)
    return unit.builtin(Builtin::unsignedLongLong);
  return unit.builtin(first->builtin);
}

const Expr* toCondition(Unit& unit, const Expr* value) {
  if (!value->type->isScalar()) fail(unit, notACondition, value->range, {spell(value->type)});
  const bool needsConversion = value->type->is(TypeKind::real) || value->kind == ExprKind::symbol;
  return needsConversion ? makeConversion(unit, value, unit.builtin(Builtin::boolType)) : value;
}

const Expr* convertTo(Unit& unit, const Expr* value, TypeRef type) {
  TypeRef from = value->type;
  requireKnown(unit, type, value->range);
  if (from->isArithmetic() && type->isArithmetic())
    return haveSameRepresentation(from, type) ? value : makeConversion(unit, value, type);
  if (from->is(TypeKind::record) && sameType(from, type)) return value;
  if (type->isPointerLike() && isNullConstant(*value)) return makeInteger(unit, type, 0, value->range);
  if (from->isPointerLike() && type->isPointerLike()) return assignPointer(unit, value, type);
  if (from->isPointerLike() && type->isBool()) return makeConversion(unit, value, type);
  const bool mixes =
      (from->isPointerLike() && type->is(TypeKind::integer)) || (from->is(TypeKind::integer) && type->isPointerLike());
  fail(unit, mixes ? integerPointerMix : cannotConvert, value->range, {spell(from), spell(type)});
}

const Expr* checkCast(Unit& unit, const syntax::CastExpr& cast) {
  TypeRef type = unqualified(unit, unit.resolve(*cast.type, TypeUse::typeName));
  const Expr* value = checkValue(unit, *cast.operand);
  TypeRef from = value->type;
  requireKnown(unit, type, cast.range);
  if (type->is(TypeKind::voidType)) return makeConversion(unit, value, type);
  if (!type->isScalar() || !from->isScalar()) return convertTo(unit, value, type);
  if ((from->is(TypeKind::real) && type->isPointerLike()) || (from->isPointerLike() && type->is(TypeKind::real)))
    fail(unit, cannotConvert, cast.range, {spell(from), spell(type)});
  if (unit.arc && cast.bridge != syntax::Bridge::none) return castWithBridge(unit, cast, value, type);
  if (unit.arc && !mayCrossUnbridged(*value, type)) rejectUnbridgedCast(unit, cast, *value, type);
  return convertPointer(unit, value, type);
}

} // namespace lens::sema
