#include "runtime/method_cache.hpp"

#include "runtime/class_view.hpp"
#include "runtime/tables.hpp"

namespace lens {
namespace {

using namespace layout;

constexpr u32 bucketSize = 16;
constexpr u32 maskShift = 48;
constexpr u32 largestCapacity = 1U << 16;
/// The selector of the last bucket on x86_64, which tells objc_msgSend to wrap around.
constexpr Address endMarker = 1;

class CacheView {
public:
  CacheView(const Runtime& runtime, Address cls) : runtime(runtime), cls(cls), isArm(runtime.arch == Arch::arm64) {
    const u64 word = runtime.memory.word(cls + objc_class::cacheBuckets);
    buckets = word & ((u64{1} << maskShift) - 1);
    mask = sharesWord() ? static_cast<u32>(word >> maskShift) : runtime.memory.load<u16>(cls + objc_class::cacheMask);
  }

  bool sharesWord() const { return isArm && runtime.traits.packsCache; }
  bool isDense() const { return isArm && runtime.traits.hasDenseArmCache; }
  u32 capacity() const { return mask ? mask + 1 : 0; }
  Address occupiedField() const {
    return cls + objc_class::cacheFields + (runtime.traits.cacheFields == CacheFields::flagsThenOccupied ? 2 : 0);
  }
  u32 occupied() const { return runtime.memory.load<u16>(occupiedField()); }

  Address selectorField(u32 slot) const { return buckets + u64{slot} * bucketSize + (isArm ? 8 : 0); }
  Address impField(u32 slot) const { return selectorField(slot) ^ 8; }
  Address selectorAt(u32 slot) const { return runtime.memory.word(selectorField(slot)); }
  Address encode(Address imp) const { return runtime.traits.packsCache ? imp ^ cls : imp; }
  Address impAt(u32 slot) const { return encode(runtime.memory.word(impField(slot))); }

  /// The slot that has the selector or is free. A full cache gives some other slot.
  u32 probe(Address selector) const {
    u32 slot = static_cast<u32>(isDense() ? selector ^ selector >> 7 : selector) & mask;
    for (u32 left = mask; left; left--) {
      const Address occupant = selectorAt(slot);
      if (occupant == selector || !occupant) break;
      slot = (isArm ? slot - 1 : slot + 1) & mask;
    }
    return slot;
  }

  bool hasRoom() const {
    constexpr u32 largestFilledUp = 8;
    const u32 needed = occupied() + 1 + (!isArm && runtime.traits.cacheCountsEndMarker ? 1 : 0);
    if (!isDense()) return needed <= capacity() / 4 * 3;
    return needed <= (capacity() <= largestFilledUp ? capacity() : capacity() / 8 * 7);
  }

  const Runtime& runtime;
  Address cls;
  bool isArm;
  Address buckets = 0;
  u32 mask = 0;
};

void reallocate(Runtime& runtime, CacheView& cache, u32 capacity) {
  Memory& memory = runtime.memory;
  freeCache(runtime, cache.cls);
  cache.buckets = runtime.allocate(u64{capacity} * bucketSize);
  cache.mask = capacity - 1;
  if (!cache.isArm) {
    memory.setWord(cache.selectorField(cache.mask), endMarker);
    memory.setWord(cache.impField(cache.mask), cache.buckets);
  }
  memory.setWord(cache.cls + objc_class::cacheBuckets,
                 cache.buckets | (cache.sharesWord() ? u64{cache.mask} << maskShift : 0));
  if (!cache.sharesWord()) memory.store<u32>(cache.cls + objc_class::cacheMask, cache.mask);
  memory.store<u16>(cache.occupiedField(), 0);
}

} // namespace

Address cachedImp(const Runtime& runtime, Address cls, Address selector) {
  const CacheView cache(runtime, cls);
  const u32 slot = cache.probe(selector);
  return selector && cache.selectorAt(slot) == selector ? cache.impAt(slot) : 0;
}

void fillCache(Runtime& runtime, Address cls, Address selector, Address imp, const Narrator& narrator) {
  if (!selector || !ClassView{runtime, cls}.isInitialized() || cachedImp(runtime, cls, selector)) return;
  CacheView cache(runtime, cls);
  if (!cache.hasRoom())
    reallocate(runtime, cache, std::clamp(2 * cache.capacity(), cache.isDense() ? 2U : 4U, largestCapacity));
  runtime.forgetFacts();
  const u32 slot = cache.probe(selector);
  runtime.memory.setWord(cache.selectorField(slot), selector);
  runtime.memory.setWord(cache.impField(slot), cache.encode(imp));
  runtime.memory.store<u16>(cache.occupiedField(), static_cast<u16>(cache.occupied() + 1));
  narrator.step({.kind = EventKind::fillCache, .value = imp, .slot = slot, .count = cache.capacity()});
}

void emptyCache(Runtime& runtime, Address cls) {
  CacheView cache(runtime, cls);
  if (cache.capacity() && cache.occupied()) reallocate(runtime, cache, cache.capacity());
}

void freeCache(Runtime& runtime, Address cls) {
  const CacheView cache(runtime, cls);
  runtime.forgetFacts();
  if (!cache.capacity()) return;
  runtime.memory.free(cache.buckets);
  runtime.cacheGeneration++;
}

CacheContents readMethodCache(const Runtime& runtime, Address cls) {
  const CacheView cache(runtime, cls);
  CacheContents contents{cache.capacity()};
  for (u32 slot = 0; slot < cache.capacity(); slot++)
    if (cache.selectorAt(slot) > endMarker)
      contents.entries.push_back({slot, cache.selectorAt(slot), cache.impAt(slot)});
  return contents;
}

} // namespace lens
