// @property: its attributes, its redeclaration in an extension, and the accessors that it implies.
#include "sema/objc/class_messages.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/fixes.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/objc/property_messages.hpp"
#include "support/selectors.hpp"

namespace lens::sema {
namespace {

using Kind = Container::Kind;
namespace attribute = property_attribute;

/// In the order of their bits.
constexpr std::array<std::string_view, 18> attributeNames{"readonly",
                                                          "readwrite",
                                                          "assign",
                                                          "unsafe_unretained",
                                                          "copy",
                                                          "retain",
                                                          "strong",
                                                          "weak",
                                                          "atomic",
                                                          "nonatomic",
                                                          "getter",
                                                          "setter",
                                                          "class",
                                                          "direct",
                                                          "nonnull",
                                                          "nullable",
                                                          "null_resettable",
                                                          "null_unspecified"};

/// The first of each pair wins over any of the second.
constexpr std::array<std::pair<u32, u32>, 8> exclusions{{
    {attribute::readonly, attribute::readwrite},
    {attribute::assign, attribute::owning | attribute::weak},
    {attribute::unsafeUnretained, attribute::owning | attribute::weak},
    {attribute::copy, attribute::retain | attribute::strong | attribute::weak},
    {attribute::retain, attribute::weak},
    {attribute::strong, attribute::weak},
    {attribute::weak, attribute::nonnull},
    {attribute::nonatomic, attribute::atomic},
}};

std::string_view nameOf(u32 bits) { return attributeNames[static_cast<std::size_t>(std::countr_zero(bits))]; }

/// assign and unsafe_unretained are one rule.
u32 ownershipRule(u32 bits) {
  return (bits & attribute::ownership) | ((bits & attribute::unretained) != 0 ? attribute::unretained : 0);
}

u32 attributeFor(Ownership ownership) {
  switch (ownership) {
  case Ownership::strong: return attribute::strong;
  case Ownership::weak: return attribute::weak;
  case Ownership::unretained: return attribute::unsafeUnretained;
  default: return 0;
  }
}

Name defaultSetter(Unit& unit, Name property) { return unit.names.intern(defaultSetterOf(property.text())); }

void readAttributes(Unit& unit, Property& property) {
  for (const syntax::PropertyAttribute& each : property.syntax->propertyAttributes) {
    const auto found = std::ranges::find(attributeNames, each.name.name.text());
    if (found == attributeNames.end()) {
      report(unit, messages::unknownPropertyAttribute, each.name.range, {each.name.name});
      continue;
    }
    const u32 bit = 1U << (found - attributeNames.begin());
    property.written |= bit;
    if (bit == attribute::getter) property.getter = each.value;
    if (bit == attribute::setter) property.setter = each.value;
  }
  if (!property.getter) property.getter = property.name;
  if (!property.setter) property.setter = defaultSetter(unit, property.name);
  property.attributes = property.written;
  property.isClassProperty = property.has(attribute::isClass);
  property.isReadOnly = property.has(attribute::readonly) && !property.has(attribute::readwrite);
  if (!property.has(attribute::ownership)) property.attributes |= attributeFor(property.type->ownership);
  // Only an object can be owned, so that is what an unknown type must be.
  if (property.type->is(TypeKind::unknown) && property.has(attribute::owning | attribute::weak))
    property.type = unit.make({.kind = TypeKind::object, .isGuess = true, .alias = property.type->alias});
}

void reportAgainst(Unit& unit, const DiagnosticKind& kind, const Property& property, const Property& earlier) {
  report(unit, kind, property.syntax->range, {property.name, property.container->interface->name})
      .note(messages::declaredHere, earlier.origin.range, {earlier.name});
}

/// An extension may make a readonly property writable, and takes the rest from it. False if it may not.
bool redeclare(Unit& unit, Property& property, const Property& primary) {
  if (primary.container->is(Kind::extension) || !primary.isReadOnly || property.isReadOnly) {
    const bool isRepeated = primary.container->is(Kind::extension);
    reportAgainst(unit, isRepeated ? messages::duplicateProperty : messages::illegalRedeclaration, property, primary);
    return false;
  }
  if (primary.getter != property.getter) {
    if (property.has(attribute::getter)) reportAgainst(unit, messages::redeclaredGetter, property, primary);
    property.getter = primary.getter;
    property.attributes |= attribute::getter;
  }
  const u32 ownership = ownershipRule(primary.attributes);
  if (ownership != 0 && ownership != ownershipRule(property.attributes)) {
    if ((property.written & attribute::ownership) != 0)
      reportAgainst(unit, messages::redeclaredOwnership, property, primary);
    property.attributes = (property.attributes & ~attribute::ownership) | ownership;
  }
  if (property.has(attribute::weak) && (primary.written & attribute::weak) == 0 && primary.type->is(TypeKind::object) &&
      primary.type->ownership == Ownership::none)
    reportAgainst(unit, messages::redeclaredWeak, property, primary);
  const bool narrows = primary.type->is(TypeKind::object) && property.type->is(TypeKind::object) &&
                       isAssignable(unit, primary.type, property.type);
  if (!narrows && !sameType(primary.type, property.type) && !guessedName(primary.type) && !guessedName(property.type)) {
    report(unit, messages::redeclaredType, property.syntax->range,
           {property.name, spell(property.type), spell(primary.type)})
        .note(messages::declaredHere, primary.origin.range, {primary.name});
    return false;
  }
  if (!property.has(attribute::atomic | attribute::nonatomic))
    property.attributes |= primary.attributes & attribute::nonatomic;
  checkAtomicityMatches(unit, property, primary);
  return true;
}

void checkAttributes(Unit& unit, Property& property) {
  const SourceRange range = property.syntax->range;
  const TypeRef type = property.type;
  if (type->is(TypeKind::array) || type->is(TypeKind::function)) {
    report(unit, messages::badPropertyType, range, {spell(type)});
    property.isInvalid = true;
    return;
  }
  const bool isBridged = hasAttribute(property.syntax->declarator.attributes, "NSObject");
  if (const u32 owned = property.attributes & (attribute::owning | attribute::weak);
      owned != 0 && !type->isRetainable() && !isBridged) {
    offerAttributeChange(report(unit, messages::ownershipNeedsObject, range, {nameOf(owned), spell(type)}), property,
                         nameOf(owned), "assign");
    property.attributes &= ~owned;
    property.isInvalid = true;
  }
  if (const u32 nullability = property.attributes & attribute::nullability;
      nullability != 0 && !type->isPointerLike() && !type->is(TypeKind::unknown))
    report(unit, messages::nullabilityNeedsPointer, range, {nameOf(nullability), spell(type)});
  for (const auto& [winner, losers] : exclusions) {
    if (!property.has(winner)) continue;
    for (u32 clash = property.attributes & losers; clash != 0; clash &= clash - 1)
      report(unit, messages::exclusiveAttributes, range, {nameOf(winner), nameOf(clash)});
    property.attributes &= ~losers;
  }
  if (!property.has(attribute::ownership) && !property.isReadOnly && !unit.arc && type->is(TypeKind::object) &&
      !type->isClass && (property.container->is(Kind::interface) || property.container->is(Kind::protocol))) {
    offerAttribute(unit, report(unit, messages::noOwnershipWritten, range, {property.name}), property, "retain");
    report(unit, messages::assignsObject, range, {property.name});
  }
  if (type->is(TypeKind::block) && property.has(attribute::retain) && !property.has(attribute::strong) &&
      !property.isReadOnly)
    offerAttributeChange(report(unit, messages::retainedBlock, range, {property.name}), property, "retain", "copy");
  if (property.isReadOnly && property.has(attribute::setter))
    report(unit, messages::readonlyWithSetter, range, {property.name});
  const u32 implied = property.has(attribute::owning) ? attribute::strong : ownershipRule(property.attributes);
  if (type->ownership != Ownership::none && !property.isInvalid && (implied & attributeFor(type->ownership)) == 0) {
    report(unit, messages::ownershipContradictsType, property.origin.range, {property.name});
    property.isInvalid = true;
  }
}

void applyDefaults(Unit& unit, Property& property) {
  if (!property.has(attribute::ownership) && !property.isReadOnly)
    property.attributes |= unit.arc && property.type->isRetainable() ? attribute::strong : attribute::assign;
  property.attributes |= ownershipRule(property.attributes);
  if (property.container->hasDirectMembers) property.attributes |= attribute::direct;
  if (property.has(attribute::direct) && property.container->is(Kind::protocol)) {
    report(unit, messages::directInProtocol, property.origin.range, {property.name});
    property.attributes &= ~attribute::direct;
  }
  property.isAtomic = !property.has(attribute::nonatomic);
  property.setting = settingOf(property);
}

void addProperty(Unit& unit, Container& container, const Property& property) {
  auto* added = unit.arena.make<Property>(property);
  container.properties.push_back(added);
  container.propertyIndex.entry(unit.arena, added->name, added->isClassProperty) = added;
  if (!container.is(Kind::extension) && !container.is(Kind::category)) return;
  ClassParts& parts = changeableParts(unit, *container.interface);
  (container.is(Kind::extension) ? parts.extensionProperties : parts.categoryProperties)
      .entry(unit.arena, added->name, added->isClassProperty) = added;
}

void checkWrittenAccessor(Unit& unit, const Property& property, const Method& method, bool isSetter) {
  if (isSetter && !method.type->inner->is(TypeKind::voidType))
    report(unit, messages::setterReturnsValue, method.origin.range, {method.selector});
  const bool fits = isSetter ? method.type->arguments.size() == 1 && sameType(method.type->arguments[0], property.type)
                             : isAssignable(unit, method.type->inner, property.type) && !method.type->inner->isAtomic();
  if (!fits && !guessedName(property.type))
    report(unit, messages::accessorTypeDiffers, property.origin.range, {property.name, method.selector})
        .note(messages::declaredHere, method.origin.range, {signedSelector(method)});
}

const Method* accessorFor(Unit& unit, Container& container, const Property& property, bool isSetter) {
  const Name selector = isSetter ? property.setter : property.getter;
  Method* written = container.findMethod(selector, property.isClassProperty);
  // In an extension, a property gets its accessors at once, so a later declaration of one has no say.
  if (written && container.is(Kind::extension) && written->origin.range.begin > property.origin.range.begin)
    std::exchange(written, nullptr)->isAccessor = true;
  if (!written && container.is(Kind::extension) && !container.interface->body->isSystem)
    written = container.interface->body->findMethod(selector, property.isClassProperty);
  if (written) {
    checkWrittenAccessor(unit, property, *written, isSetter);
    written->isAccessor = true;
    return written;
  }
  const TypeRef value = unqualified(unit, property.type);
  Type signature{.kind = TypeKind::function, .inner = unit.builtin(Builtin::voidType)};
  if (isSetter) {
    const bool isOwned = unit.arc && value->isRetainable() && !value->isClass;
    signature.arguments = {unit.arena.make<TypeRef>(isOwned ? withOwnership(unit, value, Ownership::strong) : value),
                           1};
  } else {
    signature.inner = property.type->isAtomic() ? value : withOwnership(unit, property.type, Ownership::none);
  }
  return addMethod(unit, container,
                   {.selector = selector,
                    .isClassMethod = property.isClassProperty,
                    .type = unit.make(signature),
                    .isDirect = property.has(attribute::direct),
                    .isOptional = property.isOptional,
                    .isAccessor = true,
                    .origin = property.origin},
                   property.syntax->declarator.attributes);
}

} // namespace

Property::Setting settingOf(const Property& property) {
  using Setting = Property::Setting;
  if (property.has(attribute::strong)) return property.type->is(TypeKind::block) ? Setting::copy : Setting::retain;
  if (property.has(attribute::retain)) return Setting::retain;
  if (property.has(attribute::copy)) return Setting::copy;
  return property.has(attribute::weak) ? Setting::weak : Setting::assign;
}

void declareProperty(Unit& unit, Container& container, const syntax::PropertyDecl& decl) {
  const syntax::Identifier& name = decl.declarator.name;
  if (!name.name) return;
  Property property{.name = name.name,
                    .type = resolveMemberType(unit, *decl.declarator.type, TypeUse::typeName),
                    .origin = container.originAt(name.range),
                    .isOptional = decl.isOptional,
                    .container = &container,
                    .syntax = &decl};
  readAttributes(unit, property);
  if (container.is(Kind::extension)) {
    const Property* primary = findOwnProperty(unit, *container.interface, name.name, property.isClassProperty);
    if (!primary)
      primary =
          findProtocolProperty(partsOf(unit, *container.interface).protocols, name.name, property.isClassProperty);
    if (primary && !redeclare(unit, property, *primary)) return;
  } else if (const Property* earlier = container.findProperty(name.name, property.isClassProperty)) {
    report(unit, messages::duplicateProperty, name.range, {name.name})
        .note(messages::declaredHere, earlier->origin.range, {name.name});
    return;
  }
  checkAttributes(unit, property);
  applyDefaults(unit, property);
  if (!unit.declared->isSystem) checkInheritedProperty(unit, property);
  addProperty(unit, container, property);
}

void declareAccessors(Unit& unit, Container& container) {
  for (Property* each : container.properties) {
    each->getterMethod = accessorFor(unit, container, *each, false);
    if (!each->isReadOnly) each->setterMethod = accessorFor(unit, container, *each, true);
  }
}

} // namespace lens::sema
