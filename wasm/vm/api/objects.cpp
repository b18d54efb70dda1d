#include "runtime/associations.hpp"
#include "runtime/classes.hpp"
#include "runtime/dispatch.hpp"
#include "runtime/ownership.hpp"
#include "runtime/pools.hpp"
#include "runtime/tables.hpp"
#include "runtime/weak.hpp"
#include "vm/api/api.hpp"

namespace lens::api {
namespace {

u64 rootRetainFirst(NativeCall& call) {
  rootRetain(call.runtime, call[0]);
  return call[0];
}

u64 constructInstance(NativeCall& call) {
  if (!call[0] || !call[1]) return 0;
  call.memory.setWord(call[1], initialIsa(call.runtime, realize(call.runtime, call[0]).address));
  call.memory.setKind(call[1], AllocationKind::object);
  return call[1];
}

/// The new class is initialized first, so that a weak reference never meets a class that is not.
Next setClass(Runtime& runtime, Activation& self) {
  enum : u8 { start, initialized };
  const Address object = self[0];
  if (!object) return self.finish();
  if (self.stage == start)
    return self.run(initialized, initializeClass, nonMetaClass(runtime, realize(runtime, self[1]).address));
  const Address old = runtime.classOf(object);
  changeIsa(runtime, object, self[1]);
  return self.finish(old);
}

u64 getIndexedIvars(NativeCall& call) {
  if (!call[0] || call.runtime.isTagged(call[0])) return 0;
  return call[0] + instanceSizeOf(call.runtime, call.runtime.classOf(call[0]));
}

u64 storeWeakSecond(NativeCall& call) {
  storeWeak(call.runtime, call[0], call[1]);
  return call[1];
}

u64 initWeak(NativeCall& call) {
  call.memory.setWord(call[0], 0);
  return storeWeakSecond(call);
}

std::string describe(const Runtime& runtime, const PoolEntry& entry) {
  constexpr std::size_t columnWidth = 16;
  if (!entry.object) return concat("################  POOL ", hexAddress(entry.address));
  const std::string object = hexAddress(entry.object);
  const std::string name = ClassView{runtime, runtime.classOf(entry.object)}.name();
  return concat(std::string(columnWidth - std::min(object.size(), columnWidth), ' '), object, "  ", name,
                entry.count > 1 ? concat("  autorelease count ", std::to_string(entry.count)) : "");
}

/// objc4's own report, which programs compare with what articles show.
u64 printPools(NativeCall& call) {
  const std::vector<PoolEntry> entries = readAutoreleasePools(call.runtime);
  call.print(concat("##############\nAUTORELEASE POOLS for thread 0x1\n", std::to_string(entries.size()),
                    " releases pending.\n"));
  Address page = 0;
  for (const PoolEntry& entry : entries) {
    if (std::exchange(page, entry.page) != entry.page) {
      const bool isHot = page == call.runtime.hotPoolPage;
      call.print(concat("[", hexAddress(page), "]  ................  PAGE ", isHot ? " (hot) " : "(full)  ",
                        page == entries.front().page ? "(cold)\n" : "\n"));
    }
    call.print(concat("[", hexAddress(entry.address), "]  ", describe(call.runtime, entry), "\n"));
  }
  call.print("##############\n");
  return 0;
}

/// With one thread, a lock is only a count of how often it has been taken.
DenseMap lockCounts(Runtime& runtime) {
  return {runtime, runtime.catalog->globals + layout::globals::syncLocks, {1, true}};
}

u64 syncEnter(NativeCall& call) {
  if (!call[0]) return 0;
  const Address count = lockCounts(call.runtime).findOrInsert(call[0]).value();
  call.memory.setWord(count, call.memory.word(count) + 1);
  return 0;
}

u64 syncExit(NativeCall& call) {
  constexpr u64 notOwningThread = ~u64{0};
  if (!call[0]) return 0;
  DenseMap locks = lockCounts(call.runtime);
  const auto place = locks.find(call[0]);
  if (!place.isFound()) return notOwningThread;
  call.memory.setWord(place.value(), call.memory.word(place.value()) - 1);
  if (!call.memory.word(place.value())) locks.erase(place);
  return 0;
}

u64 setAssociationHook(NativeCall& call) {
  const Address previous = std::exchange(call.runtime.setAssociationHook, call[0]);
  call.memory.setWord(call[1], previous ? previous : entry_point::baseSetAssociatedObject);
  return 0;
}

constexpr auto table = std::to_array<Native>({
    {"objc_setAssociatedObject", nullptr, setAssociatedObject},
    {"objc_getAssociatedObject", nullptr, getAssociatedObject},
    {"objc_removeAssociatedObjects", nullptr, removeAssociatedObjects},
    {"objc_setHook_setAssociatedObject", setAssociationHook},

    {"_objc_rootAlloc", nullptr, rootAlloc},
    {"_objc_rootAllocWithZone", [](NativeCall& call) { return call.createInstance(call[0]); }},
    {"_objc_rootRetain", rootRetainFirst},
    {"_objc_rootRelease", nullptr, rootReleaseAndDeallocate},
    {"_objc_rootAutorelease", [](NativeCall& call) { return call.autorelease(call[0]); }},
    {"_objc_rootRetainCount", [](NativeCall& call) { return rootRetainCount(call.runtime, call[0]); }},
    {"_objc_rootIsDeallocating", [](NativeCall& call) -> u64 { return isDeallocating(call.runtime, call[0]); }},
    {"_objc_rootDealloc", nullptr, dispose},

    {"class_createInstance", [](NativeCall& call) { return call[0] ? call.createInstance(call[0], call[1]) : 0; }},
    {"objc_constructInstance", constructInstance},
    {"objc_destructInstance", nullptr, destructInstance},
    {"object_dispose", nullptr, dispose},
    {"object_setClass", nullptr, setClass},
    {"object_getIndexedIvars", getIndexedIvars},

    {"objc_retain", nullptr, retain},
    {"objc_release", nullptr, release},
    {"objc_autorelease", nullptr, autorelease},
    {"objc_storeStrong", nullptr, storeStrong},
    {"objc_storeWeak", storeWeakSecond},
    {"objc_initWeak", initWeak},
    {"objc_destroyWeak", storeWeakSecond},
    {"objc_loadWeakRetained", nullptr, loadWeakRetained},
    {"objc_loadWeak", nullptr, loadWeak},
    {"objc_autoreleasePoolPush", [](NativeCall& call) { return pushPool(call.runtime); }},
    {"objc_autoreleasePoolPop", nullptr, popPool},
    {"_objc_autoreleasePoolPrint", printPools},

    {"objc_sync_enter", syncEnter},
    {"objc_sync_exit", syncExit},
});

} // namespace

NativeTable objects() { return table; }

} // namespace lens::api
