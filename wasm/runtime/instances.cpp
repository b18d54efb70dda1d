// The life of an instance: its first isa, and the stages of its deallocation.
#include "runtime/associations.hpp"
#include "runtime/class_facts.hpp"
#include "runtime/classes.hpp"
#include "runtime/ownership.hpp"
#include "runtime/tables.hpp"
#include "runtime/weak.hpp"

namespace lens {
namespace {

/// Instances of the user's classes, and hosts of associations, are worth watching go.
[[gnu::always_inline]] inline Narrator narratorFor(Runtime& runtime, Address object, u64 isa) {
  const bool isHost = isa & IsaLayout::nonpointer && isa & IsaLayout::hasAssoc;
  return runtime.narrator(isHost || factsOf(runtime, isa & runtime.isa.classMask).isUsers, Operation::dealloc, object);
}

bool hasNoChores(const Runtime& runtime, u64 isa) {
  const u64 chores =
      IsaLayout::hasAssoc | IsaLayout::hasCxxDtor | runtime.isa.weaklyReferenced | runtime.isa.hasSidetableRc;
  return (isa & (chores | IsaLayout::nonpointer)) == IsaLayout::nonpointer;
}

void freeInstance(Runtime& runtime, Address object, u64 isa, const Narrator& narrator) {
  runtime.memory.free(object);
  narrator.step({.kind = EventKind::free, .owner = isa & runtime.isa.classMask});
}

Address allocateInstance(Runtime& runtime, u64 size, u64 isa) {
  const Address object = runtime.allocate(Memory::sizeClass(size), AllocationKind::object);
  runtime.memory.setWord(object, isa);
  return object;
}

Next sendDealloc(Runtime& runtime, Activation& self) {
  const Next send = self.tailSend(runtime.selectors.dealloc);
  // The arguments are now in place, and the facts spare the search of the method cache.
  const Address cached = factsOf(runtime, runtime.classOf(self[0])).dealloc;
  return cached ? self.tailCall(cached) : send;
}

/// An entry that outlives its host was made too late for the one pass that removes them.
[[gnu::cold]] void noteStrandedAssociations(Runtime& runtime, Address object) {
  constexpr auto kind = Incident::Kind::setDuringTeardown;
  const auto isUnmarked = [&](const Incident& each) {
    return each.kind == kind && each.object == object && !each.detail;
  };
  const auto latest = std::ranges::find_if(runtime.incidents->rbegin(), runtime.incidents->rend(), isUnmarked);
  if (latest == runtime.incidents->rend()) return;
  const Address inner = findHost(runtime, object).innerMap;
  if (!inner) return;
  for (const MapEntry& entry : readObjectAssociationMap(runtime, inner).entries)
    for (Incident& each : runtime.incidents.edit())
      if (isUnmarked(each) && each.key == entry.key) each.detail = 1;
}

/// clearDeallocating
void forgetObject(Runtime& runtime, Address object, u64 isa, const Narrator& narrator) {
  const bool isRaw = !(isa & IsaLayout::nonpointer);
  if (isRaw || isa & runtime.isa.weaklyReferenced)
    if (const u32 cleared = clearWeakReferences(runtime, object))
      narrator.step({.kind = EventKind::clearWeak, .count = cleared});
  if (isRaw || isa & runtime.isa.hasSidetableRc) {
    DenseMap table(runtime, RefcountMap::get(runtime), RefcountMap::shape);
    if (const auto place = table.find(object); place.isFound()) table.erase(place);
  }
  if (runtime.incidentCounts[static_cast<std::size_t>(Incident::Kind::setDuringTeardown)])
    noteStrandedAssociations(runtime, object);
}

/// The first class whose destructor an object with this isa needs, or 0.
Address firstDestructible(const Runtime& runtime, u64 isa) {
  return !(isa & IsaLayout::nonpointer) || isa & IsaLayout::hasCxxDtor ? isa & runtime.isa.classMask : 0;
}

/// Calls `visit(facts)` for `cls` and its superclasses while they have destructors, and leaves `cls` at the next.
/// False if a visit gave false, which ends the walk.
template <class Visit> [[gnu::always_inline]] inline bool walkDestructors(Runtime& runtime, Address& cls, Visit visit) {
  for (LoopGuard guard; cls; guard.tick()) {
    const ClassFacts& owner = factsOf(runtime, cls);
    cls = owner.nextDestructible;
    if (owner.hasCxxDtor && !visit(owner)) return false;
  }
  return true;
}

/// Whether disposing of the object takes nothing but destructors that are known to find every ivar nil.
[[gnu::always_inline]] inline bool holdsNothing(Runtime& runtime, Address object, u64 isa) {
  if (!hasNoChores(runtime, isa & ~IsaLayout::hasCxxDtor)) return false;
  Address cls = firstDestructible(runtime, isa);
  return walkDestructors(runtime, cls, [&](const ClassFacts& owner) {
    if (!owner.strongIvars) return owner.destructor == runtime.forwardImp;
    for (const Address offset : *owner.strongIvars)
      if (runtime.memory.word(runtime.memory.ivarOf(object, offset))) return false;
    return true;
  });
}

/// Whether a release is sure to run none of the program's code, and to end no other object.
bool releasesQuietly(Runtime& runtime, Address object) {
  if (survivesRelease(runtime, object)) return true;
  if (!runtime.memory.quickRead(object) && !runtime.memory.isReadable(object, sizeof(u64))) return false;
  const u64 isa = runtime.memory.word(object);
  const Address cls = isa & runtime.isa.classMask;
  return isa & IsaLayout::nonpointer && hasDefaultRR(runtime, cls) && factsOf(runtime, cls).hasPlainDealloc &&
         holdsNothing(runtime, object, isa);
}

/// Does a destructor's work without calling it, as far as that takes no call. The call then finds those ivars nil.
bool clearIvarsInPlace(Runtime& runtime, Address object, const std::vector<u64>& offsets) {
  for (const Address offset : offsets) {
    const Address ivar = runtime.memory.ivarOf(object, offset);
    const Address value = runtime.memory.word(ivar);
    if (!value) continue;
    if (!releasesQuietly(runtime, value)) return false;
    runtime.memory.setWord(ivar, 0);
    tryRelease(runtime, value);
  }
  return true;
}

[[gnu::always_inline]] inline void narrateDestructor(const Narrator& narrator, const ClassFacts& owner) {
  if (owner.isUsers) narrator.step({.kind = EventKind::cxxDestruct, .owner = owner.cls});
}

/// Runs .cxx_destruct, subclass first, removes associations and clears weak references. True when it is done;
/// otherwise `request` is what the routine must return.
[[gnu::always_inline]] inline bool destruct(Runtime& runtime, Activation& self, u64 isa, const Narrator& narrator,
                                            Next& request) {
  enum : u8 { start, resumed };
  const Address object = self[0];
  u64& cls = self.saved[0];
  u64& hasAssociations = self.saved[1];
  if (self.stage == start) {
    cls = firstDestructible(runtime, isa);
    hasAssociations = !(isa & IsaLayout::nonpointer) || isa & IsaLayout::hasAssoc ? 1 : 0;
  }

  const bool areAllRun = walkDestructors(runtime, cls, [&](const ClassFacts& known) __attribute__((always_inline)) {
    // A first lookup fills the method cache, and so outdates the facts.
    const Address ownerClass = known.cls;
    const Address destructor = known.strongIvars ? known.destructor : ownDestructor(runtime, ownerClass);
    if (!destructor) return true;
    const ClassFacts& owner = factsOf(runtime, ownerClass);
    narrateDestructor(narrator, owner);
    if (owner.strongIvars && clearIvarsInPlace(runtime, object, *owner.strongIvars)) return true;
    request = self.call(resumed, destructor, object, runtime.selectors.cxxDestruct);
    return false;
  });
  if (!areAllRun) return false;
  if (std::exchange(hasAssociations, 0)) {
    request = self.run(resumed, removeAssociations, object, 1U, narrator.clock ? 1U : 0U);
    return false;
  }
  forgetObject(runtime, object, isa, narrator);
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
  return allocateInstance(runtime, size, factsOf(runtime, cls).initialIsa);
}

Address tryAlloc(Runtime& runtime, Address cls, bool alsoInit) {
  const ClassFacts& facts = factsOf(runtime, cls);
  const bool isPlain = alsoInit ? facts.hasPlainNew : facts.hasPlainAlloc;
  return isPlain ? allocateInstance(runtime, facts.instanceSize, facts.initialIsa) : 0;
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

Routine beginDeallocating(Runtime& runtime, Address object) {
  const u64 isa = runtime.memory.word(object);
  const Address cls = isa & runtime.isa.classMask;
  const Narrator narrator = narratorFor(runtime, object, isa);
  narrator.step({.kind = EventKind::sendDealloc, .owner = cls});
  if (!factsOf(runtime, cls).hasPlainDealloc) return sendDealloc;
  if (!holdsNothing(runtime, object, isa)) return dispose;
  Address destructible = firstDestructible(runtime, isa);
  walkDestructors(runtime, destructible, [&](const ClassFacts& owner) {
    if (owner.strongIvars) narrateDestructor(narrator, owner);
    return true;
  });
  freeInstance(runtime, object, isa, narrator);
  return nullptr;
}

Next dispose(Runtime& runtime, Activation& self) {
  const Address object = self[0];
  if (!object || runtime.isTagged(object)) return self.finish();
  const u64 isa = runtime.memory.word(object);
  const Narrator narrator = narratorFor(runtime, object, isa);
  if (Next request{}; (self.stage || !hasNoChores(runtime, isa)) && !destruct(runtime, self, isa, narrator, request))
    return request;
  freeInstance(runtime, object, isa, narrator);
  return self.finish();
}

Next destructInstance(Runtime& runtime, Activation& self) {
  const Address object = self[0];
  if (!object || runtime.isTagged(object)) return self.finish(object);
  const u64 isa = runtime.memory.word(object);
  if (Next request{}; !destruct(runtime, self, isa, narratorFor(runtime, object, isa), request)) return request;
  runtime.memory.setKind(object, AllocationKind::plain);
  return self.finish(object);
}

} // namespace lens
