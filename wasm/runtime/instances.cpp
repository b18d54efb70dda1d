// The life of an instance: its first isa, and the stages of its deallocation.
#include "runtime/associations.hpp"
#include "runtime/classes.hpp"
#include "runtime/method_cache.hpp"
#include "runtime/ownership.hpp"
#include "runtime/tables.hpp"
#include "runtime/weak.hpp"

namespace lens {
namespace {

bool needsDestructor(const Runtime& runtime, u64 isa) {
  if (isa & IsaLayout::nonpointer) return (isa & IsaLayout::hasCxxDtor) != 0;
  return hasTrait(runtime, isa & runtime.isa.classMask, ClassTrait::hasCxxDtor);
}

/// Instances of the user's classes, and hosts of associations, are worth watching go.
Narrator narratorFor(Runtime& runtime, Address object, u64 isa) {
  const bool isHost = isa & IsaLayout::nonpointer && isa & IsaLayout::hasAssoc;
  return runtime.narrator(isHost || ClassView{runtime, isa & runtime.isa.classMask}.isUsers(), Operation::dealloc,
                          object);
}

/// An entry that outlives its host was made too late for the one pass that removes them.
void noteStrandedAssociations(Runtime& runtime, Address object) {
  constexpr auto kind = Incident::Kind::setDuringTeardown;
  const auto isUnmarked = [&](const Incident& each) {
    return each.kind == kind && each.object == object && !each.detail;
  };
  if (!runtime.incidentCounts[static_cast<std::size_t>(kind)]) return;
  const auto latest = std::ranges::find_if(runtime.incidents->rbegin(), runtime.incidents->rend(), isUnmarked);
  if (latest == runtime.incidents->rend()) return;
  const Address inner = findObjectAssociationMap(runtime, object);
  if (!inner) return;
  for (const MapEntry& entry : readObjectAssociationMap(runtime, inner).entries)
    for (Incident& each : runtime.incidents.edit())
      if (isUnmarked(each) && each.key == entry.key) each.detail = 1;
}

/// clearDeallocating
void forgetObject(Runtime& runtime, Address object, const Narrator& narrator) {
  const u64 isa = runtime.memory.word(object);
  const bool isRaw = !(isa & IsaLayout::nonpointer);
  if (isRaw || isa & runtime.isa.weaklyReferenced)
    if (const u32 cleared = clearWeakReferences(runtime, object))
      narrator.step({.kind = EventKind::clearWeak, .count = cleared});
  if (isRaw || isa & runtime.isa.hasSidetableRc) {
    DenseMap table(runtime, RefcountMap::get(runtime), RefcountMap::shape);
    if (const auto place = table.find(object); place.isFound()) table.erase(place);
  }
  noteStrandedAssociations(runtime, object);
}

/// Runs .cxx_destruct, subclass first, removes associations and clears weak references. True when it is done;
/// otherwise `request` is what the routine must return.
bool destruct(Runtime& runtime, Activation& self, const Narrator& narrator, Next& request) {
  enum : u8 { start, resumed };
  const Address object = self[0];
  u64& cls = self.saved[0];
  u64& hasAssociations = self.saved[1];
  if (self.stage == start) {
    const u64 isa = runtime.memory.word(object);
    cls = needsDestructor(runtime, isa) ? isa & runtime.isa.classMask : 0;
    hasAssociations = mayHaveAssociations(runtime, object) ? 1 : 0;
  }

  for (LoopGuard guard; cls && hasTrait(runtime, cls, ClassTrait::hasCxxDtor); guard.tick()) {
    const Address owner = std::exchange(cls, ClassView{runtime, cls}.superclass());
    const Address destructor = ownDestructor(runtime, owner);
    if (!destructor) continue;
    if (ClassView{runtime, owner}.isUsers()) narrator.step({.kind = EventKind::cxxDestruct, .owner = owner});
    request = self.call(resumed, destructor, object, runtime.selectors.cxxDestruct);
    return false;
  }
  if (std::exchange(hasAssociations, 0)) {
    request = self.run(resumed, removeAssociations, object, 1U, narrator.clock ? 1U : 0U);
    return false;
  }
  forgetObject(runtime, object, narrator);
  return true;
}

} // namespace

bool mayHaveAssociations(const Runtime& runtime, Address object) {
  if (runtime.isTagged(object)) return true;
  const u64 isa = runtime.memory.word(object);
  return !(isa & IsaLayout::nonpointer) || isa & IsaLayout::hasAssoc;
}

u64 initialIsa(const Runtime& runtime, Address cls) {
  const u64 destructor = hasTrait(runtime, cls, ClassTrait::hasCxxDtor) ? IsaLayout::hasCxxDtor : 0;
  return cls | IsaLayout::nonpointer | runtime.isa.magic | destructor | runtime.lowestLiveIsa;
}

Address createInstance(Runtime& runtime, Address cls, u64 extraBytes) {
  const u64 size = instanceSizeOf(runtime, cls) + std::min(extraBytes, u64{1} << 40);
  const Address object = runtime.allocate(Memory::sizeClass(size), AllocationKind::object);
  runtime.memory.setWord(object, initialIsa(runtime, cls));
  return object;
}

Address tryAlloc(Runtime& runtime, Address cls) {
  return hasTrait(runtime, runtime.classOf(cls), ClassTrait::hasDefaultAllocWithZone) ? createInstance(runtime, cls)
                                                                                      : 0;
}

Next rootAlloc(Runtime& runtime, Activation& self) {
  enum : u8 { start, sent };
  if (self.stage == sent || !self[0]) return self.finish(self.result);
  const Address object = tryAlloc(runtime, self[0]);
  return object ? self.finish(object) : self.send(sent, self[0], runtime.selectors.allocWithZone, 0U);
}

void changeIsa(Runtime& runtime, Address object, Address cls) {
  const u64 isa = runtime.memory.word(object);
  const u64 ofClass = runtime.isa.classMask | IsaLayout::hasCxxDtor;
  runtime.memory.setWord(object,
                         isa & IsaLayout::nonpointer ? (isa & ~ofClass) | (initialIsa(runtime, cls) & ofClass) : cls);
}

Next deallocate(Runtime& runtime, Activation& self) {
  const u64 isa = runtime.memory.word(self[0]);
  const Address cls = isa & runtime.isa.classMask;
  narratorFor(runtime, self[0], isa).step({.kind = EventKind::sendDealloc, .owner = cls});
  const Address imp = cachedImp(runtime, cls, runtime.selectors.dealloc);
  return imp && imp == runtime.rootDealloc ? self.tailRun(dispose) : self.tailSend(runtime.selectors.dealloc);
}

Next dispose(Runtime& runtime, Activation& self) {
  const Address object = self[0];
  if (!object || runtime.isTagged(object)) return self.finish();
  const u64 isa = runtime.memory.word(object);
  const Narrator narrator = narratorFor(runtime, object, isa);

  const u64 chores =
      IsaLayout::hasAssoc | IsaLayout::hasCxxDtor | runtime.isa.weaklyReferenced | runtime.isa.hasSidetableRc;
  const bool isPlain = (isa & (chores | IsaLayout::nonpointer)) == IsaLayout::nonpointer;
  if (Next request{}; !isPlain && !destruct(runtime, self, narrator, request)) return request;
  runtime.memory.free(object);
  narrator.step({.kind = EventKind::free, .owner = isa & runtime.isa.classMask});
  return self.finish();
}

Next destructInstance(Runtime& runtime, Activation& self) {
  const Address object = self[0];
  if (!object || runtime.isTagged(object)) return self.finish(object);
  const Narrator narrator = narratorFor(runtime, object, runtime.memory.word(object));
  if (Next request{}; !destruct(runtime, self, narrator, request)) return request;
  runtime.memory.setKind(object, AllocationKind::plain);
  return self.finish(object);
}

} // namespace lens
