#include "runtime/standard_maps.hpp"

namespace lens {
namespace {

u32 nextPrime(u32 atLeast) {
  for (u32 candidate = std::max(atLeast, 2U);; candidate++) {
    u64 divisor = 2;
    while (divisor * divisor <= candidate && candidate % divisor != 0) divisor++;
    if (divisor * divisor > candidate) return candidate;
  }
}

} // namespace

u64 disguisedPointerHash(u64 disguised) {
  constexpr std::array<std::array<u32, 3>, 4> rounds{{{43, 9, 8}, {38, 23, 5}, {35, 49, 11}, {12, 18, 22}}};
  u64 a = 0x4368726973746F70 + disguised;
  u64 b = 0x686572204B616E65;
  u64 c = 1;
  for (const auto& [first, second, third] : rounds) {
    a = (a - b - c) ^ c >> first;
    b = (b - c - a) ^ a << second;
    c = (c - a - b) ^ b >> third;
  }
  return c;
}

Address ChainedMapView::find(Address host, const Narrator& narrator) const {
  const u32 count = bucketCount();
  const u64 hash = disguisedPointerHash(~host);
  const u32 slot = slotFor(hash);
  const auto probe = [&](ProbeResult found, Address occupant) {
    narrator.step({.kind = EventKind::probe,
                   .table = MapLevel::outer,
                   .found = found,
                   .previous = occupant,
                   .hash = hash,
                   .slot = slot,
                   .count = count});
  };

  if (count) {
    narrator.step({.kind = EventKind::hash, .table = MapLevel::outer, .hash = hash, .slot = slot, .count = count});
    const Address found = searchChain(slot, [&](Address node) {
      const Address occupant = ~memory_.word(node + nodeKey);
      probe(occupant == host ? ProbeResult::match : ProbeResult::otherKey, occupant);
      return occupant == host;
    });
    if (found) return found;
  }
  probe(ProbeResult::empty, 0);
  return 0;
}

void ChainedMap::linkAfter(Address previous, Address node) {
  runtime_.memory.setWord(node + nodeNext, next(previous));
  runtime_.memory.setWord(previous + nodeNext, node);
}

void ChainedMap::rehash(u32 count) {
  Memory& memory = runtime_.memory;
  memory.free(buckets());
  memory.setWord(address_ + bucketsField, runtime_.allocate(u64{count} * sizeof(Address)));
  memory.setWord(address_ + bucketCountField, count);

  // A node stays where it is if it continues or starts a chain, and otherwise moves to the front of its own.
  LoopGuard guard;
  for (Address previous = head(); const Address node = next(previous); guard.tick()) {
    const Address field = bucketField(slotOf(node));
    if (!memory.word(field)) {
      memory.setWord(field, previous);
    } else if (slotOf(previous) != slotOf(node)) {
      memory.setWord(previous + nodeNext, next(node));
      linkAfter(memory.word(field), node);
      continue;
    }
    previous = node;
  }
}

void ChainedMap::insert(Address host, u64 value, const Narrator& narrator) {
  Memory& memory = runtime_.memory;
  if (const u32 count = bucketCount(); entryCount() + 1 > count) {
    rehash(nextPrime(2 * count + 1));
    narrator.step({.kind = EventKind::grow, .table = MapLevel::outer, .previous = count, .count = bucketCount()});
  }

  const Address node = runtime_.allocate(nodeSize);
  memory.setWord(node + nodeHash, disguisedPointerHash(~host));
  memory.setWord(node + nodeKey, ~host);
  memory.setWord(node + nodeValue, value);
  const u32 slot = slotOf(node);
  if (const Address before = memory.word(bucketField(slot))) {
    linkAfter(before, node);
  } else {
    linkAfter(head(), node);
    memory.setWord(bucketField(slot), head());
    if (next(node)) memory.setWord(bucketField(slotOf(next(node))), node);
  }
  memory.setWord(address_ + sizeField, entryCount() + 1);
  narrator.step({.kind = EventKind::insert, .table = MapLevel::outer, .found = ProbeResult::empty, .slot = slot});
}

void ChainedMap::erase(Address node, const Narrator& narrator) {
  Memory& memory = runtime_.memory;
  const u32 slot = slotOf(node);
  const Address before = memory.word(bucketField(slot));
  Address previous = before;
  for (LoopGuard guard; next(previous) != node; guard.tick()) previous = next(previous);

  const Address following = next(node);
  const bool endsChain = !following || slotOf(following) != slot;
  if (endsChain && previous == before) memory.setWord(bucketField(slot), 0);
  if (endsChain && following) memory.setWord(bucketField(slotOf(following)), previous);
  memory.setWord(previous + nodeNext, following);
  memory.setWord(address_ + sizeField, entryCount() - 1);
  memory.free(node);
  narrator.step({.kind = EventKind::erase, .table = MapLevel::outer, .slot = slot});
}

DenseMapView::Place OrderedMapView::search(Address key, const Narrator& narrator) const {
  const u32 count = entryCount();
  const Address first = buckets();
  u32 low = 0;
  for (u32 high = count; low < high;) {
    const u32 middle = low + (high - low) / 2;
    if (keyIn(first + u64{middle} * bucketSize()) < key)
      low = middle + 1;
    else
      high = middle;
  }
  const Address bucket = first + u64{low} * bucketSize();
  const ProbeResult result = low < count && keyIn(bucket) == key ? ProbeResult::match : ProbeResult::empty;
  narrator.step({.kind = EventKind::probe,
                 .table = shape_.level,
                 .found = result,
                 .previous = result == ProbeResult::match ? key : 0,
                 .slot = low,
                 .count = count});
  return {bucket, low, result};
}

DenseMapView::Place OrderedMap::insert(Address key, Place place) {
  Memory& memory = runtime_.memory;
  const u32 count = entryCount();
  const u64 stride = bucketSize();
  if (count == bucketCount()) {
    const u32 capacity = std::max(2 * count, 2U);
    const Address larger = runtime_.allocate(capacity * stride);
    memory.copy(larger, buckets(), count * stride);
    memory.free(buckets());
    memory.setWord(address_ + bucketsField, larger);
    memory.store<u32>(address_ + bucketCountField, capacity);
  }
  place.bucket = buckets() + place.slot * stride;
  memory.copy(place.bucket + stride, place.bucket, (count - place.slot) * stride);
  memory.setWord(place.bucket, key);
  memory.store<u32>(address_ + entriesField, count + 1);
  return place;
}

void OrderedMap::erase(const Place& place, const Narrator& narrator, u64 previous) {
  const u32 count = entryCount() - 1;
  runtime_.memory.copy(place.bucket, place.bucket + bucketSize(), u64{count - place.slot} * bucketSize());
  runtime_.memory.store<u32>(address_ + entriesField, count);
  narrator.step({.kind = EventKind::erase, .table = shape_.level, .previous = previous, .slot = place.slot});
}

} // namespace lens
