// Lvalues: finding them, reading them, and whether they may be written.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;
using Base = PlaceExpr::Base;

bool isCaptured(const Unit& unit, const Variable& variable) {
  return variable.kind == Variable::Kind::local && variable.owner != &unit.code->body->function;
}

void capture(Unit& unit, const PlaceExpr& place) {
  if (place.base != Base::local || unit.code->isUnevaluated || !isCaptured(unit, *place.variable)) return;
  const Variable* variable = place.variable;
  if (variable->type->is(TypeKind::array) && !unit.code->body->function.isProbe)
    fail(unit, cannotCaptureArray, place.range, {variable->name});
  for (BodyState* body = unit.code->body; body && &body->function != variable->owner; body = body->outer) {
    if (!body->captured.insert(variable).second) return;
    body->function.captures.push_back(variable);
    body->function.firstUses.push_back(place.range);
  }
}

/// Looks through anonymous structs and unions, adding up their offsets.
const Field* findField(const Record& record, Name name, i64& offset) {
  for (const Field& field : record.fields) {
    const bool isAnonymous = !field.name && field.type->is(TypeKind::record);
    const Field* found = isAnonymous ? findField(*field.type->record, name, offset) : nullptr;
    if (field.name == name) found = &field;
    if (!found) continue;
    offset += field.offset;
    return found;
  }
  return nullptr;
}

/// The SDK's types never change, so a struct that it only names, and that the user defines, is found by its tag.
TypeRef completed(const Unit& unit, TypeRef type) {
  if (!type->is(TypeKind::record) || type->record->isComplete || !type->record->name) return type;
  const Entity* own = unit.declared->scopes.find(type->record->name, Scopes::Space::tag);
  return own && own->type->is(TypeKind::record) ? own->type : type;
}

/// clang treats a const variable with a constant initializer as that constant.
const Expr* constantValueOf(Unit& unit, const PlaceExpr& place) {
  const Variable* variable = place.variable;
  if (!variable || !variable->initializer || place.type != variable->type) return nullptr;
  // A global with no name is a compound literal.
  if (!place.type->isConst() && variable->name) return nullptr;
  if ((place.type->qualifiers & syntax::qualifier::isVolatile) != 0) return nullptr;
  const Expr& value = *variable->initializer;
  switch (value.kind) {
  case ExprKind::integer: return makeInteger(unit, place.type, value.as<IntegerExpr>().value, place.range);
  case ExprKind::real: return makeReal(unit, place.type, value.as<RealExpr>().value, place.range);
  case ExprKind::symbol: {
    // A block does capture a local pointer, even a constant one.
    if (variable->kind == Variable::Kind::local) return nullptr;
    auto* symbol = unit.arena.make<SymbolExpr>(value.as<SymbolExpr>());
    symbol->type = place.type;
    symbol->range = place.range;
    return symbol;
  }
  case ExprKind::initializer: return unit.code->isStaticInitializer ? &value : nullptr;
  default: return nullptr;
  }
}

const Expr* load(Unit& unit, const PlaceExpr& place) {
  requireKnown(unit, place.type, place.range);
  if (const Expr* constant = constantValueOf(unit, place)) return constant;
  if (place.type->is(TypeKind::voidType) && place.operand) return makeConversion(unit, place.operand, place.type);
  if (!isComplete(place.type) || place.type->is(TypeKind::interface))
    fail(unit, incompleteValueType, place.range, {spell(place.type)});
  const bool isWholeLiteral = place.base == Base::compoundLiteral && place.type == place.operand->type;
  if (isWholeLiteral) return place.operand;

  capture(unit, place);
  const bool fitsInt = place.bitField && place.bitField->bitWidth < 32;
  const bool makesTemporary = place.type->ownership == Ownership::weak;
  return markPlain(
      makeExpr<LoadExpr>(unit, fitsInt ? unit.builtin(Builtin::signedInt) : place.type, place.range, &place),
      place.isPlain && !makesTemporary);
}

} // namespace

const PlaceExpr* placeOf(Unit& unit, Variable& variable, SourceRange range) {
  if (variable.kind == Variable::Kind::local) {
    variable.isUsed = true;
    return markPlain(makeExpr<PlaceExpr>(unit, variable.type, range, Base::local, nullptr, &variable));
  }
  const SymbolKind kind = variable.kind == Variable::Kind::function ? SymbolKind::function : SymbolKind::data;
  const Expr* address =
      makeSymbol(unit, unit.builtin(Builtin::unsignedLong), kind, variable.symbol, variable.isSystem, range);
  return markPlain(makeExpr<PlaceExpr>(unit, variable.type, range, Base::pointer, address, &variable));
}

const PlaceExpr* placeAt(Unit& unit, const Expr* pointer, SourceRange range) {
  if (!pointer->type->is(TypeKind::pointer)) fail(unit, notAPointer, range, {spell(pointer->type)});
  return markPlain(makeExpr<PlaceExpr>(unit, completed(unit, pointer->type->inner), range, Base::pointer, pointer),
                   pointer->isPlain);
}

const PlaceExpr* placeOfIvar(Unit& unit, const Expr* object, const Ivar& ivar, SourceRange range) {
  const Implementation* within = unit.code->body ? unit.code->body->within : nullptr;
  const Interface* user = within ? within->interface : nullptr;
  if (unit.code->isDebugging) user = ivar.owner;
  if (ivar.access == syntax::Access::isPrivate && user != ivar.owner)
    fail(unit, ivarIsPrivate, range, {ivar.name, ivar.owner->name});
  if (ivar.access == syntax::Access::isProtected && !inheritsFrom(user, ivar.owner))
    fail(unit, ivarIsProtected, range, {ivar.name, ivar.owner->name});
  const Field* bitField = ivar.isBitField ? &ivar : nullptr;
  TypeRef type = unit.substitute(ivar.type, object->type, ivar.owner);
  if (type->isRetainable()) type = withOwnership(unit, type, ivar.type->ownership);
  return markPlain(makeExpr<PlaceExpr>(unit, type, range, Base::ivar, object, nullptr, &ivar, bitField),
                   object->isPlain);
}

const PlaceExpr* placeOfField(Unit& unit, const PlaceExpr& record, syntax::Identifier name, SourceRange range) {
  requireKnown(unit, record.type, record.range);
  if (!record.type->is(TypeKind::record))
    fail(unit, record.type->is(TypeKind::pointer) ? memberNeedsArrow : notARecord, range, {spell(record.type)});
  if (!isComplete(record.type)) fail(unit, incompleteValueType, range, {spell(record.type)});
  auto* place = unit.arena.make<PlaceExpr>(record);
  const Field* field = findField(*record.type->record, name.name, place->offset);
  if (!field) fail(unit, noSuchField, name.range, {name.name, spell(record.type)});
  place->range = range;
  place->type = field->type;
  place->bitField = field->isBitField ? field : nullptr;
  if (record.type->isConst()) {
    Type constant = *field->type;
    constant.qualifiers |= syntax::qualifier::isConst;
    place->type = unit.make(constant);
  }
  return place;
}

const PlaceExpr* placeOfTemporary(Unit& unit, const Expr* value, Base base) {
  return makeExpr<PlaceExpr>(unit, value->type, value->range, base, value);
}

const Expr* addressOf(Unit& unit, const PlaceExpr& place, TypeRef pointerType, SourceRange range) {
  if (place.bitField) fail(unit, noAddress, range);
  if (place.base == Base::pointer) {
    const Expr* pointer = makeConversion(unit, place.operand, pointerType);
    if (place.offset == 0) return pointer;
    const Expr* offset = makeInteger(unit, unit.builtin(Builtin::signedLong), place.offset, range);
    return makeBinary(unit, BinaryOp::add, pointer, offset, pointerType, range);
  }
  capture(unit, place);
  if (place.base == Base::local && !unit.code->isUnevaluated) {
    place.variable->isAddressTaken = true;
    place.variable->owner->exposesFrame |= place.type->is(TypeKind::object);
  }
  return markPlain(makeExpr<AddressExpr>(unit, pointerType, range, &place), place.isPlain);
}

const Expr* toValue(Unit& unit, const Expr* expr) {
  if (const auto* accessor = expr->tryAs<AccessorExpr>()) return callGetter(unit, *accessor);
  const auto* place = expr->tryAs<PlaceExpr>();
  if (!place) return expr;
  if (place->type->is(TypeKind::array)) return addressOf(unit, *place, unit.pointerTo(place->type->inner), expr->range);
  if (place->type->is(TypeKind::function)) return addressOf(unit, *place, unit.pointerTo(place->type), expr->range);
  return load(unit, *place);
}

const PlaceExpr& requireAssignable(Unit& unit, const Expr* expr) {
  const auto* place = expr->tryAs<PlaceExpr>();
  if (!place || place->base == Base::temporary) fail(unit, notAssignable, expr->range);
  requireKnown(unit, place->type, place->range);
  if (!place->type->isScalar() && !place->type->is(TypeKind::record)) fail(unit, notAssignable, expr->range);
  if (place->type->isConst()) fail(unit, assignToConst, expr->range, {spell(place->type)});
  if (place->base != Base::local) return *place;

  const Variable& variable = *place->variable;
  if (variable.isBorrowed)
    fail(unit, &variable == unit.code->body->self ? assignToSelf : assignToElement, expr->range, {variable.name});
  if (isCaptured(unit, variable) && !variable.isByref && !unit.code->body->function.isProbe) {
    unit.diagnostics.report(assignToCapture, expr->range, {variable.name}).note(earlierDeclaration, variable.range);
    abandon(unit);
  }
  capture(unit, *place);
  return *place;
}

} // namespace lens::sema
