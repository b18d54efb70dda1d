#include "sdk/guest_values.hpp"

#include "runtime/class_view.hpp"
#include "sdk/format.hpp"
#include "support/unicode.hpp"

namespace lens::sdk {
namespace {

/// _NSTable and _NSEntry, in source/Private.h.
namespace table {
constexpr u32 entries = 0, size = 8, count = 16, entryValue = 8, entrySize = 24;
}

/// __NSCFNumber's kinds, in source/NSValue.m.
constexpr u32 kindBits = 4;
constexpr u64 floatKind = 4, doubleKind = 5, hugeKind = 6;

struct Ivar {
  const IvarRecord* record;
  Address address;
};

/// The ivars that an object has from the SDK's classes, its own class's first.
std::vector<Ivar> systemIvars(const Runtime& runtime, Address object) {
  std::vector<Ivar> ivars;
  if (object == 0 || runtime.isTagged(object)) return ivars;
  // A program can give a class any superclass, so the chain may be a loop.
  constexpr u32 deepestHierarchy = 10'000;
  Address cls = runtime.classOf(object);
  for (u32 depth = 0; cls != 0 && depth < deepestHierarchy; ++depth) {
    const ClassView view{runtime, cls};
    const ClassRecord* record = runtime.catalog->classAt(cls);
    if (record && record->address == cls && !view.isUsers())
      for (const IvarRecord& ivar : record->ro.ivars)
        ivars.push_back({&ivar, object + runtime.memory.load<u32>(ivar.offsetAddress)});
    cls = view.superclass();
  }
  return ivars;
}

/// 0 if there is no such ivar.
Address addressOf(std::span<const Ivar> ivars, std::string_view name) {
  const auto found = std::ranges::find(ivars, name, [](const Ivar& ivar) { return ivar.record->name.text(); });
  return found == ivars.end() ? 0 : found->address;
}

std::string describeNumber(u64 kind, i64 integer, double real) {
  if (kind == floatKind || kind == doubleKind) return formatReal(real, 'g', kind == floatKind ? 7 : 16);
  return kind == hugeKind ? std::to_string(static_cast<u64>(integer)) : std::to_string(integer);
}

std::string labelOfValue(const Runtime& runtime, Address key) {
  constexpr u64 longestKey = 40;
  if (const auto text = stringText(runtime, key, longestKey)) return concat("[@\"", *text, "\"]");
  if (const auto text = numberText(runtime, key)) return concat("[@", *text, "]");
  return concat("[", hexAddress(key), "]");
}

void addEntries(const Runtime& runtime, Address tableAddress, std::vector<RetainedObject>& objects) {
  const Memory& memory = runtime.memory;
  for (u64 index = 0; index < memory.word(tableAddress + table::size); ++index) {
    const Address entry = memory.word(tableAddress + table::entries) + index * table::entrySize;
    const Address key = memory.word(entry);
    const Address value = memory.word(entry + table::entryValue);
    if (key) objects.push_back({value ? "key" : "member", key});
    if (key && value) objects.push_back({labelOfValue(runtime, key), value});
  }
}

} // namespace

std::optional<std::string> stringText(const Runtime& runtime, Address object, u64 maximum) {
  if (object == 0 || !isConcreteString(runtime, object)) return std::nullopt;
  return toUtf8(StringView(runtime, object).slice(0, maximum));
}

std::optional<std::string> numberText(const Runtime& runtime, Address object) {
  const Memory& memory = runtime.memory;
  if (runtime.isTagged(object) && runtime.tags.tag(object) == TagLayout::numberTag) {
    const i64 payload = signedPayload(runtime, object);
    const i64 value = payload >> kindBits;
    return describeNumber(payload & ((1 << kindBits) - 1), value, static_cast<double>(value));
  }
  const std::vector<Ivar> ivars = systemIvars(runtime, object);
  if (const Address truth = addressOf(ivars, "_truth")) return memory.load<u8>(truth) ? "YES" : "NO";
  const Address kind = addressOf(ivars, "_kind");
  if (kind == 0) return std::nullopt;
  return describeNumber(memory.load<u32>(kind), memory.load<i64>(addressOf(ivars, "_integer")),
                        memory.load<double>(addressOf(ivars, "_real")));
}

std::optional<u64> elementCount(const Runtime& runtime, Address object) {
  const std::vector<Ivar> ivars = systemIvars(runtime, object);
  if (addressOf(ivars, "_objects")) return runtime.memory.word(addressOf(ivars, "_count"));
  if (const Address address = addressOf(ivars, "_table")) return runtime.memory.word(address + table::count);
  return std::nullopt;
}

std::vector<RetainedObject> retainedObjects(const Runtime& runtime, Address object) {
  const Memory& memory = runtime.memory;
  const std::vector<Ivar> ivars = systemIvars(runtime, object);
  std::vector<RetainedObject> objects;
  for (const Ivar& ivar : ivars)
    if (ivar.record->type.text().starts_with('@') && memory.word(ivar.address) != 0)
      objects.push_back({std::string(ivar.record->name.text()), memory.word(ivar.address)});
  if (const Address address = addressOf(ivars, "_table")) addEntries(runtime, address, objects);
  if (const Address elements = addressOf(ivars, "_objects"))
    for (u64 index = 0, count = memory.word(addressOf(ivars, "_count")); index < count; ++index)
      objects.push_back({concat("[", std::to_string(index), "]"), memory.word(memory.word(elements) + index * 8)});
  return objects;
}

std::vector<Address> systemRoots(const Runtime& runtime) {
  const Memory& memory = runtime.memory;
  const Address list = runtime.catalog->find(SymbolKind::data, "_NSRoots");
  std::vector<Address> roots;
  for (u64 index = 0; index < memory.word(list + 8); ++index)
    if (const Address root = memory.word(memory.word(list) + index * 8)) roots.push_back(root);
  return roots;
}

i64 signedPayload(const Runtime& runtime, Address tagged) {
  constexpr int spareBits = std::countl_zero(TagLayout::payloadMask);
  return static_cast<i64>(runtime.tags.payload(tagged) << spareBits) >> spareBits;
}

} // namespace lens::sdk
