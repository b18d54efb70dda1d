#include "inspect/row_id.hpp"

namespace lens::inspect {
namespace {

using Kind = RowId::Kind;

/// Changes past this many bytes into an array or object go unnoticed.
constexpr u64 mostBytesCompared = 4096;

u64 mix(u64 hash, u64 word) { return std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 31) + 1; }

u64 hashBytes(const Memory& memory, Address address, u64 size) {
  if (!memory.isReadable(address, 1)) return 0;
  u64 hash = 1;
  for (u64 offset = 0; offset < std::min(size, mostBytesCompared); offset += 8)
    hash = mix(hash, peekBits(memory, address + offset, size - offset));
  return hash;
}

u64 hashEntries(std::span<const MapEntry> entries) {
  u64 hash = 0;
  for (const MapEntry& entry : entries)
    hash += entry.isTombstone ? 1 : mix(mix(mix(1, entry.key), entry.association.policy), entry.association.value);
  return hash;
}

u64 hashLocal(const Scene& scene, u64 frameIndex, Address function, u64 variableIndex) {
  const std::span<const Frame> frames = scene.machine.frames();
  const FunctionCode* code = scene.image.functionAt(function);
  if (!code || frameIndex >= frames.size() || frames[frameIndex].function() != code) return 0;
  if (variableIndex >= code->variables.size()) return 0;
  const Frame& frame = frames[frameIndex];
  const DebugVariable& variable = code->variables[variableIndex];
  if (frame.instructionIndex() < variable.firstInstruction || frame.instructionIndex() >= variable.endInstruction)
    return 0;
  const Slot slot = scene.slotOf(frame, variable);
  return slot.address ? hashBytes(scene.memory, slot.address, variable.size) : mix(1, slot.bits);
}

u64 hashMember(const Scene& scene, const ClassView& cls, Address listAddress, u64 name) {
  for (const ListKind kind : {ListKind::methods, ListKind::properties, ListKind::ivars}) {
    const bool isOwn = cls.ro().list(kind).address == listAddress ||
                       (kind != ListKind::ivars && std::ranges::count(cls.lists(kind), listAddress) != 0);
    const Address entry = isOwn ? scene.entryNamed({scene.memory, kind, listAddress}, name) : 0;
    if (!entry) continue;
    // An ivar's first word points at its offset, which is what changes.
    return kind == ListKind::ivars ? hashBytes(scene.memory, name, 4)
                                   : hashBytes(scene.memory, entry, ListView::entrySize(kind));
  }
  return 0;
}

u64 hashClassPart(const Scene& scene, const RowId& id) {
  const auto [address, list, name] = id.parts;
  if (!isClass(scene.runtime, address)) return 0;
  const ClassView cls = scene.classAt(address);
  if (id.kind == Kind::member) return hashMember(scene, cls, list, name);
  if (!cls.isRealized()) return 0;
  const Address extension = id.kind == Kind::rwe || !scene.runtime.traits.hasRwe ? cls.extension() : 0;
  u64 hash = id.kind == Kind::rw ? mix(cls.rwFlags(), cls.rwe()) : extension;
  if (!extension) return hash;
  for (const ListKind kind : {ListKind::methods, ListKind::properties, ListKind::protocols})
    hash = mix(hash, cls.lists(kind).size());
  return hash;
}

u64 hashInnerMap(const Scene& scene, const RowId& id) {
  const auto [host, subject, unused] = id.parts;
  const MapContents& map = scene.associationsOf(host);
  if (id.kind == Kind::bucket) return hashEntries(entriesIn(map, static_cast<u32>(subject)));
  if (id.kind == Kind::host) return hashEntries(map.entries) + (findHost(scene.runtime, host).innerMap ? 1 : 0);
  const MapEntry* entry = findEntry(map, subject);
  return entry ? hashEntries({entry, 1}) : 0;
}

} // namespace

std::optional<RowId> RowId::parse(std::string_view text) {
  if (text.empty() || text.front() < 'a' || text.front() - 'a' > static_cast<int>(Kind::bucket)) return {};
  RowId id{static_cast<Kind>(text.front() - 'a')};
  for (u64& part : id.parts) {
    if (!text.contains(':')) return {};
    text.remove_prefix(text.find(':') + 1);
    part = parseHex(text);
  }
  return id;
}

u64 RowId::fingerprint(const Scene& scene) const {
  switch (kind) {
  case Kind::bytes: return hashBytes(scene.memory, parts[0], parts[1]);
  case Kind::local: return hashLocal(scene, parts[0], parts[1], parts[2]);
  case Kind::member:
  case Kind::rw:
  case Kind::rwe: return hashClassPart(scene, *this);
  case Kind::object: {
    const std::optional<Allocation> allocation = scene.memory.allocationAt(parts[0]);
    return allocation ? hashBytes(scene.memory, parts[0], allocation->size) : 0;
  }
  case Kind::bucket:
    if (const auto slot = static_cast<u32>(parts[1]); !parts[0])
      return hashEntries(readAssociationsHashMap(scene.runtime, {slot, slot + 1}).entries);
    [[fallthrough]];
  case Kind::host:
  case Kind::association: return hashInnerMap(scene, *this);
  }
  return 0;
}

bool RowId::mayChangeIn(const Event& event) const {
  if (kind < Kind::host) return true;
  if (parts[0]) return event.object == parts[0];
  if (event.table != MapLevel::outer) return false;
  return event.kind == EventKind::grow || event.kind == EventKind::freeBuckets || event.slot == parts[1];
}

RowId localId(const Scene& scene, const Frame& frame, const Slot& slot) {
  const FunctionCode& function = *frame.function();
  return {Kind::local,
          {static_cast<u64>(&frame - scene.machine.frames().data()), scene.image.addressOf(function),
           static_cast<u64>(slot.variable - function.variables.data())}};
}

RowId memberId(Address cls, const ListView& list, u32 index) {
  return {Kind::member, {cls, list.address, list.memory.word(list.entry(index))}};
}

std::span<const MapEntry> entriesIn(const MapContents& table, u32 bucket) {
  const auto [first, end] = std::ranges::equal_range(table.entries, bucket, {}, &MapEntry::slot);
  return {first, end};
}

const MapEntry* findEntry(const MapContents& table, Address key) {
  for (const MapEntry& entry : table.entries)
    if (!entry.isTombstone && entry.key == key) return &entry;
  return nullptr;
}

} // namespace lens::inspect
