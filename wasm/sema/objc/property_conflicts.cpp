// Two declarations of one property that disagree.
#include "sema/objc/class_messages.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/objc/property_messages.hpp"

namespace lens::sema {
namespace {

using Kind = Container::Kind;
namespace attribute = property_attribute;

constexpr u32 retaining = attribute::retain | attribute::strong;

Name declarerOf(const Property& property) {
  return property.container->interface ? property.container->interface->name : property.container->name;
}

void reportAttribute(Unit& unit, const Property& property, const Property& inherited, std::string_view name) {
  report(unit, messages::inheritedAttributeDiffers, property.origin.range, {property.name, name, declarerOf(inherited)})
      .note(messages::declaredHere, inherited.origin.range, {inherited.name});
}

bool typesAgree(const Unit& unit, const Property& inherited, const Property& property) {
  if (sameType(inherited.type, property.type) || guessedName(inherited.type) || guessedName(property.type)) return true;
  return inherited.type->isRetainable() && isAssignable(unit, inherited.type, property.type);
}

void compare(Unit& unit, const Property& property, const Property& inherited) {
  const bool isFromProtocol = inherited.container->is(Kind::protocol);
  // A subclass may choose the ownership that its superclass left open.
  if (isFromProtocol || inherited.has(attribute::ownership) || !property.has(attribute::ownership)) {
    if (property.isReadOnly && !inherited.isReadOnly) reportAttribute(unit, property, inherited, "readonly");
    if (property.has(attribute::copy) != inherited.has(attribute::copy))
      reportAttribute(unit, property, inherited, "copy");
    else if (!inherited.isReadOnly && property.has(retaining) != inherited.has(retaining))
      reportAttribute(unit, property, inherited, "strong");
  }
  checkAtomicityMatches(unit, property, inherited);
  if (property.setter != inherited.setter && !(inherited.isReadOnly && isFromProtocol))
    reportAttribute(unit, property, inherited, "setter");
  if (property.getter != inherited.getter) reportAttribute(unit, property, inherited, "getter");
  if (!typesAgree(unit, inherited, property))
    report(unit, messages::inheritedTypeDiffers, property.origin.range,
           {property.name, spell(property.type), spell(inherited.type), declarerOf(inherited)})
        .note(messages::declaredHere, inherited.origin.range, {inherited.name});
}

/// The nearest property of that name along each line of inheritance.
void collectFromProtocols(List<Adoption> adopted, const Property& like, std::vector<const Protocol*>& seen,
                          std::vector<const Property*>& found) {
  for (const Adoption& each : adopted) {
    const Container* body = each.protocol->body;
    if (!body || std::ranges::contains(seen, each.protocol)) continue;
    seen.push_back(each.protocol);
    if (const Property* property = body->findProperty(like.name, like.isClassProperty))
      found.push_back(property);
    else if (findProtocolProperty({&each, 1}, like.name, like.isClassProperty))
      collectFromProtocols(body->protocols, like, seen, found);
  }
}

bool attributesConflict(const Property& chosen, const Property& other) {
  const auto differs = [&](u32 bits) { return ((chosen.written & bits) != 0) != ((other.written & bits) != 0); };
  const bool statesOwnership = (other.written & attribute::ownership) != 0;
  return (statesOwnership && (differs(attribute::copy) || differs(retaining))) || differs(attribute::nonatomic) ||
         chosen.getter != other.getter || (!chosen.isReadOnly && !other.isReadOnly && chosen.setter != other.setter);
}

} // namespace

void checkAtomicityMatches(Unit& unit, const Property& property, const Property& earlier) {
  if (property.has(attribute::nonatomic) == earlier.has(attribute::nonatomic)) return;
  const Property& atomic = property.has(attribute::nonatomic) ? earlier : property;
  if (!atomic.isReadOnly || (atomic.written & attribute::atomic) != 0)
    reportAttribute(unit, property, earlier, "atomic");
}

void checkInheritedProperty(Unit& unit, const Property& property) {
  const Container& container = *property.container;
  if (container.is(Kind::extension)) return;
  List<Adoption> adopted = container.protocols;
  if (container.is(Kind::interface)) {
    for (const Interface* below = container.interface; below->superclass; below = below->superclass) {
      const Property* inherited = below->superclass->body->findProperty(property.name, property.isClassProperty);
      if (!inherited) continue;
      compare(unit, property, *inherited);
      adopted = below->body->protocols;
      break;
    }
  }
  std::vector<const Protocol*> seen;
  std::vector<const Property*> inherited;
  collectFromProtocols(adopted, property, seen, inherited);
  for (const Property* each : inherited) compare(unit, property, *each);
}

const Property* chooseProtocolProperty(Unit& unit, const Interface& interface, const Property& found) {
  std::vector<const Protocol*> seen;
  std::vector<const Property*> candidates;
  for (const Interface* each = &interface; each; each = each->superclass)
    collectFromProtocols(partsOf(unit, *each).protocols, found, seen, candidates);
  const auto writable = std::ranges::find(candidates, false, &Property::isReadOnly);
  const Property& chosen = found.isReadOnly && writable != candidates.end() ? **writable : found;
  for (const Property* other : candidates) {
    const bool isFatal = attributesConflict(chosen, *other);
    if (!isFatal && typesAgree(unit, *other, chosen)) continue;
    const bool isError = isFatal || &chosen != &found;
    report(unit, isError ? messages::protocolsConflict : messages::protocolTypesDiffer, chosen.origin.range,
           {chosen.name, declarerOf(chosen), declarerOf(*other)})
        .note(messages::declaredHere, other->origin.range, {other->name});
    break;
  }
  return &chosen;
}

} // namespace lens::sema
