#include "sema/objc/lookup.hpp"

#include "support/limits.hpp"

#include <unordered_set>

namespace lens::sema {
namespace {

template <class Find> auto firstInLineage(const Protocol* protocol, Find find) -> decltype(find(*protocol->body)) {
  for (const Protocol* each : protocol->lineage)
    if (auto found = each->body ? find(*each->body) : nullptr) return found;
  return nullptr;
}

const Method* methodOf(const Protocol* protocol, Name selector, bool isClassMethod) {
  return firstInLineage(protocol, [&](const Container& body) { return body.findMethod(selector, isClassMethod); });
}

const Property* propertyOf(const Protocol* protocol, Name name, bool isClassProperty) {
  return firstInLineage(protocol, [&](const Container& body) { return body.findProperty(name, isClassProperty); });
}

const Method* findDefinedMethod(const Unit& unit, const Interface* interface, Name selector, bool isClassMethod) {
  for (; interface; interface = interface->superclass)
    if (const Method* found = partsOf(unit, *interface).definedMethods.get(selector, isClassMethod)) return found;
  return nullptr;
}

bool adopts(List<Adoption> adopted, const Protocol* wanted) {
  return std::ranges::any_of(adopted, [&](const Adoption& each) { return inheritsFrom(each.protocol, wanted); });
}

bool hasAssumedAncestor(const Interface* interface) {
  for (; interface; interface = interface->superclass)
    if (interface->isAssumed) return true;
  return false;
}

bool isObjectAssignable(const Unit& unit, TypeRef target, TypeRef value) {
  const auto isPlainId = [](TypeRef type) { return !type->interface && !type->isClass && type->protocols.empty(); };
  if (isPlainId(target) || isPlainId(value)) return true;
  if (target->isClass || value->isClass) return target->isClass == value->isClass;
  if (hasAssumedAncestor(value->interface)) return true;
  if (target->interface && value->interface && !inheritsFrom(value->interface, target->interface))
    return (value->qualifiers & syntax::qualifier::kindOf) != 0 && inheritsFrom(target->interface, value->interface);
  const auto isMet = [&](const Protocol* wanted) {
    return unit.conformsTo(value->interface, value->protocols, wanted);
  };
  // An id<P> fits a class only if it promises all that the class adopts.
  for (const Interface* each = value->interface ? nullptr : target->interface; each; each = each->superclass)
    if (!std::ranges::all_of(partsOf(unit, *each).protocols, isMet, &Adoption::protocol)) return false;
  return std::ranges::all_of(target->protocols, isMet);
}

/// With no arguments, a type parameter stands for its bound.
TypeRef replaceParameters(Unit& unit, TypeRef type, List<TypeRef> arguments) {
  if (type->typeParameter != 0) {
    Type result = type->typeParameter <= arguments.size() ? *arguments[type->typeParameter - 1] : *type;
    if (type->typeParameter > arguments.size()) {
      result.typeParameter = 0;
      result.qualifiers |= syntax::qualifier::kindOf;
    }
    result.qualifiers |= type->qualifiers;
    result.ownership = type->ownership;
    return unit.make(result);
  }
  if (type->parts == 1) return type;
  Type result = *type;
  if (type->inner) result.inner = replaceParameters(unit, type->inner, arguments);
  std::span<TypeRef> replaced;
  for (std::size_t index = 0; index < type->arguments.size(); ++index) {
    const TypeRef each = replaceParameters(unit, type->arguments[index], arguments);
    if (each == type->arguments[index]) continue;
    if (replaced.empty()) result.arguments = replaced = unit.arena.copy(type->arguments);
    replaced[index] = each;
  }
  if (result.inner == type->inner && replaced.empty()) return type;
  const TypeRef made = unit.make(result);
  return made->parts > limits::chainLength ? type : made;
}

} // namespace

const ClassParts& partsOf(const Unit& unit, const Interface& interface) {
  const ClassParts* own = interface.isSystem ? unit.declared->systemClassParts.get(interface.name) : nullptr;
  return own ? *own : *interface.parts;
}

ClassParts& changeableParts(Unit& unit, const Interface& interface) {
  if (!interface.isSystem || !unit.system) return *interface.parts;
  ClassParts*& own = unit.declared->systemClassParts.entry(unit.arena, interface.name);
  if (own) return *own;
  own = unit.arena.make<ClassParts>(unit.arena);
  *own = *interface.parts;
  own->categories.detach(unit.arena);
  own->categoryMethods.detach(unit.arena);
  own->definedMethods.detach(unit.arena);
  own->extensionProperties.detach(unit.arena);
  own->categoryProperties.detach(unit.arena);
  own->ivars.detach(unit.arena);
  return *own;
}

const Protocol* Unit::findProtocol(Name name) const {
  const Protocol* own = declared->protocols.get(name);
  return own || !system ? own : system->findProtocol(name);
}

const Protocol* protocolNamed(Unit& unit, const syntax::Identifier& name) {
  const Protocol* known = unit.findProtocol(name.name);
  return known ? known : assumeProtocol(unit, name);
}

std::vector<const Protocol*> lineageOf(List<Adoption> adopted) {
  if (adopted.size() == 1) return {adopted[0].protocol->lineage.begin(), adopted[0].protocol->lineage.end()};
  std::vector<const Protocol*> all;
  std::unordered_set<const Protocol*> seen;
  for (const Adoption& adoption : adopted)
    for (const Protocol* each : adoption.protocol->lineage)
      if (seen.insert(each).second) all.push_back(each);
  return all;
}

bool inheritsFrom(const Protocol* protocol, const Protocol* ancestor) {
  return std::ranges::find(protocol->lineage, ancestor->name, &Protocol::name) != protocol->lineage.end();
}

bool inheritsFrom(const Interface* interface, const Interface* ancestor) {
  for (; interface; interface = interface->superclass)
    if (interface->name == ancestor->name) return true;
  return false;
}

bool inheritsAttribute(const Interface& interface, std::string_view name) {
  for (const Interface* each = &interface; each; each = each->superclass)
    if (hasAttribute(each->attributes, name)) return true;
  return false;
}

bool Unit::conformsTo(const Interface* interface, List<const Protocol*> protocols, const Protocol* wanted) const {
  for (; interface; interface = interface->superclass) {
    const ClassParts& parts = partsOf(*this, *interface);
    if (adopts(parts.protocols, wanted) || adopts(parts.categoryProtocols, wanted)) return true;
  }
  return std::ranges::any_of(protocols, [&](const Protocol* each) { return inheritsFrom(each, wanted); });
}

bool isAssignable(const Unit& unit, TypeRef target, TypeRef value) {
  if (sameType(target, value) || guessedName(target) || guessedName(value)) return true;
  if (target->is(TypeKind::object) && value->is(TypeKind::object)) return isObjectAssignable(unit, target, value);
  if (target->is(TypeKind::pointer) && value->is(TypeKind::pointer))
    return (target->inner->isConst() || !value->inner->isConst()) &&
           (sameType(target->inner, value->inner) || target->inner->is(TypeKind::voidType) ||
            value->inner->is(TypeKind::voidType));
  return target->isRetainable() && value->isRetainable() && target->kind != value->kind && !target->interface &&
         !value->interface;
}

const Method* findProtocolMethod(List<Adoption> adopted, Name selector, bool isClassMethod) {
  for (const Adoption& each : adopted)
    if (const Method* found = methodOf(each.protocol, selector, isClassMethod)) return found;
  return nullptr;
}

const Method* findDeclaredMethod(const Unit& unit, const Interface* interface, Name selector, bool isClassMethod,
                                 MethodSearch search) {
  for (; interface && interface->body; interface = search.inSuperclasses ? interface->superclass : nullptr) {
    if (const Method* found = interface->body->findMethod(selector, isClassMethod)) return found;
    const ClassParts& parts = partsOf(unit, *interface);
    for (const Method* found = parts.categoryMethods.get(selector, isClassMethod); found; found = found->earlier)
      if (found->syntax || found->container != search.exceptImpliedIn) return found;
    if (const Method* found = findProtocolMethod(interface->body->protocols, selector, isClassMethod)) return found;
    if (!search.inCategoryProtocols) continue;
    for (const Adoption& each : parts.categoryProtocols) {
      const Method* found = methodOf(each.protocol, selector, isClassMethod);
      if (found && (found->syntax || each.adopter != search.exceptImpliedIn)) return found;
    }
  }
  return nullptr;
}

const Method* findOwnMethod(const Unit& unit, const Interface& interface, Name selector, bool isClassMethod) {
  if (const Method* found = interface.body->findMethod(selector, isClassMethod)) return found;
  const Method* found = partsOf(unit, interface).categoryMethods.get(selector, isClassMethod);
  while (found && !found->container->is(Container::Kind::extension)) found = found->earlier;
  return found;
}

const Method* Unit::findMethod(const Interface* interface, List<const Protocol*> protocols, Name selector,
                               bool isClassMethod) const {
  if (const Method* found = findDeclaredMethod(*this, interface, selector, isClassMethod)) return found;
  for (const Protocol* each : protocols)
    if (const Method* found = methodOf(each, selector, isClassMethod)) return found;
  if (const Method* found = findDefinedMethod(*this, interface, selector, isClassMethod)) return found;
  if (!interface || !isClassMethod) return nullptr;
  while (interface->superclass) interface = interface->superclass;
  return findMethod(interface, {}, selector, false);
}

const Method* Unit::findAnyMethod(Name selector, bool isClassMethod) const {
  for (const bool kind : {isClassMethod, !isClassMethod})
    for (const Unit* unit = this; unit; unit = unit->system)
      if (const Method* found = unit->declared->methodPool.get(selector, kind)) return found;
  return nullptr;
}

const Property* findProtocolProperty(List<Adoption> adopted, Name name, bool isClassProperty) {
  for (const Adoption& each : adopted)
    if (const Property* found = propertyOf(each.protocol, name, isClassProperty)) return found;
  return nullptr;
}

const Property* findOwnProperty(const Unit& unit, const Interface& interface, Name name, bool isClassProperty) {
  if (const Property* found = partsOf(unit, interface).extensionProperties.get(name, isClassProperty)) return found;
  return interface.body ? interface.body->findProperty(name, isClassProperty) : nullptr;
}

const Property* findPromisedProperty(const Unit& unit, const Interface* interface, const Property& like) {
  // The farthest class that declares it has the last word.
  const Property* found = nullptr;
  for (; interface; interface = interface->superclass) {
    if (const Property* own = findOwnProperty(unit, *interface, like.name, like.isClassProperty)) found = own;
    if (!found) found = findProtocolProperty(partsOf(unit, *interface).protocols, like.name, like.isClassProperty);
  }
  return found;
}

const Property* Unit::findProperty(const Interface* interface, List<const Protocol*> protocols, Name name,
                                   bool isClassProperty) const {
  for (; interface; interface = interface->superclass) {
    const ClassParts& parts = partsOf(*this, *interface);
    if (const Property* found = findOwnProperty(*this, *interface, name, isClassProperty)) return found;
    if (const Property* found = parts.categoryProperties.get(name, isClassProperty)) return found;
    if (const Property* found = findProtocolProperty(parts.protocols, name, isClassProperty)) return found;
    if (const Property* found = findProtocolProperty(parts.categoryProtocols, name, isClassProperty)) return found;
  }
  for (const Protocol* each : protocols)
    if (const Property* found = propertyOf(each, name, isClassProperty)) return found;
  return nullptr;
}

const Ivar* Unit::findIvar(const Interface* interface, Name name) const {
  for (; interface; interface = interface->superclass)
    if (const Ivar* found = partsOf(*this, *interface).ivars.get(name)) return found;
  return nullptr;
}

std::vector<const Container*> declaringContainers(const Unit& unit, const Interface& interface) {
  const ClassParts& parts = partsOf(unit, interface);
  std::vector<const Container*> all{interface.body};
  all.insert(all.end(), parts.extensions.rbegin(), parts.extensions.rend());
  return all;
}

TypeRef Unit::substitute(TypeRef type, TypeRef receiver, const Interface* owner) {
  if (!owner || owner->typeParameters.empty()) return type;
  const Interface* current = receiver ? receiver->interface : nullptr;
  List<TypeRef> arguments = current ? receiver->arguments : List<TypeRef>();
  for (; current && current != owner; current = current->superclass) {
    const std::span<TypeRef> passed = arena.copy(current->superclassArguments);
    for (TypeRef& each : passed) each = replaceParameters(*this, each, arguments);
    arguments = passed;
  }
  return replaceParameters(*this, type, current ? arguments : List<TypeRef>());
}

} // namespace lens::sema
