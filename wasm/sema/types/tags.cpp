// Structs, unions, enums and typedefs.
#include "sema/bodies/bodies.hpp"
#include "sema/declarations.hpp"
#include "sema/type_messages.hpp"
#include "sema/types/field_layout.hpp"

#include <limits>

namespace lens::sema {
namespace {

constexpr u32 largestRecordParts = 100'000;
constexpr i64 largestAlignment = 32768;
constexpr u16 defaultAlignment = 16;

const Entity* findTag(const Unit& unit, Name name) {
  if (!name) return nullptr;
  const Entity* own = unit.declared->scopes.find(name, Scopes::Space::tag);
  return own || !unit.system ? own : unit.system->declared->scopes.find(name, Scopes::Space::tag);
}

/// The tag that a definition here would complete or clash with. The SDK's is hidden instead.
TypeRef findTagInScope(const Unit& unit, Name name) {
  const Entity* own = name ? unit.declared->scopes.find(name, Scopes::Space::tag) : nullptr;
  return own && own->scopeDepth == unit.scopeDepth() ? own->type : nullptr;
}

TypeRef bindTag(Unit& unit, Name name, TypeRef type) {
  if (name) unit.declared->scopes.bind(name, Scopes::Space::tag, {.kind = Entity::Kind::typeAlias, .type = type});
  return type;
}

TypeRef newRecord(Unit& unit, const syntax::RecordType& written) {
  const Record* record = unit.arena.make<Record>(written.name.name, written.isUnion);
  return bindTag(unit, written.name.name, unit.make({.kind = TypeKind::record, .record = record}));
}

u8 bitWidthOf(Unit& unit, const syntax::Field& written, TypeRef type) {
  const std::optional<i64> width = evaluateInteger(unit, *written.bitWidth);
  const i64 widest = type->isBool() ? 1 : static_cast<i64>(sizeOf(type) * 8);
  const i64 narrowest = written.name.name ? 1 : 0;
  if (width && *width >= narrowest && *width <= widest) return static_cast<u8>(*width);
  if (width) report(unit, messages::badBitWidth, written.range, {*width, narrowest, widest});
  return 1;
}

void measure(Record& record, const Field& field) {
  const TypeRef element = innermostElement(field.type);
  const Record* nested = element->is(TypeKind::record) ? element->record : nullptr;
  record.parts = std::min(record.parts + field.type->parts + (nested ? nested->parts : 0), largestRecordParts + 1);
  record.depth = std::max(record.depth, field.type->parts + (nested ? nested->depth : 0));
  record.ownsObjects = record.ownsObjects || ownsObjects(field.type);
  if (!record.guessed) record.guessed = guessedName(field.type);
}

void defineRecord(Unit& unit, Record& record, const syntax::RecordType& written) {
  FieldLayout layout{.isUnion = written.isUnion,
                     .isPacked = hasAttribute(written.attributes, "packed"),
                     .largestAlignment = written.packing};
  std::vector<Field> fields;
  NameIndex<bool> taken;
  for (const syntax::Field& each : written.fields) {
    Field field = resolveField(unit, each, false);
    // A tagged struct with no declarator only declares its tag.
    const bool isAnonymous = field.type->is(TypeKind::record) && !field.type->record->name && !field.type->alias;
    if (!field.name && !field.isBitField && !isAnonymous) continue;
    if (field.name && std::exchange(taken.entry(unit.arena, field.name), true))
      report(unit, messages::duplicateMember, each.name.range, {field.name});
    if (!isComplete(field.type) && &each != &written.fields.back())
      report(unit, messages::flexibleArrayNotLast, each.name.range, {field.name});
    layout.place(field);
    measure(record, field);
    fields.push_back(field);
  }
  record.isComplete = true;
  if (layout.dataSize() > largestTypeSize) {
    report(unit, messages::typeTooLarge, written.range, {largestTypeSize});
  } else if (record.parts > largestRecordParts || record.depth > limits::chainLength) {
    report(unit, messages::typeTooComplex, written.range,
           {record.parts > largestRecordParts ? largestRecordParts : limits::chainLength});
    record.parts = record.depth = 1;
  } else {
    record.alignment = std::max<u32>(layout.alignment, alignmentAttribute(unit, written.attributes));
    record.size = static_cast<u32>(alignUp(layout.dataSize(), record.alignment));
    record.fields = unit.arena.copy(fields);
  }
}

/// The narrowest type that holds the values of an enum with no fixed type; at least an int unless it is packed.
Builtin underlyingFor(i64 lowest, i64 highest, bool isPacked) {
  constexpr std::array signedTypes{Builtin::signedChar, Builtin::signedShort, Builtin::signedInt};
  constexpr std::array unsignedTypes{Builtin::unsignedChar, Builtin::unsignedShort, Builtin::unsignedInt};
  for (std::size_t index = isPacked ? 0 : 2; index < signedTypes.size(); ++index) {
    const i64 range = i64{1} << (8 << index);
    if (lowest >= 0 && highest < range) return unsignedTypes[index];
    if (lowest >= -range / 2 && highest < range / 2) return signedTypes[index];
  }
  return lowest < 0 ? Builtin::signedLong : Builtin::unsignedLong;
}

i64 wrapTo(TypeRef type, i64 value) {
  if (type->scalarSize >= sizeof(i64)) return value;
  const u32 unused = 64 - (type->scalarSize * 8U);
  const u64 shifted = static_cast<u64>(value) << unused;
  return type->isSigned ? static_cast<i64>(shifted) >> unused : static_cast<i64>(shifted >> unused);
}

void defineEnum(Unit& unit, Type& type, const syntax::EnumType& written) {
  const bool isFixed = type.enumeration->isFixed;
  i64 lowest = 0;
  i64 highest = 0;
  i64 next = 0;
  for (const syntax::Enumerator& each : written.enumerators) {
    i64 value = each.value ? evaluateInteger(unit, *each.value).value_or(next) : next;
    if (isFixed) value = wrapTo(&type, value);
    const TypeRef ownType = isFixed || !std::in_range<i32>(value) ? &type : unit.builtin(Builtin::signedInt);
    if (checkNameIsFree(unit, each.name))
      unit.bind(each.name.name, {.kind = Entity::Kind::enumConstant, .type = ownType, .value = value});
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
    next = static_cast<i64>(static_cast<u64>(value) + 1);
  }
  if (isFixed) return;
  const Enum* enumeration = type.enumeration;
  type = *unit.builtin(underlyingFor(lowest, highest, hasAttribute(written.attributes, "packed")));
  type.enumeration = enumeration;
}

Type* newEnum(Unit& unit, const syntax::EnumType& written) {
  TypeRef underlying = unit.builtin(Builtin::unsignedInt);
  if (written.underlying) underlying = unit.resolve(*written.underlying, TypeUse::typeName);
  if (!underlying->is(TypeKind::integer)) {
    if (!underlying->is(TypeKind::unknown))
      report(unit, messages::enumNeedsInteger, written.underlying->range, {spell(underlying)});
    underlying = unit.builtin(Builtin::signedLong);
  }
  Type* type = unit.arena.make<Type>(*unit.builtin(underlying->builtin));
  type->enumeration = unit.arena.make<Enum>(written.name.name, written.underlying != nullptr, written.hasBody);
  bindTag(unit, written.name.name, type);
  return type;
}

Type vectorOf(Unit& unit, const Type& element, const syntax::Attribute& attribute, const syntax::Identifier& name) {
  constexpr i64 largestVector = 4096;
  const i64 count = attribute.value ? evaluateInteger(unit, *attribute.value).value_or(0) : 0;
  const i64 unitSize = attribute.name.name.text() == "vector_size" ? 1 : element.scalarSize;
  if (!element.isArithmetic() || count <= 0 || count > largestVector / unitSize) {
    report(unit, messages::badVector, name.range, {name.name, largestVector});
    return {};
  }
  const u16 size = std::bit_ceil(static_cast<u16>(count * unitSize));
  return {.vectorSize = size, .alignment = std::min(size, defaultAlignment)};
}

/// The tags of a unit are its own to complete; those of the SDK never get here.
template <class T> T& completable(const T& declared) {
  return const_cast<T&>(declared); // NOLINT(cppcoreguidelines-pro-type-const-cast)
}

} // namespace

u16 alignmentAttribute(Unit& unit, List<syntax::Attribute> attributes) {
  const syntax::Attribute* aligned = syntax::findAttribute(attributes, "aligned");
  if (!aligned) return 0;
  if (!aligned->value) return defaultAlignment;
  const i64 value = evaluateInteger(unit, *aligned->value).value_or(1);
  if (value > 0 && value <= largestAlignment && std::has_single_bit(static_cast<u64>(value)))
    return static_cast<u16>(value);
  report(unit, messages::badAlignment, aligned->name.range, {largestAlignment});
  return 0;
}

Field resolveField(Unit& unit, const syntax::Field& written, bool isIvar) {
  Field field{.name = written.name.name,
              .type = isIvar ? resolveMemberType(unit, *written.type, TypeUse::storage)
                             : unit.resolve(*written.type, TypeUse::storage),
              .isPacked = hasAttribute(written.attributes, "packed"),
              .alignment = alignmentAttribute(unit, written.attributes),
              .range = written.name.name ? written.name.range : written.range};
  // A va_list takes the room that it really has.
  if (field.type->decayedFrom && !unit.declared->isSystem) field.type = field.type->decayedFrom;
  const bool isFlexible = field.type->is(TypeKind::array) && !field.type->hasCount && !field.type->countExpression;
  if (!isComplete(field.type) && !isFlexible) {
    if (field.name) report(unit, messages::incompleteField, field.range, {field.name, spell(field.type)});
    field.type = unit.declared->builtins->unknown;
  }
  if (innermostElement(field.type)->ownership == Ownership::autoreleasing)
    report(unit, messages::autoreleasingField, field.range, {field.name});
  if (!written.bitWidth) return field;
  field.isBitField = field.type->is(TypeKind::integer) || field.type->is(TypeKind::unknown);
  if (field.isBitField)
    field.bitWidth = bitWidthOf(unit, written, field.type);
  else
    report(unit, messages::bitFieldNeedsInteger, field.range, {spell(field.type)});
  return field;
}

void declareTag(Unit& unit, const syntax::RecordType& written) {
  const bool isKnown = unit.scopeDepth() == 0 ? findTag(unit, written.name.name) != nullptr
                                              : findTagInScope(unit, written.name.name) != nullptr;
  if (!isKnown) newRecord(unit, written);
}

TypeRef resolveRecord(Unit& unit, const syntax::RecordType& written) {
  const auto matches = [&](TypeRef type) { return type->record && type->record->isUnion == written.isUnion; };
  if (!written.hasBody) {
    const Entity* tag = findTag(unit, written.name.name);
    if (!tag) return newRecord(unit, written);
    if (!matches(tag->type)) report(unit, messages::wrongTagKind, written.name.range, {written.name.name});
    return tag->type;
  }
  TypeRef& known = unit.declared->tagBodies[&written];
  if (known) return known;
  known = findTagInScope(unit, written.name.name);
  if (known && (!matches(known) || known->record->isComplete || known->record->depth == 0)) {
    report(unit, messages::redefinition, written.name.range, {written.name.name});
    known = nullptr;
  }
  if (!known) known = newRecord(unit, written);
  // A depth of 0 marks a record whose body is being read.
  completable(*known->record).depth = 0;
  defineRecord(unit, completable(*known->record), written);
  return known;
}

TypeRef resolveEnum(Unit& unit, const syntax::EnumType& written) {
  if (!written.hasBody) {
    const Entity* tag = findTag(unit, written.name.name);
    const bool hidesSystemTag = written.underlying && !findTagInScope(unit, written.name.name);
    if (!tag || hidesSystemTag) return newEnum(unit, written);
    if (!tag->type->enumeration) report(unit, messages::wrongTagKind, written.name.range, {written.name.name});
    return tag->type;
  }
  TypeRef& known = unit.declared->tagBodies[&written];
  if (known) return known;
  known = findTagInScope(unit, written.name.name);
  if (known && (!known->enumeration || known->enumeration->isComplete)) {
    report(unit, messages::redefinition, written.name.range, {written.name.name});
    known = nullptr;
  }
  if (!known) known = newEnum(unit, written);
  completable(*known->enumeration).isComplete = true;
  defineEnum(unit, completable(*known), written);
  return known;
}

void declareTypeAlias(Unit& unit, const syntax::Declarator& declarator) {
  const Name name = declarator.name.name;
  Type type = *unit.resolve(*declarator.type, TypeUse::typeName);
  // objc.h spells these out as pointers to structs, but to the compiler they stay what they are.
  if (!name || name.text() == "id" || name.text() == "Class" || name.text() == "SEL") return;
  for (const syntax::Attribute& each : declarator.attributes) {
    const std::string_view attribute = each.name.name.text();
    if (attribute == "vector_size" || attribute == "ext_vector_type")
      type = vectorOf(unit, type, each, declarator.name);
    if (attribute == "NSObject" && type.is(TypeKind::pointer))
      type = {.kind = TypeKind::object, .bridgedFrom = unit.make(type)};
  }
  if (!type.is(TypeKind::unknown) || !type.alias) type.alias = name;
  if (const u16 alignment = alignmentAttribute(unit, declarator.attributes)) type.alignment = alignment;

  const Entity* earlier = unit.declared->scopes.find(name, Scopes::Space::ordinary);
  const bool repeats = earlier && earlier->kind == Entity::Kind::typeAlias && sameType(earlier->type, &type);
  if (repeats || checkNameIsFree(unit, declarator.name))
    unit.bind(name, {.kind = Entity::Kind::typeAlias, .type = unit.make(type)});
}

} // namespace lens::sema
