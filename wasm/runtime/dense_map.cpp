#include "runtime/dense_map.hpp"

namespace lens {
namespace {

constexpr u32 minimumBuckets = 4;
/// A table of up to this many buckets never shrinks until it is empty.
constexpr u32 largestUnshrunk = 1024;
constexpr u32 sparseRatio = 16;

} // namespace

void DenseMap::setCounts(u32 entries, u32 tombstones) {
  runtime_.memory.store<u32>(address_ + entriesField, entries);
  runtime_.memory.store<u32>(address_ + tombstonesField, tombstones);
}

void DenseMap::abandonBuckets() {
  for (u32 offset = 0; offset < size; offset += sizeof(u64)) runtime_.memory.setWord(address_ + offset, 0);
}

void DenseMap::rebuild(u32 atLeast, const Narrator& narrator) {
  Memory& memory = runtime_.memory;
  const Address oldBuckets = buckets();
  const u32 oldCount = bucketCount();
  const u32 count = std::bit_ceil(std::clamp(atLeast, minimumBuckets, 1U << 30));
  const u64 stride = bucketSize();

  const Address fresh = runtime_.allocate(count * stride);
  for (u32 slot = 0; slot < count; slot++) memory.setWord(fresh + slot * stride, disguise(emptyKey));
  memory.setWord(address_ + bucketsField, fresh);
  memory.store<u32>(address_ + bucketCountField, count);
  memory.store<u32>(address_ + tombstonesField, 0);

  for (u32 slot = 0; slot < oldCount; slot++) {
    const Address from = oldBuckets + slot * stride;
    const Address key = keyIn(from);
    if (!isLive(key)) continue;
    const Address to = find(key).bucket;
    for (u32 offset = 0; offset < stride; offset += sizeof(u64))
      memory.setWord(to + offset, memory.word(from + offset));
  }
  memory.free(oldBuckets);
  narrator.step({.kind = EventKind::grow, .table = shape_.level, .previous = oldCount, .count = count});
}

DenseMap::Place DenseMap::insert(Address key, Place place, const Narrator& narrator) {
  const u32 count = bucketCount();
  const u32 entries = entryCount() + 1;
  const bool isCrowded = u64{entries} * 4 >= u64{count} * 3;
  if (isCrowded || count - (entries + tombstoneCount()) <= count / 8) {
    rebuild(isCrowded ? count * 2 : count, narrator);
    place = find(key, narrator);
  }
  setCounts(entries, tombstoneCount() - (place.result == ProbeResult::tombstone ? 1 : 0));
  runtime_.memory.setWord(place.bucket, disguise(key));
  return place;
}

DenseMap::Place DenseMap::findOrInsert(Address key) {
  const Place place = find(key);
  return place.isFound() ? place : insert(key, place);
}

void DenseMap::erase(const Place& place, const Narrator& narrator, u64 previous) {
  Memory& memory = runtime_.memory;
  memory.setWord(place.bucket, disguise(tombstoneKey));
  for (u32 word = 0; word < shape_.valueWords; word++) memory.setWord(place.value() + word * sizeof(u64), 0);
  const u32 entries = entryCount() - 1;
  setCounts(entries, tombstoneCount() + 1);
  narrator.step({.kind = EventKind::erase, .table = shape_.level, .previous = previous, .slot = place.slot});

  if (entries == 0) {
    memory.free(buckets());
    abandonBuckets();
    narrator.step({.kind = EventKind::freeBuckets, .table = shape_.level});
  } else if (const u32 count = bucketCount(); count > largestUnshrunk && entries < count / sparseRatio) {
    rebuild(entries * 2, narrator);
  }
}

} // namespace lens
