// Reads the association maps out for display.
#include "runtime/associations.hpp"
#include "runtime/standard_maps.hpp"
#include "runtime/tables.hpp"

namespace lens {
namespace {

/// The buckets that are not empty, without their values.
MapContents readBuckets(const Memory& memory, const DenseMapView& map, u32 count, SlotRange slots = {}) {
  MapContents contents{map.buckets(), count, map.entryCount(), map.tombstoneCount()};
  for (u32 slot = slots.first; slot < std::min(slots.end, count); slot++) {
    const Address bucket = contents.buckets + u64{slot} * map.bucketSize();
    const Address key = map.keyIn(bucket);
    if (key == DenseMapView::emptyKey) continue;
    contents.entries.push_back(
        {slot, key == DenseMapView::tombstoneKey, bucket, key, memory.word(bucket), pointerHash(key)});
  }
  return contents;
}

MapContents readChains(const Memory& memory, const ChainedMapView& map, SlotRange slots) {
  MapContents contents{map.buckets(), map.bucketCount(), map.entryCount()};
  for (u32 slot = slots.first; slot < std::min(slots.end, contents.bucketCount); slot++) {
    map.searchChain(slot, [&](Address node) {
      const u64 stored = memory.word(node + ChainedMapView::nodeKey);
      contents.entries.push_back({slot, false, node, ~stored, stored, memory.word(node + ChainedMapView::nodeHash),
                                  memory.word(node + ChainedMapView::nodeValue)});
      return false;
    });
  }
  return contents;
}

} // namespace

MapContents readAssociationsHashMap(const Runtime& runtime, SlotRange slots) {
  const Address address = AssociationsManager::get(runtime);
  if (!runtime.traits.usesDenseMap) return readChains(runtime.memory, {runtime.memory, address}, slots);
  const DenseMapView map(runtime.memory, address, AssociationsHashMap::shape);
  MapContents contents = readBuckets(runtime.memory, map, map.bucketCount(), slots);
  for (MapEntry& entry : contents.entries)
    if (!entry.isTombstone) entry.innerMap = entry.address + sizeof(Address);
  return contents;
}

MapContents readObjectAssociationMap(const Runtime& runtime, Address innerMap) {
  const Memory& memory = runtime.memory;
  const bool isDense = runtime.traits.usesDenseMap;
  const DenseMapView map(memory, innerMap, ObjectAssociationMap::shape);
  MapContents contents = readBuckets(memory, map, isDense ? map.bucketCount() : map.entryCount());
  for (MapEntry& entry : contents.entries) {
    if (!isDense) entry.hash = 0;
    entry.association = memory.load<ObjcAssociation>(entry.address + ObjectAssociationMap::associationField);
  }
  return contents;
}

HostPlace findHost(const Runtime& runtime, Address host) {
  const Address address = AssociationsManager::get(runtime);
  if (runtime.traits.usesDenseMap) {
    const auto place = DenseMapView(runtime.memory, address, AssociationsHashMap::shape).find(host);
    return {place.isFound() ? place.value() : 0, place.slot};
  }
  const ChainedMapView map(runtime.memory, address);
  const Address node = map.find(host);
  return node ? HostPlace{runtime.memory.word(node + ChainedMapView::nodeValue), map.slotOf(node)} : HostPlace{};
}

std::vector<u32> probePath(u64 hash, u32 bucketCount, u32 slot) {
  std::vector<u32> path;
  for (u32 at = static_cast<u32>(hash); path.size() < bucketCount; at += static_cast<u32>(path.size())) {
    path.push_back(at & (bucketCount - 1));
    if (path.back() == slot) break;
  }
  return path;
}

} // namespace lens
