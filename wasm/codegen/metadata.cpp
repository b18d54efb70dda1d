#include "codegen/metadata.hpp"

#include "codegen/metadata_ivar_layout.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/lookup.hpp"

#include <unordered_set>

namespace lens::codegen {
namespace {

using namespace sema;

/// The size of objc_class, which is what a metaclass describes.
constexpr u32 classObjectSize = 40;

MethodRecord recordOf(const ListedMethod& row) {
  return {.selector = row.method->selector,
          .types = row.types,
          .function = row.method->symbol,
          .origin = row.method->origin};
}

PropertyRecord recordOf(const ListedProperty& row) {
  return {row.property->name, row.attributes, row.property->origin};
}

/// The names that some metadata rests on without our knowing their declarations.
class Assumptions {
public:
  explicit Assumptions(const Implementation& implementation) {
    for (const Interface* each = implementation.interface; each; each = each->superclass)
      if (each->isAssumed) add(each->name);
    for (const Protocol* each : lineageOf(implementation.protocols))
      if (each->isAssumed) add(each->name);
    for (const Ivar* each : implementation.ivars) add(each->type);
    for (const ListedProperty& each : implementation.listedProperties) add(each.property->type);
    for (const ListedMethod& each : implementation.listedMethods) {
      add(each.method->type->inner);
      for (const TypeRef parameter : each.method->type->arguments) add(parameter);
    }
  }

  std::vector<Name> names;

private:
  void add(Name name) {
    if (name && seen_.insert(name).second) names.push_back(name);
  }

  void add(TypeRef type) {
    while (type->is(TypeKind::pointer) || type->is(TypeKind::array)) type = type->inner;
    add(type->interface && type->interface->isAssumed ? type->interface->name : guessedName(type));
  }

  std::unordered_set<Name> seen_;
};

std::vector<AdoptedProtocol> adopted(List<Adoption> adoptions) {
  std::vector<AdoptedProtocol> records;
  for (const Adoption& each : adoptions) records.push_back({each.protocol->runtimeName, each.origin});
  return records;
}

u32 sharedFlags(const Unit& unit, const Implementation& implementation) {
  const Interface& interface = *implementation.interface;
  const syntax::Attribute* visibility = syntax::findAttribute(interface.attributes, "visibility");
  return (unit.arc ? ro_flag::isArc : 0) | (interface.superclass ? 0 : ro_flag::root) |
         (implementation.destructor ? ro_flag::hasCxxStructors | ro_flag::hasCxxDtorOnly : 0) |
         (visibility && visibility->word.text() == "hidden" ? ro_flag::hidden : 0);
}

/// A guess about one size puts in doubt every offset after it, in subclasses too.
bool inheritsGuess(const Unit& unit, const Interface& interface) {
  const auto isGuessed = [](const Ivar* each) { return static_cast<bool>(guessedName(each->type)); };
  for (const Interface* each = interface.superclass; each; each = each->superclass) {
    std::vector<const Container*> containers = declaringContainers(unit, *each);
    if (const Container* body = partsOf(unit, *each).implementation) containers.push_back(body);
    for (const Container* container : containers)
      if (each->isAssumed || std::ranges::any_of(container->ivars, isGuessed)) return true;
  }
  return interface.isAssumed;
}

void addIvars(const Unit& unit, const Implementation& implementation, RoRecord& ro) {
  bool isGuess = inheritsGuess(unit, *implementation.interface);
  for (const Ivar* each : implementation.ivars) {
    isGuess = isGuess || guessedName(each->type);
    ro.ivars.push_back({.name = each->name,
                        .type = each->encoding,
                        .offset = each->offset,
                        .size = static_cast<u32>(sizeOf(each->type)),
                        .alignment = static_cast<u32>(std::countr_zero(alignOf(each->type))),
                        .origin = each->origin,
                        .isGuess = isGuess});
  }
  if (!unit.arc) return;
  ro.ivarLayout = ivarLayout(implementation, Ownership::strong);
  ro.weakIvarLayout = ivarLayout(implementation, Ownership::weak);
}

ClassRecord classRecord(Unit& unit, const Implementation& implementation) {
  const Interface& interface = *implementation.interface;
  const u32 flags = sharedFlags(unit, implementation);
  ClassRecord record{
      .name = interface.runtimeName,
      .superclass = interface.superclass ? interface.superclass->runtimeName : Name(),
      .nonLazy = implementation.isNonLazy,
      .ro = {.flags = flags,
             .instanceStart = implementation.instanceStart,
             .instanceSize = implementation.instanceSize},
      .metaRo = {.flags = flags | ro_flag::meta, .instanceStart = classObjectSize, .instanceSize = classObjectSize},
      .range = implementation.range,
      .assumed = Assumptions(implementation).names};
  if (inheritsAttribute(interface, "objc_exception")) record.ro.flags |= ro_flag::exception;
  addIvars(unit, implementation, record.ro);
  for (const ListedMethod& each : implementation.listedMethods)
    (each.method->isClassMethod ? record.metaRo : record.ro).methods.push_back(recordOf(each));
  if (implementation.destructor)
    record.ro.methods.push_back({.selector = unit.names.intern(".cxx_destruct"),
                                 .types = unit.names.intern("v16@0:8"),
                                 .function = implementation.destructor,
                                 .origin = {.synthesized = true, .range = implementation.range}});
  for (const ListedProperty& each : implementation.listedProperties)
    (each.property->isClassProperty ? record.metaRo : record.ro).properties.push_back(recordOf(each));
  record.ro.protocols = record.metaRo.protocols = adopted(implementation.protocols);
  return record;
}

class Emitter {
public:
  Emitter(Unit& unit, ObjectFile& object) : unit_(unit), object_(object) {}

  void emit() {
    for (const Implementation* each : unit_.implementations()) {
      if (each->category)
        addCategory(*each);
      else
        object_.classes.push_back(classRecord(unit_, *each));
      for (const Adoption& adoption : each->protocols) addProtocols(*adoption.protocol);
    }
    for (const Protocol* each : unit_.declared->usedProtocols) addProtocols(*each);
    for (const Container* each : unit_.declared->containers)
      if (each->is(Container::Kind::extension)) addExtension(*each);
  }

private:
  void addCategory(const Implementation& implementation) {
    if (implementation.listedMethods.empty() && implementation.listedProperties.empty() &&
        implementation.protocols.empty())
      return;
    CategoryRecord record{.name = implementation.category,
                          .className = implementation.interface->runtimeName,
                          .nonLazy = implementation.isNonLazy,
                          .protocols = adopted(implementation.protocols),
                          .range = implementation.range,
                          .assumed = Assumptions(implementation).names};
    for (const ListedMethod& each : implementation.listedMethods)
      (each.method->isClassMethod ? record.classMethods : record.instanceMethods).push_back(recordOf(each));
    for (const ListedProperty& each : implementation.listedProperties)
      (each.property->isClassProperty ? record.classProperties : record.properties).push_back(recordOf(each));
    object_.categories.push_back(std::move(record));
  }

  void addProtocolMembers(const Container& body, ProtocolRecord& record) {
    record.range = body.range;
    record.protocols = adopted(runtimeProtocols(body.protocols));
    for (const Method* each : body.methods) {
      auto& required = each->isClassMethod ? record.classMethods : record.instanceMethods;
      auto& optional = each->isClassMethod ? record.optionalClassMethods : record.optionalInstanceMethods;
      (each->isOptional ? optional : required).push_back(recordOf(listMethod(unit_, *each)));
    }
    for (const Property* each : body.properties)
      (each->isClassProperty ? record.classProperties : record.properties)
          .push_back(recordOf(listProperty(unit_, *each, nullptr)));
  }

  /// With all that it inherits.
  void addProtocols(const Protocol& protocol) {
    std::vector<const Protocol*> waiting{&protocol};
    while (!waiting.empty()) {
      const Protocol* next = waiting.back();
      waiting.pop_back();
      if (std::exchange(emittedProtocols_.entry(unit_.arena, next->name), true)) continue;
      ProtocolRecord record{.name = next->runtimeName};
      if (next->body) {
        addProtocolMembers(*next->body, record);
        for (const Adoption& each : next->body->protocols) waiting.push_back(each.protocol);
      }
      if (!next->isCompileTimeOnly) object_.protocols.push_back(std::move(record));
    }
  }

  void addExtension(const Container& extension) {
    ExtensionRecord record{.className = extension.interface->runtimeName, .range = extension.range};
    for (const Method* each : extension.methods) record.selectors.push_back(each->selector);
    object_.extensions.push_back(std::move(record));
  }

  Unit& unit_;
  ObjectFile& object_;
  NameIndex<bool> emittedProtocols_;
};

} // namespace

void emitMetadata(Unit& unit, ObjectFile& object) { Emitter(unit, object).emit(); }

ClassRecord emitPreview(Unit& unit, const Interface& interface) {
  return classRecord(unit, *previewImplementation(unit, interface));
}

} // namespace lens::codegen
