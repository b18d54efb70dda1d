// @synthesize, @dynamic, and the ivars and accessors that the compiler adds unasked.
#include "sema/objc/class_messages.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/fixes.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/objc/property_messages.hpp"
#include "sema/type_messages.hpp"

namespace lens::sema {
namespace {

using Kind = Container::Kind;
namespace attribute = property_attribute;

Origin synthesizedFrom(const Property& property) {
  Origin origin = property.origin;
  origin.synthesized = true;
  return origin;
}

Ownership ownershipFor(const Property& property) {
  if (property.has(attribute::owning)) return Ownership::strong;
  return property.has(attribute::weak) ? Ownership::weak : Ownership::unretained;
}

/// Under ARC, a readonly property that states no ownership takes its ivar's, and a new ivar is strong.
const Property* withImpliedOwnership(Unit& unit, const Property& property, const Ivar* ivar) {
  if (!unit.arc || !property.type->isRetainable() || property.has(attribute::ownership)) return &property;
  auto* implied = unit.arena.make<Property>(property);
  const Ownership ownership = ivar ? ivar->type->ownership : Ownership::strong;
  if (ownership == Ownership::strong) implied->attributes |= attribute::strong;
  if (ownership == Ownership::weak) implied->attributes |= attribute::weak;
  implied->setting = settingOf(*implied);
  return implied;
}

const Ivar* createIvar(Unit& unit, Draft& draft, const Property& property, Name name, SourceRange range) {
  TypeRef type = property.type;
  if (!isComplete(type)) {
    report(unit, messages::incompleteField, range, {property.name, spell(type)});
    type = unit.declared->builtins->unknown;
  }
  if (!unit.arc && property.has(attribute::weak)) report(unit, messages::weakWithoutArc, range);
  if (unit.arc && type->isRetainable() && type->ownership == Ownership::none)
    type = withOwnership(unit, type, ownershipFor(property));
  Ivar ivar{{.name = name, .type = type, .range = property.origin.range}};
  ivar.access = syntax::Access::isPrivate;
  ivar.origin = synthesizedFrom(property);
  addIvar(unit, draft.body, ivar);
  return draft.body.ivars.back();
}

void checkExistingIvar(Unit& unit, const Draft& draft, const Property& property, const Ivar& ivar, SourceRange range) {
  const auto complain = [&](const DiagnosticKind& kind, SourceRange where, MessageArguments arguments) {
    report(unit, kind, where, arguments).note(messages::declaredHere, ivar.range, {ivar.name});
  };
  if (ivar.owner != &draft.interface)
    complain(messages::ivarOfSuperclass, range, {property.name, ivar.name, ivar.owner->name});
  if (!isAssignable(unit, property.type, ivar.type)) {
    complain(messages::ivarTypeDiffers, range, {property.name, spell(property.type), ivar.name, spell(ivar.type)});
    return;
  }
  const bool isManaged = unit.arc && ivar.type->isRetainable() && property.has(attribute::ownership);
  if (isManaged && !property.isInvalid && ivar.type->ownership != ownershipFor(property))
    report(unit, messages::ivarOwnershipDiffers, ivar.range, {property.name, ivar.name})
        .note(messages::declaredHere, property.origin.range, {property.name});
}

void record(Unit& unit, Draft& draft, const PropertyImplementation& implementation) {
  draft.properties.push_back(implementation);
  const auto number = static_cast<u32>(draft.properties.size());
  draft.byProperty.entry(unit.arena, implementation.declared->name, implementation.declared->isClassProperty) = number;
  if (implementation.ivar) draft.byIvar.entry(unit.arena, implementation.ivar->name) = number;
}

void synthesize(Unit& unit, Draft& draft, const Property& declared, Name ivarName, SourceRange range) {
  const Ivar* ivar = unit.findIvar(&draft.interface, ivarName);
  const Property& property = *withImpliedOwnership(unit, declared, ivar);
  if (const u32 other = draft.byIvar.get(ivarName))
    report(unit, messages::ivarUsedTwice, range, {property.name, draft.properties[other - 1].declared->name, ivarName});
  if (ivar)
    checkExistingIvar(unit, draft, property, *ivar, range);
  else
    ivar = createIvar(unit, draft, property, ivarName, range);
  record(unit, draft, {&declared, &property, ivar, range});
}

const Property* findImplementable(const Unit& unit, const Draft& draft, Name name, bool isClassProperty) {
  if (draft.body.is(Kind::implementation)) return unit.findProperty(&draft.interface, {}, name, isClassProperty);
  if (!draft.declaration) return nullptr;
  const Property* own = draft.declaration->findProperty(name, isClassProperty);
  return own ? own : findProtocolProperty(draft.declaration->protocols, name, isClassProperty);
}

/// Without `(class)`, a name still means a class property if that is the only kind in the nearest declaration.
const Property* findEitherKind(const Unit& unit, const Draft& draft, Name name) {
  const Property* ofInstance = findImplementable(unit, draft, name, false);
  const Property* ofClass = findImplementable(unit, draft, name, true);
  if (!ofInstance || !ofClass) return ofInstance ? ofInstance : ofClass;
  const auto rank = [&](const Property& property) {
    const auto& extensions = partsOf(unit, draft.interface).extensions;
    const auto extension = std::ranges::find(extensions, property.container);
    if (extension != extensions.end()) return extension - extensions.begin() + 2;
    return std::ptrdiff_t{property.container == draft.declaration ? 1 : 0};
  };
  return rank(*ofClass) > rank(*ofInstance) ? ofClass : ofInstance;
}

/// Of Apple's classes and protocols other than NSObject, the SDK has only a part.
bool mayHaveUnseenProperties(const Unit& unit, const Draft& draft) {
  if (unit.missesHeaders || (!draft.declaration && mayBeDeclaredElsewhere(unit, {}))) return true;
  for (const Interface* each = &draft.interface; each; each = each->superclass)
    if (each->isAssumed || (each->isSystem && each->superclass)) return true;
  return std::ranges::any_of(lineageOf(partsOf(unit, draft.interface).protocols), &Protocol::isAssumed);
}

/// What a @synthesize says for certain is that there is an ivar.
void assumeProperty(Unit& unit, Draft& draft, const syntax::PropertyImplDecl& decl) {
  const auto& [name, range] = decl.property;
  report(unit, messages::propertyAssumed, range, {name, draft.interface.name});
  const Name ivarName = decl.ivar.name ? decl.ivar.name : name;
  if (decl.isDynamic || unit.findIvar(&draft.interface, ivarName)) return;
  createIvar(unit, draft, {.name = name, .type = unit.make({.alias = name}), .origin = {.range = range}}, ivarName,
             range);
}

/// Null after a diagnostic.
const Property* propertyToImplement(Unit& unit, Draft& draft, const syntax::PropertyImplDecl& decl) {
  const auto& [name, range] = decl.property;
  const bool isClass = draft.body.is(Kind::implementation);
  if (!isClass && !decl.isDynamic) {
    reportSynthesizeInCategory(unit, draft, decl);
    return nullptr;
  }
  const Property* property =
      decl.isClassProperty ? findImplementable(unit, draft, name, true) : findEitherKind(unit, draft, name);
  if (!property) {
    if (mayHaveUnseenProperties(unit, draft))
      assumeProperty(unit, draft, decl);
    else
      report(unit, messages::noSuchProperty, range, {name, draft.interface.name});
    return nullptr;
  }
  const DiagnosticKind* refusal = nullptr;
  if (draft.find(name, property->isClassProperty)) refusal = &messages::propertyImplementedTwice;
  if (isClass && property->container->is(Kind::category)) refusal = &messages::categoryPropertyInClass;
  if (property->isClassProperty && !decl.isDynamic) refusal = &messages::classPropertySynthesized;
  if (property->has(attribute::direct) && decl.isDynamic) refusal = &messages::directPropertyDynamic;
  if (!refusal) return property;
  report(unit, *refusal, range, {name}).note(messages::declaredHere, property->origin.range, {name});
  return nullptr;
}

bool hasAllAccessors(const Draft& draft, const Property& property) {
  return draft.body.findMethod(property.getter, false) &&
         (property.isReadOnly || draft.body.findMethod(property.setter, false));
}

bool superclassHasAccessors(const Interface& interface, const Property& property) {
  const auto isDeclared = [&](Name selector) {
    for (const Interface* each = interface.superclass; each; each = each->superclass)
      if (each->body->findMethod(selector, false) || each->isAssumed) return true;
    return false;
  };
  return isDeclared(property.getter) && (property.isReadOnly || isDeclared(property.setter));
}

/// Warns, and gives false, where clang declines to synthesize a property unasked.
bool maySynthesizeUnasked(Unit& unit, const Draft& draft, const Property& property) {
  const SourceRange range = property.origin.range;
  if (draft.byIvar.get(property.name) != 0) {
    report(unit, messages::ivarNameTaken, range, {property.name});
    return false;
  }
  const Property* inherited = findPromisedProperty(unit, draft.interface.superclass, property);
  if (property.container->is(Kind::protocol)) {
    if (!inherited && !superclassHasAccessors(draft.interface, property))
      offerDirective(report(unit, messages::protocolPropertyNotSynthesized, draft.body.range,
                            {property.name, property.container->name})
                         .note(messages::declaredHere, range, {property.name}),
                     draft, concat("@synthesize ", property.name.text(), " = _", property.name.text(), ";"));
    return false;
  }
  if (!inherited) return true;
  const bool lacksSetter =
      !property.isReadOnly && inherited->isReadOnly && !draft.body.findMethod(property.setter, false);
  offerDirective(report(unit, lacksSetter ? messages::superclassHasNoSetter : messages::superclassImplementsProperty,
                        range, {property.name})
                     .note(messages::declaredHere, inherited->origin.range, {property.name}),
                 draft,
                 lacksSetter ? concat("@synthesize ", property.name.text(), " = _own_", property.name.text(), ";")
                             : concat("@dynamic ", property.name.text(), ";"));
  return false;
}

/// Null if it is there already. Two properties with one accessor list it twice.
const Method* synthesizeAccessor(Unit& unit, Draft& draft, const Property& property, const Method* declared) {
  const Method* earlier = declared ? draft.body.findMethod(declared->selector, false) : nullptr;
  if (earlier && !earlier->syntax) draft.body.methods.push_back(unit.arena.make<Method>(*earlier));
  if (!declared || earlier) return nullptr;
  auto* method = unit.arena.make<Method>(*declared);
  method->owner = &draft.interface;
  method->origin = synthesizedFrom(property);
  method->symbol = methodSymbol(unit, *method, draft.body);
  method->container = &draft.body;
  method->declaration = declared->syntax;
  method->syntax = nullptr;
  draft.body.methods.push_back(method);
  draft.body.methodIndex.entry(unit.arena, method->selector) = method;
  return method;
}

} // namespace

void implementProperty(Unit& unit, Draft& draft, const syntax::PropertyImplDecl& decl) {
  const Property* property = decl.property.name ? propertyToImplement(unit, draft, decl) : nullptr;
  if (!property) return;
  if (decl.isDynamic) {
    record(unit, draft, {property, property, nullptr, decl.property.range});
    return;
  }
  if (property->container->is(Kind::protocol)) property = chooseProtocolProperty(unit, draft.interface, *property);
  synthesize(unit, draft, *property, decl.ivar.name ? decl.ivar.name : property->name, decl.property.range);
}

std::vector<const Property*> promisedProperties(Unit& unit, const Interface& interface) {
  std::vector<const Property*> all;
  NameIndex<u32> numbers;
  const auto add = [&](const Container& container) {
    for (const Property* each : container.properties) {
      u32& number = numbers.entry(unit.arena, each->name, each->isClassProperty);
      if (number == 0) {
        all.push_back(each);
        number = static_cast<u32>(all.size());
      } else if (container.is(Kind::extension)) {
        all[number - 1] = each;
      }
    }
  };
  for (const Container* each : declaringContainers(unit, interface)) add(*each);
  for (const Protocol* each : lineageOf(partsOf(unit, interface).protocols))
    if (each->body) add(*each->body);
  return all;
}

bool requiresPropertyDefinitions(const Interface& interface) {
  return inheritsAttribute(interface, "objc_requires_property_definitions");
}

void synthesizeRemainingProperties(Unit& unit, Draft& draft) {
  if (requiresPropertyDefinitions(draft.interface)) return;
  for (const Property* each : promisedProperties(unit, draft.interface)) {
    if (each->isInvalid || each->isClassProperty || each->isOptional || draft.find(each->name, false)) continue;
    if (hasAllAccessors(draft, *each) || !maySynthesizeUnasked(unit, draft, *each)) continue;
    const Name ivarName = unit.names.intern(concat("_", each->name.text()));
    if (const Ivar* namesake = unit.findIvar(&draft.interface, each->name))
      offerDirective(report(unit, messages::ivarNotUsed, draft.body.range, {each->name, ivarName})
                         .note(messages::declaredHere, namesake->range, {each->name}),
                     draft, concat("@synthesize ", each->name.text(), ";"));
    synthesize(unit, draft, *each, ivarName, draft.body.range);
  }
}

void synthesizeAccessors(Unit& unit, Draft& draft) {
  std::vector<SynthesizedProperty> all;
  for (const PropertyImplementation& each : draft.properties) {
    if (!each.ivar) continue;
    const Property& property = *each.effective;
    all.push_back({&property, each.ivar, synthesizeAccessor(unit, draft, property, property.getterMethod),
                   synthesizeAccessor(unit, draft, property, property.setterMethod)});
  }
  draft.result.synthesized = unit.arena.copy(all);
}

} // namespace lens::sema
