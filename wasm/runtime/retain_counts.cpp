#include "runtime/class_view.hpp"
#include "runtime/ownership.hpp"
#include "runtime/pools.hpp"
#include "runtime/runtime_messages.hpp"
#include "runtime/tables.hpp"

namespace lens {
namespace {

u64 sideTableEntry(const Runtime& runtime, Address object) {
  const auto place = DenseMapView(runtime.memory, RefcountMap::get(runtime), RefcountMap::shape).find(object);
  return place.isFound() ? runtime.memory.word(place.value()) : 0;
}

void setSideTableEntry(Runtime& runtime, Address object, u64 entry) {
  DenseMap table(runtime, RefcountMap::get(runtime), RefcountMap::shape);
  const auto place = table.findOrInsert(object);
  runtime.memory.setWord(place.value(), entry);
  if (!entry) table.erase(place);
}

bool isClassObject(const Runtime& runtime, u64 isa) { return ClassView{runtime, isa & runtime.isa.classMask}.isMeta(); }

bool isaSaysDeallocating(const Runtime& runtime, u64 isa) {
  if (!runtime.traits.countsFromOne) return (isa & runtime.isa.deallocating) != 0;
  return runtime.isa.extraRc(isa) == 0 && !(isa & runtime.isa.hasSidetableRc);
}

u64 withExtraRc(const Runtime& runtime, u64 isa, u64 count) {
  return (isa & (runtime.isa.rcOne - 1)) | count << runtime.isa.extraRcShift;
}

bool releaseRaw(Runtime& runtime, Address object) {
  const u64 entry = sideTableEntry(runtime, object);
  const bool isLast = entry == 0;
  if (entry != RefcountMap::deallocating)
    setSideTableEntry(runtime, object, isLast ? RefcountMap::deallocating : entry - RefcountMap::one);
  return isLast;
}

/// Refills an empty extra_rc from the side table, less the reference being released. False if that is empty too.
bool borrow(Runtime& runtime, Address object, u64& isa) {
  const u64 stored = isa & runtime.isa.hasSidetableRc ? sideTableCount(runtime, object) : 0;
  const u64 borrowed = std::min(stored, runtime.isa.halfRange());
  if (!borrowed) return false;
  setSideTableEntry(runtime, object, (stored - borrowed) * RefcountMap::one);
  isa = withExtraRc(runtime, isa, borrowed - 1);
  if (runtime.traits.countsFromOne && stored == borrowed) isa &= ~runtime.isa.hasSidetableRc;
  return true;
}

Next sendRelease(Runtime& runtime, Activation& self) { return self.tailSend(runtime.selectors.release); }

} // namespace

u64 sideTableCount(const Runtime& runtime, Address object) {
  return sideTableEntry(runtime, object) / RefcountMap::one;
}

bool isDeallocating(const Runtime& runtime, Address object) {
  if (runtime.isTagged(object)) return false;
  const u64 isa = runtime.memory.word(object);
  if (isa & IsaLayout::nonpointer) return isaSaysDeallocating(runtime, isa);
  return (sideTableEntry(runtime, object) & RefcountMap::deallocating) != 0;
}

u64 rootRetainCount(const Runtime& runtime, Address object) {
  if (runtime.isTagged(object)) return object;
  const u64 isa = runtime.memory.word(object);
  if (!(isa & IsaLayout::nonpointer)) return 1 + sideTableCount(runtime, object);
  const u64 spilled = isa & runtime.isa.hasSidetableRc ? sideTableCount(runtime, object) : 0;
  return (runtime.traits.countsFromOne ? 0 : 1) + runtime.isa.extraRc(isa) + spilled;
}

void rootRetain(Runtime& runtime, Address object) {
  if (runtime.isTagged(object)) return;
  const u64 isa = runtime.memory.word(object);
  const auto spill = [&](u64 count) {
    setSideTableEntry(runtime, object, sideTableEntry(runtime, object) + count * RefcountMap::one);
  };
  if (!(isa & IsaLayout::nonpointer)) {
    if (!isClassObject(runtime, isa)) spill(1);
    return;
  }
  if (runtime.traits.countsFromOne && isaSaysDeallocating(runtime, isa)) return;
  if (isa + runtime.isa.rcOne > isa) return runtime.memory.setWord(object, isa + runtime.isa.rcOne);

  spill(runtime.isa.halfRange());
  runtime.memory.setWord(object, withExtraRc(runtime, isa, runtime.isa.halfRange()) | runtime.isa.hasSidetableRc);
}

[[gnu::always_inline]] bool rootRelease(Runtime& runtime, Address object) {
  if (runtime.isTagged(object)) return false;
  u64 isa = runtime.memory.word(object);
  if (!(isa & IsaLayout::nonpointer)) return !isClassObject(runtime, isa) && releaseRaw(runtime, object);

  const bool wasDeallocating = isaSaysDeallocating(runtime, isa);
  if (isa >= runtime.isa.rcOne) {
    isa -= runtime.isa.rcOne;
  } else if (!borrow(runtime, object, isa) && !runtime.traits.countsFromOne) {
    if (runtime.traits.packsClassIsa && isClassObject(runtime, isa)) return false;
    isa |= runtime.isa.deallocating;
  }
  runtime.memory.setWord(object, isa);
  return !wasDeallocating && isaSaysDeallocating(runtime, isa);
}

bool tryRetainSlowly(Runtime& runtime, Address object) {
  const Address cls = runtime.classOf(object);
  if (!hasDefaultRR(runtime, cls)) return cls == runtime.constantStringClass;
  rootRetain(runtime, object);
  return true;
}

Routine tryReleaseSlowly(Runtime& runtime, Address object) {
  if (!runtime.memory.quickRead(object) && runtime.memory.isFreed(object))
    crash(Fault::overRelease, object, runtime_messages::overRelease, {hexAddress(object)});
  const Address cls = runtime.classOf(object);
  if (!hasDefaultRR(runtime, cls)) return cls == runtime.constantStringClass ? nullptr : sendRelease;
  return rootRelease(runtime, object) ? beginDeallocating(runtime, object) : nullptr;
}

Next rootReleaseAndDeallocate(Runtime& runtime, Activation& self) {
  const Routine rest = rootRelease(runtime, self[0]) ? beginDeallocating(runtime, self[0]) : nullptr;
  return rest ? self.tailRun(rest) : self.finish();
}

bool tryAutorelease(Runtime& runtime, Address object) {
  if (!object || runtime.isTagged(object)) return true;
  const Address cls = runtime.classOf(object);
  if (!hasDefaultRR(runtime, cls)) return cls == runtime.constantStringClass;
  rootAutorelease(runtime, object);
  return true;
}

Next retain(Runtime& runtime, Activation& self) {
  return tryRetain(runtime, self[0]) ? self.finish(self[0]) : self.tailSend(runtime.selectors.retain);
}

Next release(Runtime& runtime, Activation& self) { return continueWithRelease(runtime, self); }

Next autorelease(Runtime& runtime, Activation& self) {
  return tryAutorelease(runtime, self[0]) ? self.finish(self[0]) : self.tailSend(runtime.selectors.autorelease);
}

Next storeStrong(Runtime& runtime, Activation& self) {
  enum : u8 { start, retained };
  const Address location = self[0];
  if (self.stage == start && !tryRetain(runtime, self[1])) return self.run(retained, retain, self[1]);
  self.arguments[0] = runtime.memory.word(location);
  runtime.memory.setWord(location, self[1]);
  return continueWithRelease(runtime, self);
}

} // namespace lens
