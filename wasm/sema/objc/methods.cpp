// Method declarations and definitions.
#include "sema/objc/class_messages.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/type_messages.hpp"

namespace lens::sema {
namespace {

using Kind = Container::Kind;

constexpr std::array<std::pair<std::string_view, MethodFamily>, 5> familyWords{{
    {"alloc", MethodFamily::alloc},
    {"copy", MethodFamily::copy},
    {"init", MethodFamily::init},
    {"mutableCopy", MethodFamily::mutableCopy},
    {"new", MethodFamily::makeNew},
}};

/// By the selector's first word, which ends where a lower-case letter does not follow.
MethodFamily familyOf(std::string_view selector) {
  selector.remove_prefix(std::min(selector.find_first_not_of('_'), selector.size()));
  for (const auto& [word, family] : familyWords) {
    if (!selector.starts_with(word)) continue;
    if (selector.size() == word.size() || selector[word.size()] < 'a' || selector[word.size()] > 'z') return family;
  }
  return MethodFamily::none;
}

void inferConventions(Method& method, List<syntax::Attribute> attributes) {
  const TypeRef result = method.type->inner;
  const std::string_view selector = method.selector.text();
  if (result->is(TypeKind::object)) method.family = familyOf(selector);
  if (method.family == MethodFamily::init && method.isClassMethod) method.family = MethodFamily::none;
  if (const syntax::Attribute* chosen = syntax::findAttribute(attributes, "objc_method_family"))
    method.family = familyOf(chosen->word.text());
  method.returnsRetained = method.family != MethodFamily::none;
  for (const syntax::Attribute& each : attributes) {
    const std::string_view name = each.name.name.text();
    if (name == "ns_returns_retained") method.returnsRetained = result->isRetainable();
    if (name == "ns_returns_not_retained" || name == "ns_returns_autoreleased") method.returnsRetained = false;
    method.isUnavailable = method.isUnavailable || name == "unavailable";
    method.isDeprecated = method.isDeprecated || name == "deprecated";
  }
  const bool givesReceiver = method.isClassMethod
                                 ? method.family == MethodFamily::alloc || method.family == MethodFamily::makeNew
                                 : method.family == MethodFamily::init || selector == "self" || selector == "retain" ||
                                       selector == "autorelease";
  const bool isCompatible = result->is(TypeKind::object) && !result->isClass &&
                            (!result->interface || inheritsFrom(method.owner, result->interface));
  method.hasRelatedResult = result->isInstancetype || (givesReceiver && isCompatible);
}

TypeRef signatureOf(Unit& unit, const syntax::MethodDecl& decl) {
  const auto resolve = [&](const syntax::TypeSyntax& written, TypeUse use) {
    const TypeRef type = resolveMemberType(unit, written, use);
    if (!unit.arc && type->ownership == Ownership::weak) report(unit, messages::weakWithoutArc, written.range);
    return type;
  };
  std::vector<TypeRef> parameters;
  parameters.reserve(decl.parameters.size());
  for (const syntax::MethodParameter& each : decl.parameters)
    parameters.push_back(each.type
                             ? resolve(*each.type, TypeUse::parameter)
                             : withOwnership(unit, unit.idType(), unit.arc ? Ownership::strong : Ownership::none));
  TypeRef result = decl.result ? resolve(*decl.result, TypeUse::typeName) : unit.idType();
  if (result->is(TypeKind::array) || result->is(TypeKind::function)) {
    report(unit, messages::badResultType, decl.result->range, {spell(result)});
    result = unit.declared->builtins->unknown;
  }
  return unit.make({.kind = TypeKind::function,
                    .isVariadic = decl.isVariadic,
                    .inner = withOwnership(unit, result, Ownership::none),
                    .arguments = unit.arena.copy(parameters)});
}

void checkResultType(Unit& unit, const Method& method) {
  const TypeRef result = method.type->inner;
  if (!unit.arc || method.isClassMethod) return;
  if (method.selector.text() == "dealloc" && !result->is(TypeKind::voidType))
    report(unit, messages::deallocReturnsValue, method.origin.range);
  const Interface* returned = method.family == MethodFamily::init ? result->interface : nullptr;
  if (returned && method.owner && returned->isDefined && !returned->isAssumed && !method.owner->isAssumed &&
      !inheritsFrom(returned, method.owner) && !inheritsFrom(method.owner, returned))
    report(unit, messages::unrelatedInit, method.origin.range, {method.selector, spell(result)});
}

void reportDuplicate(Unit& unit, const Method& method, const Method& earlier) {
  report(unit, messages::duplicateMethod, method.origin.range, {signedSelector(method)})
      .note(messages::declaredHere, earlier.origin.range, {signedSelector(earlier)});
}

/// The declaration that a definition belongs to.
const Method* pairedDeclaration(const Unit& unit, const Container& body, const Method& method) {
  if (body.is(Kind::implementation)) return findOwnMethod(unit, *body.interface, method.selector, method.isClassMethod);
  const Container* category = partsOf(unit, *body.interface).categories.get(body.name);
  return category ? category->findMethod(method.selector, method.isClassMethod) : nullptr;
}

/// A direct method is called by name, so it can neither override nor be overridden, and has one declaration.
void checkDirect(Unit& unit, const Container& container, const Method& method) {
  if (container.is(Kind::protocol)) {
    if (method.isDirect) report(unit, messages::directInProtocol, method.origin.range, {method.selector});
    return;
  }
  const Method* other = findDeclaredMethod(unit, container.interface, method.selector, method.isClassMethod);
  if (!other || !(other->isDirect || method.isDirect)) return;
  if (container.isImplementation() && other->isDirect && other == pairedDeclaration(unit, container, method)) return;
  report(unit, messages::directConflict, method.origin.range, {signedSelector(method)})
      .note(messages::declaredHere, other->origin.range, {signedSelector(*other)});
}

/// A definition takes its conventions from its declaration, and counts as the extension's if that declared it.
void inheritFromDeclaration(Unit& unit, const Container& body, Method& method) {
  const Method* paired = pairedDeclaration(unit, body, method);
  const Method* declared =
      paired ? paired : findDeclaredMethod(unit, body.interface, method.selector, method.isClassMethod);
  method.isDirect = method.isDirect || (paired && paired->isDirect) || (!declared && body.hasDirectMembers);
  if (paired && paired->origin.kind == OriginKind::extension) method.origin.kind = OriginKind::extension;
  if (declared && declared->type->inner->isRetainable() && method.type->inner->isRetainable() &&
      method.syntax->attributes.empty()) {
    method.family = declared->family;
    method.returnsRetained = declared->returnsRetained;
  }
  if (body.is(Kind::categoryImplementation) && method.selector.text() == "dealloc" && !method.isClassMethod &&
      declared && declared->owner == body.interface && body.interface->superclass)
    report(unit, messages::deallocInCategory, method.origin.range, {body.interface->name});
  if (isLeftToArc(unit, method)) report(unit, messages::arcForbidsMethod, method.origin.range, {method.selector});
}

Method* store(Unit& unit, Container& container, Method method) {
  method.container = &container;
  if (method.isDirect || container.isImplementation()) method.symbol = methodSymbol(unit, method, container);
  auto* added = unit.arena.make<Method>(method);
  container.methods.push_back(added);
  container.methodIndex.entry(unit.arena, method.selector, method.isClassMethod) = added;
  const Method*& pooled = unit.declared->methodPool.entry(unit.arena, method.selector, method.isClassMethod);
  if (!pooled || pooled->isUnavailable) pooled = added;
  if (container.is(Kind::interface) || container.is(Kind::protocol)) return added;
  ClassParts& parts = changeableParts(unit, *container.interface);
  NameIndex<const Method*>& index = container.isImplementation() ? parts.definedMethods : parts.categoryMethods;
  added->earlier = std::exchange(index.entry(unit.arena, method.selector, method.isClassMethod), added);
  return added;
}

} // namespace

bool isLeftToArc(const Unit& unit, const Method& method) {
  constexpr std::array<std::string_view, 4> managed{"retain", "release", "autorelease", "retainCount"};
  return unit.arc && !method.isClassMethod && std::ranges::contains(managed, method.selector.text());
}

std::string signedSelector(const Method& method) {
  return concat(method.isClassMethod ? "+" : "-", method.selector.text());
}

Name methodSymbol(Unit& unit, const Method& method, const Container& container) {
  if (!container.interface) return {};
  const std::string category = container.name && !method.isDirect ? concat("(", container.name.text(), ")") : "";
  return unit.names.intern(concat(method.isClassMethod ? "+[" : "-[", container.interface->name.text(), category, " ",
                                  method.selector.text(), "]"));
}

Method* addMethod(Unit& unit, Container& container, Method method, List<syntax::Attribute> attributes) {
  method.owner = container.interface;
  inferConventions(method, attributes);
  return store(unit, container, method);
}

Method* declareMethod(Unit& unit, Container& container, const syntax::MethodDecl& decl) {
  if (!decl.selector.name) return nullptr;
  Method method{.selector = decl.selector.name,
                .isClassMethod = decl.isClassMethod,
                .type = signatureOf(unit, decl),
                .isDirect = hasAttribute(decl.attributes, "objc_direct"),
                .isOptional = decl.isOptional,
                .owner = container.interface,
                .syntax = &decl,
                .origin = container.originAt({decl.range.begin, decl.selector.range.end})};
  inferConventions(method, decl.attributes);
  checkResultType(unit, method);
  const Method* earlier = container.findMethod(method.selector, method.isClassMethod);
  if (!earlier && container.is(Kind::extension))
    earlier = container.interface->body->findMethod(method.selector, method.isClassMethod);
  if (earlier) {
    const bool agrees = sameType(method.type, earlier->type);
    if (container.isImplementation() || (!agrees && !earlier->container->isSystem))
      reportDuplicate(unit, method, *earlier);
    if (earlier->container == &container) return nullptr;
  }
  if (container.isImplementation())
    inheritFromDeclaration(unit, container, method);
  else if (container.hasDirectMembers && !method.isUnavailable)
    method.isDirect = true;
  if (!unit.declared->isSystem) checkDirect(unit, container, method);
  return store(unit, container, method);
}

} // namespace lens::sema
