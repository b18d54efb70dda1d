// objc4's DenseMap in simulated memory: open addressing with quadratic probing and tombstones.
#pragma once

#include "runtime/runtime.hpp"

namespace lens {

/// ptr_hash
inline u32 pointerHash(u64 key) {
  const u64 mixed = (key ^ key >> 4) * 0x8a970be7488fda55;
  return static_cast<u32>(mixed) ^ std::byteswap(static_cast<u32>(mixed >> 32));
}

/// A pointer stored so that a leak checker does not see it. The disguise is its own inverse.
struct DisguisedPtr {
  static u64 flip(u64 value) { return 0 - value; }
};

/// A bucket is a key and then `valueWords` words.
struct BucketShape {
  u32 valueWords = 0;
  bool isDisguised = false;
  MapLevel level = MapLevel::none;
};

class DenseMapView {
public:
  static constexpr u32 bucketsField = 0, entriesField = 8, tombstonesField = 12, bucketCountField = 16, size = 24;
  static constexpr Address emptyKey = ~Address{0};
  static constexpr Address tombstoneKey = emptyKey - 1;

  /// Where a key is, or where it would go. Without buckets, `bucket` is 0.
  struct Place {
    bool isFound() const { return result == ProbeResult::match; }
    Address value() const { return bucket + sizeof(Address); }

    Address bucket = 0;
    u32 slot = 0;
    ProbeResult result = ProbeResult::none;
  };

  DenseMapView(const Memory& memory, Address address, BucketShape shape)
      : memory_(memory), address_(address), shape_(shape) {}

  Address buckets() const { return memory_.word(address_ + bucketsField); }
  u32 entryCount() const { return memory_.load<u32>(address_ + entriesField); }
  u32 tombstoneCount() const { return memory_.load<u32>(address_ + tombstonesField); }
  u32 bucketCount() const { return memory_.load<u32>(address_ + bucketCountField); }
  u32 bucketSize() const { return (1 + shape_.valueWords) * sizeof(Address); }
  Address keyIn(Address bucket) const { return disguise(memory_.word(bucket)); }
  static bool isLive(Address key) { return key < tombstoneKey; }

  /// Calls `visit(bucket, key)` for each entry, by slot.
  template <class Visit> void forEach(Visit visit) const {
    Address bucket = buckets();
    for (u32 left = bucketCount(); left; left--, bucket += bucketSize())
      if (const Address key = keyIn(bucket); isLive(key)) visit(bucket, key);
  }

  /// LookupBucketFor
  LENS_FAST Place find(Address key, const Narrator& narrator = {}) const {
    const auto [first, entries, tombstones, count] = memory_.load<Header>(address_);
    if (count == 0) {
      narrator.step({.kind = EventKind::probe, .table = shape_.level, .found = ProbeResult::empty});
      return {};
    }
    const u32 hash = pointerHash(key);
    u32 slot = hash & (count - 1);
    narrator.step({.kind = EventKind::hash, .table = shape_.level, .hash = hash, .slot = slot, .count = count});

    Place reusable;
    for (u32 stride = 1; stride <= count; slot = (slot + stride++) & (count - 1)) {
      const Address bucket = first + u64{slot} * bucketSize();
      const Address occupant = keyIn(bucket);
      const ProbeResult result = classify(occupant, key);
      narrator.step({.kind = EventKind::probe,
                     .table = shape_.level,
                     .found = result,
                     .previous = occupant,
                     .hash = hash,
                     .slot = slot,
                     .count = count});
      if (result == ProbeResult::match) return {bucket, slot, result};
      if (result != ProbeResult::otherKey && !reusable.bucket) reusable = {bucket, slot, result};
      if (result == ProbeResult::empty) break;
    }
    return reusable;
  }

protected:
  struct Header {
    Address buckets;
    u32 entries, tombstones, bucketCount;
  };
  static_assert(sizeof(Header) == size && offsetof(Header, bucketCount) == bucketCountField);
  u64 disguise(u64 key) const { return shape_.isDisguised ? DisguisedPtr::flip(key) : key; }

  static ProbeResult classify(Address occupant, Address key) {
    if (occupant == key) return ProbeResult::match;
    if (isLive(occupant)) return ProbeResult::otherKey;
    return occupant == emptyKey ? ProbeResult::empty : ProbeResult::tombstone;
  }

  const Memory& memory_;
  Address address_;
  BucketShape shape_;
};

/// The value words of a bucket without an entry are zero.
class DenseMap : public DenseMapView {
public:
  DenseMap(Runtime& runtime, Address address, BucketShape shape)
      : DenseMapView(runtime.memory, address, shape), runtime_(runtime) {}

  /// Makes an entry for a key that `find` missed at `place`. Its value is zero, and the result tells what the bucket
  /// was; the caller stores the value and then narrates the insertion.
  Place insert(Address key, Place place, const Narrator& narrator = {});
  Place findOrInsert(Address key);
  /// `previous` is for the event.
  void erase(const Place& place, const Narrator& narrator = {}, u64 previous = 0);
  /// Leaves the map empty, and its buckets to the caller.
  void abandonBuckets();

private:
  void rebuild(u32 atLeast, const Narrator& narrator);
  void setCounts(u32 entries, u32 tombstones);

  Runtime& runtime_;
};

} // namespace lens
