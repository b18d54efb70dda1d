// Which methods, properties and protocols the metadata lists, in what order, and with what strings.
#include "sema/objc/declare.hpp"
#include "sema/objc/lookup.hpp"

namespace lens::sema {
namespace {

namespace attribute = property_attribute;

/// A readonly property shows only what was asked for, and `strong` not even then.
std::string_view ownershipCode(const Property& property) {
  if (property.isReadOnly) {
    if (property.has(attribute::copy)) return ",C";
    if (property.has(attribute::retain)) return ",&";
    return property.has(attribute::weak) ? ",W" : "";
  }
  constexpr std::array<std::string_view, 4> bySetting{"", ",&", ",C", ",W"};
  return bySetting[static_cast<std::size_t>(property.setting)];
}

/// Extensions come first, then the @interface, then protocols. The first of each name hides the rest.
std::vector<ListedProperty> listProperties(Unit& unit, const Draft& draft, List<Adoption> adopted) {
  std::vector<ListedProperty> rows;
  NameIndex<bool> taken;
  const auto add = [&](const Container& container) {
    for (const Property* each : container.properties) {
      const bool isDirect = each->has(attribute::direct);
      if (isDirect && container.is(Container::Kind::extension)) continue;
      if (std::exchange(taken.entry(unit.arena, each->name, each->isClassProperty), true) || isDirect) continue;
      const PropertyImplementation* implementation = draft.find(each->name, each->isClassProperty);
      rows.push_back(
          listProperty(unit, *each, implementation && implementation->declared == each ? implementation : nullptr));
    }
  };
  if (!draft.body.name) {
    const ClassParts& parts = partsOf(unit, draft.interface);
    std::for_each(parts.extensions.rbegin(), parts.extensions.rend(), [&](const Container* each) { add(*each); });
  }
  if (draft.declaration) add(*draft.declaration);
  for (const Protocol* each : lineageOf(adopted))
    if (each->body) add(*each->body);
  return rows;
}

} // namespace

ListedMethod listMethod(Unit& unit, const Method& method) {
  const syntax::MethodDecl* written = method.syntax ? method.syntax : method.declaration;
  std::vector<u8> qualifiers;
  if (written && (written->resultQualifiers != 0 ||
                  std::ranges::any_of(written->parameters, std::identity(), &syntax::MethodParameter::qualifiers))) {
    qualifiers.push_back(method.syntax ? written->resultQualifiers : 0);
    for (const syntax::MethodParameter& each : written->parameters) qualifiers.push_back(each.qualifiers);
  }
  return {&method, unit.names.intern(encodeMethod(method.type, qualifiers))};
}

ListedProperty listProperty(Unit& unit, const Property& property, const PropertyImplementation* implementation) {
  std::string text =
      concat("T", encodePropertyType(property.type), property.isOptional ? ",?" : "", property.isReadOnly ? ",R" : "",
             ownershipCode(implementation ? *implementation->effective : property));
  if (implementation && !implementation->ivar) text += ",D";
  if (!property.isAtomic) text += ",N";
  if (property.has(attribute::getter)) text += concat(",G", property.getter.text());
  if (property.has(attribute::setter)) text += concat(",S", property.setter.text());
  if (implementation && implementation->ivar) text += concat(",V", implementation->ivar->name.text());
  return {&property, unit.names.intern(text)};
}

std::vector<Adoption> runtimeProtocols(List<Adoption> adopted) {
  std::vector<Adoption> kept;
  std::vector<Adoption> implied;
  for (const Adoption& each : adopted) {
    if (!each.protocol->isCompileTimeOnly) {
      kept.push_back(each);
      continue;
    }
    for (const Protocol* inherited : each.protocol->lineage)
      if (!inherited->isCompileTimeOnly && !std::ranges::contains(implied, inherited, &Adoption::protocol))
        implied.push_back({inherited, each.origin});
  }
  for (const Adoption& each : implied) {
    const auto covers = [&](const Adoption& other) {
      return &other != &each && inheritsFrom(other.protocol, each.protocol);
    };
    if (std::ranges::none_of(kept, covers) && std::ranges::none_of(implied, covers)) kept.push_back(each);
  }
  return kept;
}

void listMembers(Unit& unit, Draft& draft) {
  std::vector<ListedMethod> methods;
  for (const Method* each : draft.body.methods)
    if (!each->isDirect) methods.push_back(listMethod(unit, *each));
  List<Adoption> adopted;
  if (draft.declaration)
    adopted = draft.body.name ? draft.declaration->protocols : partsOf(unit, draft.interface).protocols;
  draft.result.listedMethods = unit.arena.copy(methods);
  draft.result.listedProperties = unit.arena.copy(listProperties(unit, draft, adopted));
  draft.result.protocols = unit.arena.copy(runtimeProtocols(adopted));
}

} // namespace lens::sema
