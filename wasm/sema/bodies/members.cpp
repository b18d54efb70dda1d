// `.`, `->` and `[]`: struct members, ivars, properties and object subscripts.
#include "sema/bodies/checker.hpp"
#include "support/selectors.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

Name setterFor(Unit& unit, Name property) { return unit.names.intern(defaultSetterOf(property.text())); }

const Expr* makePropertyAccessor(Unit& unit, Receiver receiver, const syntax::MemberExpr& member) {
  // In a method, clang takes any Class before a dot, as in `self.class.shared`, to be the method's own.
  if (const BodyState* body = unit.code->body; receiver.isClass && !receiver.interface && body && body->method)
    receiver.interface = body->within->interface;
  const syntax::Identifier name = member.member;
  const List<const Protocol*> protocols = receiver.value->type->protocols;
  if (const Property* property = unit.findProperty(receiver.interface, protocols, name.name, receiver.isClass))
    return makeExpr<AccessorExpr>(unit, property->type, member.range, receiver, nullptr, property, name,
                                  property->getter, property->setter ? property->setter : setterFor(unit, name.name));

  // Any method of the right shape serves, but not one that only `id` would allow.
  const auto find = [&](Name selector) {
    const bool isKnownClass = receiver.interface || !protocols.empty();
    return isKnownClass ? findMethod(unit, receiver, selector) : nullptr;
  };
  const Name setter = setterFor(unit, name.name);
  const Method* getter = find(name.name);
  if (!getter && !find(setter)) {
    reportMissingMember(unit, receiver, name, noSuchProperty);
    abandon(unit);
  }
  rejectManualOwnership(unit, name);
  return makeExpr<AccessorExpr>(unit, getter ? getter->type->inner : unit.builtin(Builtin::voidType), member.range,
                                receiver, nullptr, nullptr, name, name.name, setter);
}

bool namesClassOrSuper(const Unit& unit, const syntax::Expr& expr) {
  const auto* name = expr.tryAs<syntax::NameExpr>();
  if (!name) return false;
  const Entity::Kind kind = unit.lookUp(name->name).kind;
  return kind == Entity::Kind::interface || kind == Entity::Kind::typeAlias || name->name.text() == "super";
}

const Expr* checkArrow(Unit& unit, const Expr* base, const syntax::MemberExpr& member) {
  if (!base->type->is(TypeKind::object))
    return placeOfField(unit, *placeAt(unit, base, base->range), member.member, member.range);
  const Ivar* ivar = base->type->interface ? unit.findIvar(base->type->interface, member.member.name) : nullptr;
  if (!ivar)
    fail(unit, unit.missesHeaders ? memberNotModelled : noSuchIvar, member.member.range,
         {member.member.name, spell(base->type)});
  return placeOfIvar(unit, base, *ivar, member.range);
}

const Method& requireSetter(Unit& unit, const AccessorExpr& accessor) {
  if (const Method* setter = findMethod(unit, accessor.receiver, accessor.setter);
      setter && !setter->type->arguments.empty())
    return *setter;
  if (accessor.key) fail(unit, noSuchMethod, accessor.range, {accessor.setter, spell(accessor.receiver.value->type)});
  Diagnostic& report = unit.diagnostics.report(assignToReadOnly, accessor.range, {accessor.name.name});
  if (accessor.property) report.note(earlierDeclaration, accessor.property->origin.range);
  abandon(unit);
}

/// Only for an array that is named. One that ends a struct is often declared shorter than it is.
const Expr* withBoundsCheck(Unit& unit, const syntax::SubscriptExpr& subscript, TypeRef array, const Expr* index) {
  const bool isBounded = array->is(TypeKind::array) && array->hasCount && array->count > 0;
  if (!isBounded || subscript.base->kind != syntax::ExprKind::name || !index->type->is(TypeKind::integer)) return index;
  const auto* known = index->tryAs<IntegerExpr>();
  if (unit.code->isStaticInitializer || (known && known->value >= 0 && known->value < array->count)) return index;
  return markPlain(makeExpr<CheckedIndexExpr>(unit, index->type, index->range, index, array->count), index->isPlain);
}

std::span<const Expr*> argumentsFor(Unit& unit, const Expr* value, const Expr* key) {
  const std::array both{value, key};
  return unit.arena.copy(List<const Expr*>(both.data() + (value ? 0 : 1), both.data() + (key ? 2 : 1)));
}

} // namespace

const Expr* checkMember(Unit& unit, const syntax::MemberExpr& member) {
  if (member.isArrow) return checkArrow(unit, checkValue(unit, *member.base), member);
  // `(*object).ivar` is allowed, though `*object` alone is no value.
  const auto* unary = member.base->tryAs<syntax::UnaryExpr>();
  const bool isDereference = unary && unary->op == UnaryOp::dereference;
  const Expr* pointer = isDereference ? checkValue(unit, *unary->operand) : nullptr;
  if (pointer && pointer->type->is(TypeKind::object)) return checkArrow(unit, pointer, member);
  if (namesClassOrSuper(unit, *member.base))
    return makePropertyAccessor(unit, checkReceiver(unit, *member.base), member);
  const Expr* base = pointer ? placeAt(unit, pointer, unary->range) : checkExpr(unit, *member.base);
  if (base->kind != ExprKind::place || !base->type->is(TypeKind::record)) base = toValue(unit, base);
  TypeRef type = base->type;
  if (type->is(TypeKind::object) || (type->is(TypeKind::pointer) && type->inner->is(TypeKind::unknown)))
    return makePropertyAccessor(unit, receiverOf(unit, base), member);
  if (base->kind != ExprKind::place) base = placeOfTemporary(unit, base, PlaceExpr::Base::temporary);
  return placeOfField(unit, base->as<PlaceExpr>(), member.member, member.range);
}

const Expr* checkSubscript(Unit& unit, const syntax::SubscriptExpr& subscript, bool isAccessed) {
  const Expr* array = checkExpr(unit, *subscript.base);
  const Expr* base = toValue(unit, array);
  const Expr* index = checkValue(unit, *subscript.index);
  if (isAccessed) index = withBoundsCheck(unit, subscript, array->type, index);
  if (!base->type->is(TypeKind::object))
    return placeAt(unit, applyBinary(unit, BinaryOp::add, base, index, subscript.range), subscript.range);
  const bool isIndexed = index->type->is(TypeKind::integer);
  const Name getter = unit.names.intern(isIndexed ? "objectAtIndexedSubscript:" : "objectForKeyedSubscript:");
  const Name setter = unit.names.intern(isIndexed ? "setObject:atIndexedSubscript:" : "setObject:forKeyedSubscript:");
  return makeExpr<AccessorExpr>(unit, unit.idType(), subscript.range, receiverOf(unit, base), index, nullptr,
                                syntax::Identifier{getter, subscript.range}, getter, setter);
}

const Expr* callGetter(Unit& unit, const AccessorExpr& accessor) {
  const Expr* result = makeSend(unit, accessor.receiver, {accessor.getter, accessor.name.range},
                                argumentsFor(unit, nullptr, accessor.key), accessor.range);
  // A property may promise a narrower class than the getter that serves it.
  const bool isNarrower = accessor.property && accessor.type->is(TypeKind::object) && accessor.type->interface &&
                          accessor.type->typeParameter == 0 && result->type->is(TypeKind::object) &&
                          result->type->interface != accessor.type->interface;
  return isNarrower ? makeConversion(unit, result, unqualified(unit, accessor.type)) : result;
}

TypeRef typeForSetter(Unit& unit, const AccessorExpr& accessor) {
  const Method& setter = requireSetter(unit, accessor);
  return unit.substitute(setter.type->arguments.front(), accessor.receiver.instanceType, setter.owner);
}

const Expr* callSetter(Unit& unit, const AccessorExpr& accessor, const Expr* value) {
  // The value has been converted already, so its own type must not draw a second warning.
  if (value->type->is(TypeKind::object)) value = makeConversion(unit, value, typeForSetter(unit, accessor));
  return makeSend(unit, accessor.receiver, {accessor.setter, accessor.name.range},
                  argumentsFor(unit, value, accessor.key), accessor.range);
}

} // namespace lens::sema
