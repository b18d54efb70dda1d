// The contents of the runtime's tables, read out for display.
#pragma once

#include "runtime/runtime.hpp"

namespace lens {

struct ObjcAssociation {
  u64 policy = 0;
  Address value = 0;
};

/// A bucket that is not empty. In 756.2 it is a node of the outer map, and several may share a slot, in chain order;
/// or an entry of the inner map, whose slot is its rank.
struct MapEntry {
  u32 slot = 0;
  bool isTombstone = false;
  /// Of the bucket or node.
  Address address = 0;
  /// Undisguised.
  Address key = 0;
  u64 storedKey = 0;
  u64 hash = 0;
  /// Outer map: the ObjectAssociationMap, for readObjectAssociationMap.
  Address innerMap = 0;
  /// Inner map.
  ObjcAssociation association;
};

struct MapContents {
  Address buckets = 0;
  u32 bucketCount = 0;
  u32 entryCount = 0;
  u32 tombstoneCount = 0;
  /// By slot.
  std::vector<MapEntry> entries;
};

/// From `first` up to, and not including, `end`.
struct SlotRange {
  u32 first = 0;
  u32 end = ~u32{0};
};

struct HostPlace {
  /// The host's ObjectAssociationMap, or 0 if it has none.
  Address innerMap = 0;
  u32 slot = 0;
};

/// The counts are the whole table's, and the entries those in `slots`.
MapContents readAssociationsHashMap(const Runtime& runtime, SlotRange slots = {});
MapContents readObjectAssociationMap(const Runtime& runtime, Address innerMap);
HostPlace findHost(const Runtime& runtime, Address host);
/// The slots that a DenseMap tries for a key with this hash, up to and including `slot`.
std::vector<u32> probePath(u64 hash, u32 bucketCount, u32 slot);

/// The addresses of the weak variables that point at `object`.
std::vector<Address> weakReferrers(const Runtime& runtime, Address object);

struct PoolEntry {
  /// 0 is the boundary where a pool begins.
  Address object = 0;
  /// How many releases are owed.
  u32 count = 1;
  /// Where the entry is, and the AutoreleasePoolPage that holds it.
  Address address = 0;
  Address page = 0;
};
/// Oldest first.
std::vector<PoolEntry> readAutoreleasePools(const Runtime& runtime);

struct CacheEntry {
  u32 slot = 0;
  Address selector = 0;
  Address imp = 0;
};
struct CacheContents {
  u32 capacity = 0;
  std::vector<CacheEntry> entries;
};
CacheContents readMethodCache(const Runtime& runtime, Address cls);

/// What NSObject's -retainCount gives, and the side table's part of it.
u64 rootRetainCount(const Runtime& runtime, Address object);
u64 sideTableCount(const Runtime& runtime, Address object);
bool isDeallocating(const Runtime& runtime, Address object);

} // namespace lens
