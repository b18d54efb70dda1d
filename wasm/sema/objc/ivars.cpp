// Instance variables and their offsets.
#include "sema/objc/class_messages.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/type_messages.hpp"
#include "sema/types/field_layout.hpp"
#include "support/sorting.hpp"

namespace lens::sema {
namespace {

using Kind = Container::Kind;

/// Declared ivars keep their order. Synthesized ones follow, the smallest first.
std::vector<Ivar*> ivarsInOrder(const Unit& unit, const Interface& interface, const Container* implementation) {
  std::vector<Ivar*> all;
  for (const Container* each : declaringContainers(unit, interface)) all.append_range(each->ivars);
  if (!implementation) return all;
  all.append_range(implementation->ivars);
  sortBy(std::span(all).last(implementation->ivars.size()),
         [](const Ivar* each) { return each->origin.synthesized ? sizeOf(each->type) + 1 : 0; });
  return all;
}

/// A class starts right after the last byte that its superclass uses, as far as this unit knows.
u64 inheritedSize(const Unit& unit, const Interface& interface) {
  std::vector<const Interface*> ancestors;
  for (const Interface* each = interface.superclass; each; each = each->superclass) ancestors.push_back(each);
  FieldLayout layout;
  for (; !ancestors.empty(); ancestors.pop_back()) {
    for (const Ivar* each : ivarsInOrder(unit, *ancestors.back(), partsOf(unit, *ancestors.back()).implementation)) {
      Field field = *each;
      layout.place(field);
    }
    layout.bits = layout.dataSize() * 8;
  }
  return layout.dataSize();
}

/// Only an @interface is kept from reusing the name of a superclass's ivar.
const Ivar* findClash(const Unit& unit, const Container& container, Name name) {
  const Ivar* found = unit.findIvar(container.interface, name);
  return found && (found->owner == container.interface || container.is(Kind::interface)) ? found : nullptr;
}

} // namespace

void addIvar(Unit& unit, Container& container, const Ivar& ivar) {
  Ivar* added = unit.arena.make<Ivar>(ivar);
  added->owner = container.interface;
  container.ivars.push_back(added);
  if (added->name && !container.isPreview)
    changeableParts(unit, *container.interface).ivars.entry(unit.arena, added->name) = added;
}

void declareIvars(Unit& unit, Container& container) {
  const bool isAllowed =
      container.is(Kind::interface) || container.is(Kind::extension) || container.is(Kind::implementation);
  for (const syntax::Ivar& each : container.syntax->ivars) {
    Ivar ivar{resolveField(unit, each, true)};
    if (!isAllowed) {
      report(unit, messages::ivarInCategory, ivar.range, {ivar.name}).note(messages::categoriesHaveNoIvars);
      continue;
    }
    if (!ivar.name && !ivar.isBitField && !ivar.type->is(TypeKind::record)) continue;
    if (const Ivar* clash = ivar.name ? findClash(unit, container, ivar.name) : nullptr) {
      report(unit, messages::duplicateMember, ivar.range, {ivar.name})
          .note(messages::declaredHere, clash->range, {ivar.name});
      continue;
    }
    const syntax::Access usual =
        container.is(Kind::interface) ? syntax::Access::isProtected : syntax::Access::isPrivate;
    ivar.access = each.access == syntax::Access::unspecified ? usual : each.access;
    ivar.origin = container.originAt(ivar.range);
    addIvar(unit, container, ivar);
  }
  // Bit-fields of separate declarations never share a byte.
  if (!container.ivars.empty() && container.ivars.back()->bitWidth != 0 && !container.isImplementation())
    addIvar(unit, container, {{.type = unit.builtin(Builtin::plainChar), .isBitField = true}});
}

void layOutIvars(Unit& unit, const Container* implementation, Implementation& result) {
  const Interface& interface = *result.interface;
  FieldLayout layout{.bits = inheritedSize(unit, interface) * 8};
  std::vector<const Ivar*> named;
  std::optional<u32> start;
  const std::vector<Ivar*> ivars = ivarsInOrder(unit, interface, implementation);
  for (Ivar* each : ivars) {
    const bool isLast = each == ivars.back();
    // What the SDK's headers declare is shared with other units.
    if (interface.isSystem && unit.system) each = unit.arena.make<Ivar>(*each);
    layout.place(*each);
    if (!start) start = each->offset;
    if (each->name) named.push_back(each);
    if (!isComplete(each->type) && !isLast) report(unit, messages::flexibleArrayNotLast, each->range, {each->name});
    if (!implementation) continue;
    each->encoding =
        unit.names.intern(each->isBitField ? concat("b", std::to_string(each->bitWidth)) : encodeWithNames(each->type));
  }
  if (layout.dataSize() > limits::heapBytes) {
    if (implementation) report(unit, messages::typeTooLarge, implementation->range, {limits::heapBytes});
    return;
  }
  result.ivars = unit.arena.copy(named);
  result.instanceSize = static_cast<u32>(layout.dataSize());
  result.instanceStart = start.value_or(result.instanceSize);
}

} // namespace lens::sema
