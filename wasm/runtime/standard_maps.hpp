// The two containers that objc4-756.2 keeps associations in.
#pragma once

#include "runtime/dense_map.hpp"

namespace lens {

/// DisguisedPointerHash, of the bitwise NOT of an address.
u64 disguisedPointerHash(u64 disguised);

/// libc++'s unordered_map: one list of all nodes, in which each bucket points at the node before its own first.
class ChainedMapView {
public:
  static constexpr u32 bucketsField = 0, bucketCountField = 8, firstField = 16, sizeField = 24;
  static constexpr u32 nodeNext = 0, nodeHash = 8, nodeKey = 16, nodeValue = 24, nodeSize = 32;

  ChainedMapView(const Memory& memory, Address address) : memory_(memory), address_(address) {}

  Address buckets() const { return memory_.word(address_ + bucketsField); }
  u32 bucketCount() const { return memory_.load<u32>(address_ + bucketCountField); }
  u32 entryCount() const { return memory_.load<u32>(address_ + sizeField); }
  Address first() const { return next(head()); }
  Address next(Address node) const { return memory_.word(node + nodeNext); }
  u32 slotOf(Address node) const { return slotFor(memory_.word(node + nodeHash)); }

  /// Calls `visit(node)` along a bucket's chain until it gives true, and gives that node or 0.
  template <class Visit> Address searchChain(u32 slot, Visit visit) const {
    const Address before = memory_.word(bucketField(slot));
    LoopGuard guard;
    for (Address node = before ? next(before) : 0; node && slotOf(node) == slot; node = next(node), guard.tick())
      if (visit(node)) return node;
    return 0;
  }
  /// The host's node, or 0.
  Address find(Address host, const Narrator& narrator = {}) const;

protected:
  /// Stands in for a node before the first.
  Address head() const { return address_ + firstField; }
  u32 slotFor(u64 hash) const { return static_cast<u32>(hash % std::max(bucketCount(), 1U)); }
  Address bucketField(u32 slot) const { return buckets() + u64{slot} * sizeof(Address); }

  const Memory& memory_;
  Address address_;
};

class ChainedMap : public ChainedMapView {
public:
  ChainedMap(Runtime& runtime, Address address) : ChainedMapView(runtime.memory, address), runtime_(runtime) {}

  void insert(Address host, u64 value, const Narrator& narrator);
  void erase(Address node, const Narrator& narrator);

private:
  void rehash(u32 count);
  void linkAfter(Address previous, Address node);

  Runtime& runtime_;
};

/// Stands for std::map, as an array in key order. Its header and entries are laid out as a DenseMap's are.
class OrderedMapView : public DenseMapView {
public:
  using DenseMapView::DenseMapView;

  /// The key's place, or that of the first greater key.
  Place search(Address key, const Narrator& narrator = {}) const;
};

class OrderedMap : public OrderedMapView {
public:
  OrderedMap(Runtime& runtime, Address address, BucketShape shape)
      : OrderedMapView(runtime.memory, address, shape), runtime_(runtime) {}

  /// As DenseMap's.
  Place insert(Address key, Place place);
  void erase(const Place& place, const Narrator& narrator, u64 previous);

private:
  Runtime& runtime_;
};

} // namespace lens
