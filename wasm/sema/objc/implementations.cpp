// @implementation, of a class or a category.
#include "sema/bodies/bodies.hpp"
#include "sema/objc/class_messages.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/fixes.hpp"
#include "sema/objc/lookup.hpp"

namespace lens::sema {
namespace {

using Kind = Container::Kind;

/// Unlike clang, which makes a root class of it, we take a class with no @interface for a subclass of NSObject: its
/// header was most likely left out of what was pasted.
const Interface* classToImplement(Unit& unit, const syntax::ContainerDecl& decl) {
  const Entity entity = unit.lookUp(decl.name.name);
  const Interface* interface = entity.interface;
  if (!interface && !checkNameIsFree(unit, decl.name)) return nullptr;
  if (!interface || !interface->isDefined) {
    offerImport(unit, report(unit, messages::implementationWithoutInterface, decl.name.range, {decl.name.name}),
                decl.name.name);
    assumeDefinition(unit, ownClass(unit, decl.name.name), decl.name.range);
    interface = &ownClass(unit, decl.name.name);
    unit.bind(interface->name, {.kind = Entity::Kind::interface, .interface = interface});
  }
  if (interface->mayBeCType) ownClass(unit, interface->name).mayBeCType = false;
  if (!decl.superclass) return interface;
  if (interface->isAssumed)
    setSuperclass(unit, ownClass(unit, interface->name), *decl.superclass);
  else if (requireClass(unit, decl.superclass->name) != interface->superclass)
    report(unit, messages::superclassDiffers, decl.superclass->range, {interface->name, decl.superclass->name.name});
  return interface;
}

/// Null, after a diagnostic, if this unit has implemented it already.
Container* beginBody(Unit& unit, const syntax::ContainerDecl& decl, const Interface& interface) {
  ClassParts& parts = changeableParts(unit, interface);
  const Name category = decl.category.name;
  const Container*& slot = category ? parts.categories.entry(unit.arena, category, true) : parts.implementation;
  if (slot) {
    const std::string name = concat(interface.name.text(), category ? concat(" (", category.text(), ")") : "");
    report(unit, messages::duplicateImplementation, decl.name.range, {name})
        .note(messages::declaredHere, slot->range, {name});
    return nullptr;
  }
  Container* body = newContainer(unit, category ? Kind::categoryImplementation : Kind::implementation, &decl);
  body->interface = &interface;
  slot = body;
  return body;
}

Draft beginDraft(Unit& unit, Container& body) {
  const Interface& interface = *body.interface;
  const Container* declaration = body.name ? partsOf(unit, interface).categories.get(body.name) : interface.body;
  // The names of the SDK's categories are ours, not Apple's, so a user's category never implements one.
  if (body.name && declaration && declaration->isSystem && !unit.declared->isSystem) declaration = nullptr;
  auto* result = unit.arena.make<Implementation>(
      Implementation{.interface = &interface, .category = body.name, .range = body.range});
  return {.body = body, .interface = interface, .declaration = declaration, .result = *result};
}

void finishDraft(Unit& unit, Draft& draft) {
  Implementation& result = draft.result;
  result.methods = unit.arena.copy(List<const Method*>(draft.body.methods));
  result.isNonLazy = draft.body.findMethod(unit.names.intern("load"), true) ||
                     hasAttribute(draft.interface.attributes, "objc_nonlazy_class") ||
                     (draft.body.syntax && hasAttribute(draft.body.syntax->attributes, "objc_nonlazy_class"));
  if (draft.body.is(Kind::implementation)) {
    synthesizeRemainingProperties(unit, draft);
    synthesizeAccessors(unit, draft);
    layOutIvars(unit, &draft.body, result);
    if (unit.arc && std::ranges::any_of(result.ivars, ownsObjects, &Ivar::type))
      result.destructor = unit.names.intern(concat("-[", draft.interface.name.text(), " .cxx_destruct]"));
  }
  listMembers(unit, draft);
}

} // namespace

void declareImplementation(Unit& unit, const syntax::ContainerDecl& decl) {
  const Interface* interface = decl.isCategory ? requireClass(unit, decl.name) : classToImplement(unit, decl);
  Container* body = interface ? beginBody(unit, decl, *interface) : nullptr;
  if (!body) return;
  Draft draft = beginDraft(unit, *body);
  declareIvars(unit, *body);
  std::vector<const syntax::FunctionDecl*> functions;
  for (const syntax::Decl* each : decl.members) {
    if (const auto* method = each->tryAs<syntax::MethodDecl>()) {
      declareMethod(unit, *body, *method);
    } else if (const auto* property = each->tryAs<syntax::PropertyImplDecl>()) {
      implementProperty(unit, draft, *property);
    } else if (const auto* function = each->tryAs<syntax::FunctionDecl>()) {
      declareFunction(unit, *function);
      functions.push_back(function);
    } else if (each->kind == syntax::DeclKind::property) {
      report(unit, messages::propertyInImplementation, each->range);
    } else if (each->kind != syntax::DeclKind::container) {
      declareAtFileScope(unit, *each);
    }
  }
  finishDraft(unit, draft);
  unit.declared->implementations.push_back(&draft.result);
  for (const Method* each : draft.result.methods) checkMethodBody(unit, *each, draft.result);
  if (!unit.declared->isSystem) checkCompleteness(unit, draft);
  for (const syntax::FunctionDecl* each : functions) checkFunctionBody(unit, *each, &draft.result);
}

const Implementation* previewImplementation(Unit& unit, const Interface& interface) {
  auto* body = unit.arena.make<Container>(unit.arena, Kind::implementation);
  body->interface = &interface;
  body->range = interface.body->range;
  // Classes declared in one file are imagined to be implemented there too, where subclasses see all their ivars.
  body->isPreview = unit.sources.fileAt(body->range.begin) != unit.declared->tree->file;
  if (!body->isPreview) changeableParts(unit, interface).implementation = body;
  for (const Container* container : declaringContainers(unit, interface)) {
    for (Method* each : container->methods) {
      if (each->isAccessor || each->isUnavailable || body->findMethod(each->selector, each->isClassMethod)) continue;
      body->methods.push_back(each);
      body->methodIndex.entry(unit.arena, each->selector, each->isClassMethod) = each;
    }
  }
  Draft draft = beginDraft(unit, *body);
  unit.declared->isQuiet = true;
  finishDraft(unit, draft);
  unit.declared->isQuiet = false;
  return &draft.result;
}

} // namespace lens::sema
