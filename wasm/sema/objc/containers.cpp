// @interface, @protocol, @class and @compatibility_alias.
#include "sema/objc/class_messages.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/fixes.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/type_messages.hpp"
#include "support/limits.hpp"

namespace lens::sema {
namespace {

using Kind = Container::Kind;

Name runtimeNameOf(const syntax::ContainerDecl& decl) {
  const syntax::Attribute* renamed = syntax::findAttribute(decl.attributes, "objc_runtime_name");
  return renamed && renamed->word ? renamed->word : decl.name.name;
}

void adopt(Unit& unit, Container& container, const syntax::Identifier& name) {
  const Protocol* protocol = protocolNamed(unit, name);
  const bool isUndefined = !protocol->isDefined && !protocol->isAssumed;
  if (isUndefined && !container.is(Kind::protocol)) report(unit, messages::protocolUndefined, name.range, {name.name});
  if (container.is(Kind::protocol) && std::ranges::contains(protocol->lineage, container.name, &Protocol::name))
    report(unit, messages::circularInheritance, name.range, {container.name});
  else
    container.protocols.push_back({protocol, container.originAt(name.range), &container});
}

void declareTypeParameters(Unit& unit, List<syntax::TypeParameter> written, List<TypeRef> inherited) {
  std::vector<TypeParameter>& parameters = unit.declared->typeParameters;
  for (const syntax::TypeParameter& each : written.first(std::min<std::size_t>(written.size(), UINT8_MAX))) {
    TypeRef bound = parameters.size() < inherited.size() ? inherited[parameters.size()] : unit.idType();
    if (each.bound) bound = resolveMemberType(unit, *each.bound, TypeUse::typeName);
    if (!bound->is(TypeKind::object)) {
      if (!bound->is(TypeKind::unknown)) report(unit, messages::typeArgumentNotObject, each.name.range, {spell(bound)});
      bound = unit.idType();
    }
    Type type = *bound;
    type.alias = {};
    type.typeParameter = static_cast<u8>(parameters.size() + 1);
    parameters.push_back({each.name.name, unit.make(type)});
  }
}

const syntax::Identifier* definedVariable(const syntax::Decl& decl) {
  const auto* variables = decl.tryAs<syntax::DeclaratorsDecl>();
  if (!variables || variables->storage != syntax::Storage::none || variables->declarators.empty()) return nullptr;
  const syntax::Declarator& first = variables->declarators.front();
  return first.type->kind == syntax::TypeKind::function ? nullptr : &first.name;
}

void declareMembers(Unit& unit, Container& container) {
  declareIvars(unit, container);
  for (const syntax::Decl* each : container.syntax->members) {
    if (const auto* method = each->tryAs<syntax::MethodDecl>())
      declareMethod(unit, container, *method);
    else if (const auto* property = each->tryAs<syntax::PropertyDecl>())
      declareProperty(unit, container, *property);
    else if (each->kind == syntax::DeclKind::propertyImpl)
      report(unit, messages::synthesizeOutsideImplementation, each->range);
    else if (const syntax::Identifier* variable = definedVariable(*each))
      report(unit, messages::variableInInterface, variable->range, {variable->name});
    else if (each->kind != syntax::DeclKind::container)
      declareAtFileScope(unit, *each);
  }
  declareAccessors(unit, container);
  unit.declared->typeParameters.clear();
  if (container.ivars.empty()) return;
  // Code may use a bit-field of a class that another unit implements, and needs to know its first bit.
  Implementation unused{.interface = container.interface};
  layOutIvars(unit, nullptr, unused);
}

/// After a superclass's name, each `<...>` holds either type arguments or protocols.
void readAngleLists(Unit& unit, Interface& interface, Container& body, const syntax::NamedType& written) {
  const auto isProtocol = [&](const syntax::TypeSyntax* each) {
    const auto* named = each->tryAs<syntax::NamedType>();
    if (!named || !named->angleLists.empty()) return false;
    const Name name = named->name.name;
    return unit.findProtocol(name) ||
           (unit.lookUp(name).kind == Entity::Kind::none &&
            !std::ranges::contains(unit.declared->typeParameters, name, &TypeParameter::name));
  };
  for (const List<const syntax::TypeSyntax*>& list : written.angleLists) {
    if (std::ranges::all_of(list, isProtocol)) {
      for (const syntax::TypeSyntax* each : list) adopt(unit, body, each->as<syntax::NamedType>().name);
    } else if (interface.superclass) {
      syntax::NamedType specialized = written;
      specialized.angleLists = {&list, 1};
      interface.superclassArguments = unit.resolve(specialized, TypeUse::typeName)->arguments;
    }
  }
}

void defineClass(Unit& unit, const syntax::ContainerDecl& decl) {
  const Interface* earlier = unit.declared->classes.get(decl.name.name);
  if (earlier && earlier->isDefined && !earlier->isAssumed) {
    report(unit, messages::duplicateInterface, decl.name.range, {decl.name.name})
        .note(messages::declaredHere, earlier->body->range, {decl.name.name});
    return;
  }
  if (!earlier && !checkNameIsFree(unit, decl.name)) return;
  Interface& interface = ownClass(unit, decl.name.name);
  interface.isAssumed = interface.mayBeCType = interface.isDefined = false;
  interface.superclass = nullptr;
  interface.runtimeName = runtimeNameOf(decl);
  interface.attributes = decl.attributes;
  if (decl.superclass) setSuperclass(unit, interface, *decl.superclass);
  unit.bind(interface.name, {.kind = Entity::Kind::interface, .interface = &interface});

  Container& body = *newContainer(unit, Kind::interface, &decl);
  body.interface = &interface;
  interface.body = &body;
  interface.isDefined = true;
  declareTypeParameters(unit, decl.typeParameters, {});
  std::vector<TypeRef> bounds;
  for (const TypeParameter& each : unit.declared->typeParameters) bounds.push_back(each.type);
  interface.typeParameters = unit.arena.copy(bounds);
  if (decl.superclass) {
    // A superclass named by `typedef NSObject<P> Name` brings its protocols.
    const Entity named = unit.lookUp(decl.superclass->name.name);
    for (const Protocol* each : named.kind == Entity::Kind::typeAlias ? named.type->protocols : List<const Protocol*>())
      body.protocols.push_back({each, body.originAt(decl.superclass->range), &body});
    readAngleLists(unit, interface, body, *decl.superclass);
  }
  for (const syntax::Identifier& each : decl.protocols) adopt(unit, body, each);
  interface.parts->protocols.append_range(body.protocols);
  declareMembers(unit, body);
}

/// An extension's new protocols go before those that the class has so far.
void mergeProtocols(ClassParts& parts, const Container& extension) {
  std::vector<Adoption> added;
  for (const Adoption& each : extension.protocols)
    if (std::ranges::none_of(parts.protocols,
                             [&](const Adoption& own) { return inheritsFrom(own.protocol, each.protocol); }))
      added.push_back(each);
  parts.protocols.insert(parts.protocols.begin(), added.begin(), added.end());
}

void defineCategory(Unit& unit, const syntax::ContainerDecl& decl) {
  const Interface* interface = requireClass(unit, decl.name);
  if (!interface) return;
  ClassParts& parts = changeableParts(unit, *interface);
  const bool isExtension = !decl.category.name;
  if (isExtension && parts.extensions.size() == limits::chainLength) {
    report(unit, messages::tooManyExtensions, decl.name.range, {interface->name, limits::chainLength});
    return;
  }
  Container& body = *newContainer(unit, isExtension ? Kind::extension : Kind::category, &decl);
  body.interface = interface;
  if (isExtension) {
    if (parts.implementation) reportLateExtension(unit, body, *parts.implementation);
    parts.extensions.push_back(&body);
  } else if (const Container* earlier = std::exchange(parts.categories.entry(unit.arena, body.name), &body);
             earlier && !earlier->isSystem) {
    report(unit, messages::duplicateCategory, decl.category.range, {interface->name, body.name})
        .note(messages::declaredHere, earlier->range, {body.name});
  }
  declareTypeParameters(unit, decl.typeParameters, interface->typeParameters);
  for (const syntax::Identifier& each : decl.protocols) adopt(unit, body, each);
  // A search leaves out one category at most, so two adoptions of a protocol are all that it can need.
  for (const Adoption& each : body.protocols)
    if (std::ranges::count(parts.categoryProtocols, each.protocol, &Adoption::protocol) < 2)
      parts.categoryProtocols.push_back(each);
  if (isExtension) mergeProtocols(parts, body);
  declareMembers(unit, body);
}

void defineProtocol(Unit& unit, const syntax::ContainerDecl& decl) {
  Protocol& protocol = ownProtocol(unit, decl.name.name);
  if (protocol.isDefined) {
    report(unit, messages::duplicateProtocol, decl.name.range, {protocol.name})
        .note(messages::declaredHere, protocol.body->range, {protocol.name});
    return;
  }
  Container& body = *newContainer(unit, Kind::protocol, &decl);
  for (const syntax::Identifier& each : decl.protocols) adopt(unit, body, each);
  std::vector<const Protocol*> lineage = lineageOf(body.protocols);
  if (lineage.size() >= limits::chainLength) {
    report(unit, messages::inheritanceTooDeep, decl.name.range, {protocol.name, limits::chainLength});
    lineage.clear();
    body.protocols.clear();
  }
  lineage.insert(lineage.begin(), &protocol);
  protocol.lineage = unit.arena.copy(lineage);
  protocol.runtimeName = runtimeNameOf(decl);
  protocol.isCompileTimeOnly = hasAttribute(decl.attributes, "objc_non_runtime_protocol");
  protocol.isDefined = true;
  protocol.isAssumed = false;
  protocol.body = &body;
  declareMembers(unit, body);
}

} // namespace

Origin Container::originAt(SourceRange where) const {
  switch (kind) {
  case Kind::extension: return {.kind = OriginKind::extension, .range = where};
  case Kind::protocol: return {.kind = OriginKind::protocol, .name = name, .range = where};
  case Kind::category:
  case Kind::categoryImplementation: return {.kind = OriginKind::category, .name = name, .range = where};
  default: return {.range = where};
  }
}

Container* newContainer(Unit& unit, Kind kind, const syntax::ContainerDecl* decl) {
  auto* container = unit.arena.make<Container>(unit.arena, kind);
  container->isSystem = !unit.system;
  if (decl) {
    container->syntax = decl;
    container->range = decl->name.range;
    container->name = kind == Kind::protocol ? decl->name.name : decl->category.name;
    container->hasDirectMembers = hasAttribute(decl->attributes, "objc_direct_members");
  }
  unit.declared->containers.push_back(container);
  return container;
}

Interface& ownClass(Unit& unit, Name name) {
  Interface*& own = unit.declared->classes.entry(unit.arena, name);
  if (!own)
    own = unit.arena.make<Interface>(Interface{
        .name = name, .runtimeName = name, .isSystem = !unit.system, .parts = unit.arena.make<ClassParts>(unit.arena)});
  return *own;
}

Protocol& ownProtocol(Unit& unit, Name name) {
  Protocol*& own = unit.declared->protocols.entry(unit.arena, name);
  if (own) return *own;
  own = unit.arena.make<Protocol>(Protocol{.name = name, .runtimeName = name, .isSystem = !unit.system});
  own->lineage = {unit.arena.make<const Protocol*>(own), 1};
  return *own;
}

const Interface* requireClass(Unit& unit, const syntax::Identifier& name) {
  const Entity entity = unit.lookUp(name.name);
  if (entity.kind == Entity::Kind::none) return assumeClass(unit, name);
  const bool isAlias = entity.kind == Entity::Kind::typeAlias && entity.type->is(TypeKind::interface);
  const Interface* interface = isAlias ? entity.type->interface : entity.interface;
  if (!interface) report(unit, messages::notAClass, name.range, {name.name});
  if (interface && interface->mayBeCType) ownClass(unit, interface->name).mayBeCType = false;
  if (!interface || interface->isDefined) return interface;
  const Interface* assumed = assumeClass(unit, {interface->name, name.range});
  unit.bind(assumed->name, {.kind = Entity::Kind::interface, .interface = assumed});
  return assumed;
}

void setSuperclass(Unit& unit, Interface& interface, const syntax::NamedType& written) {
  const Interface* superclass = written.name.name == interface.name ? &interface : requireClass(unit, written.name);
  u32 depth = 0;
  for (const Interface* each = superclass; each; each = each->superclass) {
    if (each == &interface) {
      report(unit, messages::circularInheritance, written.name.range, {interface.name});
      return;
    }
    if (++depth > limits::chainLength) {
      report(unit, messages::inheritanceTooDeep, written.name.range, {interface.name, limits::chainLength});
      return;
    }
  }
  interface.superclass = superclass;
  if (superclass && hasAttribute(superclass->attributes, "objc_subclassing_restricted") &&
      !hasAttribute(interface.attributes, "objc_subclassing_restricted"))
    report(unit, messages::subclassingRestricted, written.name.range, {superclass->name});
}

void declareContainer(Unit& unit, const syntax::ContainerDecl& decl) {
  using Form = syntax::ContainerDecl::Form;
  if (!decl.name.name) return;
  if (decl.form == Form::implementation)
    declareImplementation(unit, decl);
  else if (decl.form == Form::protocol)
    defineProtocol(unit, decl);
  else if (decl.isCategory)
    defineCategory(unit, decl);
  else
    defineClass(unit, decl);
}

void declareForwardClass(Unit& unit, const syntax::Identifier& name) {
  const Entity entity = unit.lookUp(name.name);
  if (entity.kind == Entity::Kind::interface || entity.isSystem) return;
  if (entity.kind == Entity::Kind::typeAlias && entity.type->is(TypeKind::interface)) return;
  if (checkNameIsFree(unit, name))
    unit.bind(name.name, {.kind = Entity::Kind::interface, .interface = &ownClass(unit, name.name)});
}

void declareForward(Unit& unit, const syntax::ForwardDecl& decl) {
  for (const syntax::Identifier& each : decl.names) {
    if (!decl.isProtocol)
      declareForwardClass(unit, each);
    else if (!unit.findProtocol(each.name))
      ownProtocol(unit, each.name);
  }
}

void declareClassAlias(Unit& unit, const syntax::AliasDecl& decl) {
  const Interface* known = unit.lookUp(decl.target.name).interface;
  const Interface* target = known ? known : requireClass(unit, decl.target);
  if (target && checkNameIsFree(unit, decl.alias))
    unit.bind(decl.alias.name, {.kind = Entity::Kind::interface, .interface = target});
}

} // namespace lens::sema
