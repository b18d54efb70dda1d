// A realized class's flags, lists and methods. Realization itself is in realization.cpp.
#include "runtime/classes.hpp"

#include "runtime/class_facts.hpp"
#include "runtime/method_cache.hpp"

namespace lens {
namespace {

using namespace layout;

/// The bits of cache_t::_flags that hold the instance size, plus 8 so that masking rounds it up to 16.
constexpr u32 fastAllocMask = 0x0ff8;
constexpr u32 fastAllocDelta = 8;

/// Of emptying one cache, as a number of bytes written.
constexpr u64 flushCost = 512;

bool hasCacheFlags(const Runtime& runtime) { return runtime.traits.cacheFields != CacheFields::occupiedOnly; }

Address cacheFlagsField(const Runtime& runtime, Address cls) {
  return cls + objc_class::cacheFields + (runtime.traits.cacheFields == CacheFields::occupiedThenFlags ? 2 : 0);
}

struct FlagPlace {
  /// Of 16 bits.
  Address field;
  u16 mask;
};

FlagPlace placeOf(const Runtime& runtime, Address cls, ClassTrait trait) {
  constexpr std::array<u16, 3> inHighHalfOfRwFlags{1U << 1, 1U << 0, 0};
  constexpr std::array<u16, 3> inArmCache{1U << 0, 1U << 14, 1U << 2};
  constexpr std::array<u16, 3> inIntelCache{1U << 2, 1U << 14, 1U << 0};
  const auto index = static_cast<std::size_t>(trait);
  if (!hasCacheFlags(runtime)) return {ClassView{runtime, cls}.data() + 2, inHighHalfOfRwFlags[index]};
  return {cacheFlagsField(runtime, cls), runtime.arch == Arch::arm64 ? inArmCache[index] : inIntelCache[index]};
}

void changeBits(Memory& memory, FlagPlace place, u16 bits) {
  memory.store<u16>(place.field, static_cast<u16>((memory.load<u16>(place.field) & ~place.mask) | (bits & place.mask)));
}

std::array<Address, 4> ownershipSelectors(const Runtime& runtime) {
  const KnownSelectors& known = runtime.selectors;
  return {known.retain, known.release, known.autorelease, known.retainCount};
}

/// The class, and every realized class below it.
std::vector<Address> withSubclasses(const Runtime& runtime, std::vector<Address> classes) {
  LoopGuard guard;
  for (std::size_t i = 0; i < classes.size(); i++) {
    Address subclass = runtime.memory.word(ClassView{runtime, classes[i]}.firstSubclassField());
    for (; subclass; subclass = runtime.memory.word(ClassView{runtime, subclass}.nextSiblingField()), guard.tick())
      classes.push_back(subclass);
  }
  return classes;
}

std::vector<Address> realizedRoots(const Runtime& runtime) {
  std::vector<Address> roots = allClasses(runtime);
  std::erase_if(roots, [&](Address cls) {
    return ClassView{runtime, cls}.superclass() || !ClassView{runtime, cls}.isRealized();
  });
  return roots;
}

} // namespace

bool hasTrait(const Runtime& runtime, Address cls, ClassTrait trait) {
  const FlagPlace place = placeOf(runtime, cls, trait);
  return (runtime.memory.load<u16>(place.field) & place.mask) != 0;
}

void setTrait(Runtime& runtime, Address cls, ClassTrait trait, bool value) {
  const FlagPlace place = placeOf(runtime, cls, trait);
  runtime.forgetFacts();
  changeBits(runtime.memory, place, value ? place.mask : 0);
}

void changeRwFlags(Runtime& runtime, Address cls, u32 set, u32 clear) {
  runtime.forgetFacts();
  const Address field = ClassView{runtime, cls}.data() + class_rw_t::flags;
  runtime.memory.store<u32>(field, (runtime.memory.load<u32>(field) & ~clear) | set);
}

void setInstanceSize(Runtime& runtime, Address cls, u32 size) {
  runtime.forgetFacts();
  runtime.memory.store<u32>(ClassView{runtime, cls}.ro().address + class_ro_t::instanceSize, size);
  const u64 bits = alignUp(size, 8) + fastAllocDelta;
  if (hasCacheFlags(runtime))
    changeBits(runtime.memory, {cacheFlagsField(runtime, cls), fastAllocMask},
               static_cast<u16>(bits <= fastAllocMask ? bits : 0));
}

u32 instanceSizeOf(Runtime& runtime, Address cls) {
  const ClassFacts& facts = factsOf(runtime, cls);
  return facts.isRealized ? facts.instanceSize : realize(runtime, cls).alignedInstanceSize();
}

Address extend(Runtime& runtime, Address cls, const Narrator& narrator) {
  const ClassView view{runtime, cls};
  if (const Address existing = view.extension()) return existing;
  const RoView ro = view.ro();
  const Address rwe = runtime.allocate(class_rw_ext_t::size);
  runtime.memory.setWord(rwe + class_rw_ext_t::ro, ro.address);
  for (const ListKind kind : {ListKind::methods, ListKind::properties, ListKind::protocols})
    runtime.memory.setWord(listArrayField(rwe, kind), ro.list(kind).address);
  runtime.memory.store<u32>(rwe + class_rw_ext_t::version, view.isMeta() ? metaclassVersion : 0);
  runtime.memory.setWord(view.data() + class_rw_t::roOrRwExt, rwe | 1);
  narrator.step({.kind = EventKind::allocateRwe, .value = rwe});
  return rwe;
}

void attachList(Runtime& runtime, Address cls, ListKind kind, Address list) {
  if (!list) return;
  Memory& memory = runtime.memory;
  const Address field = listArrayField(extend(runtime, cls), kind);
  const Address old = memory.word(field);
  if (!old) return memory.setWord(field, list);

  const u32 oldCount = old & 1 ? memory.load<u32>(old - 1 + array_t::count) : 1;
  const u64 oldBytes = u64{oldCount} * sizeof(Address);
  const Address array = runtime.allocate(array_t::lists + sizeof(Address) + oldBytes);
  memory.store<u32>(array + array_t::count, oldCount + 1);
  memory.setWord(array + array_t::lists, list);
  memory.copy(array + array_t::lists + sizeof(Address), old & 1 ? old - 1 + array_t::lists : field, oldBytes);
  memory.setWord(field, array | 1);
  if (old & 1) memory.free(old - 1);
}

Address findOwnMethod(const Runtime& runtime, Address cls, Address selector) {
  return ClassView{runtime, cls}.findEntry(
      ListKind::methods, [&](Address method) { return runtime.memory.word(method + method_t::name) == selector; });
}

Address findMethod(const Runtime& runtime, Address cls, Address selector) {
  Address method = 0;
  ClassView{runtime, cls}.findAncestor(
      [&](ClassView each) { return method = findOwnMethod(runtime, each.address, selector); });
  return method;
}

bool inheritsFromRoot(const Runtime& runtime, Address cls, Address selector) {
  Address method = 0;
  const Address owner = ClassView{runtime, cls}.findAncestor(
      [&](ClassView each) { return method = findOwnMethod(runtime, each.address, selector); });
  if (!owner || nonMetaClass(runtime, owner) != runtime.rootClass) return false;
  const Image* system = runtime.catalog->image->system;
  const FunctionCode* function = system ? system->functionAt(runtime.memory.word(method + method_t::imp)) : nullptr;
  return function && !function->isNative;
}

Address ownDestructor(Runtime& runtime, Address cls) {
  const Address selector = runtime.selectors.cxxDestruct;
  Address imp = factsOf(runtime, cls).destructor;
  if (!imp) {
    const Address method = findOwnMethod(runtime, cls, selector);
    imp = method ? runtime.memory.word(method + method_t::imp) : runtime.forwardImp;
    fillCache(runtime, cls, selector, imp);
  }
  return imp == runtime.forwardImp ? 0 : imp;
}

void scanOverrides(Runtime& runtime, Address cls) {
  const ClassView view{runtime, cls};
  if (!view.isInitialized()) return;
  const auto isInherited = [&](Address selector) { return inheritsFromRoot(runtime, cls, selector); };
  const u64 hasDefaultRR = std::ranges::all_of(ownershipSelectors(runtime), isInherited) ? objc_class::hasDefaultRR : 0;
  runtime.memory.setWord(cls + objc_class::bits, (view.bits() & ~objc_class::hasDefaultRR) | hasDefaultRR);
  runtime.forgetFacts();
  if (view.isMeta())
    setTrait(runtime, cls, ClassTrait::hasDefaultAllocWithZone, isInherited(runtime.selectors.allocWithZone));
}

void flushCaches(Runtime& runtime, Address cls, Address selector) {
  const bool affectsOverrides = !selector || selector == runtime.selectors.allocWithZone ||
                                std::ranges::contains(ownershipSelectors(runtime), selector);
  for (const Address each : withSubclasses(runtime, cls ? std::vector{cls} : realizedRoots(runtime))) {
    emptyCache(runtime, each);
    runtime.memory.addWork(flushCost);
    if (affectsOverrides) scanOverrides(runtime, each);
  }
}

} // namespace lens
