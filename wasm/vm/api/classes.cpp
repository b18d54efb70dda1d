#include "runtime/classes.hpp"
#include "runtime/class_editing.hpp"
#include "vm/api/api.hpp"
#include "vm/vm_messages.hpp"

namespace lens::api {
namespace {

using namespace layout;

ClassView realizedFirst(NativeCall& call) { return realize(call.runtime, call[0]); }

u64 getClass(NativeCall& call) {
  const Address cls = call[0] ? call.runtime.findClass(call.string(0)) : 0;
  return cls ? realize(call.runtime, cls).address : 0;
}

u64 getRequiredClass(NativeCall& call) {
  const Address cls = getClass(call);
  if (!cls) crash(Fault::aborted, 0, vm_messages::requiredClass, {call.string(0)});
  return cls;
}

u64 getMetaClass(NativeCall& call) {
  const Address cls = getClass(call);
  return cls ? call.runtime.classOf(cls) : 0;
}

std::vector<Address> realizeAll(Runtime& runtime) {
  std::vector<Address> all = allClasses(runtime);
  for (const Address cls : all) realize(runtime, cls);
  return all;
}

u64 getClassList(NativeCall& call) {
  const std::vector<Address> all = realizeAll(call.runtime);
  const i64 capacity = call[0] ? static_cast<i32>(call[1]) : 0;
  call.memory.write(call[0], all.data(),
                    static_cast<u64>(std::clamp<i64>(capacity, 0, std::ssize(all))) * sizeof(Address));
  return all.size();
}

/// The name of nil is "nil"; a selector is a convenient string that lasts.
Address nameOf(Runtime& runtime, Address cls) {
  return cls ? ClassView{runtime, cls}.ro().name() : runtime.selector("nil");
}

Address classOfFirst(NativeCall& call) { return call[0] ? call.runtime.classOf(call[0]) : 0; }

u64 isMetaClass(NativeCall& call) { return call[0] && ClassView{call.runtime, call[0]}.isMeta(); }

u64 isKindOfClass(NativeCall& call) {
  return ClassView{call.runtime, call[0]}.findAncestor([&](ClassView each) { return each.address == call[1]; }) != 0;
}

/// Null while a class has no rwe.
Address versionField(const ClassView& cls) {
  if (!cls.runtime.traits.hasRwe) return cls.data() + old_class_rw_t::version;
  return cls.rwe() ? cls.rwe() + class_rw_ext_t::version : 0;
}

u64 getVersion(NativeCall& call) {
  if (!call[0]) return 0;
  const ClassView cls = realizedFirst(call);
  if (const Address field = versionField(cls)) return static_cast<u64>(i64{call.memory.load<i32>(field)});
  return cls.isMeta() ? metaclassVersion : 0;
}

u64 setVersion(NativeCall& call) {
  if (!call[0]) return 0;
  const ClassView cls = realizedFirst(call);
  extend(call.runtime, cls.address);
  call.memory.store<u32>(versionField(cls), static_cast<u32>(call[1]));
  return 0;
}

u64 changeSuperclass(NativeCall& call) {
  const Address old = realizedFirst(call).superclass();
  setSuperclass(call.runtime, call[0], call[1]);
  return old;
}

template <u32 Offset> u64 roField(NativeCall& call) {
  return call[0] ? call.memory.word(realizedFirst(call).ro().address + Offset) : 0;
}

template <void (*Change)(Runtime&, Address)> u64 changePair(NativeCall& call) {
  Change(call.runtime, call[0]);
  return 0;
}

constexpr auto table = std::to_array<Native>({
    {"objc_getClass", getClass},
    {"objc_lookUpClass", getClass},
    {"objc_getRequiredClass", getRequiredClass},
    {"objc_getMetaClass", getMetaClass},
    {"objc_getClassList", getClassList},
    {"objc_copyClassList", [](NativeCall& call) { return copyOut(call, realizeAll(call.runtime), call[0]); }},
    {"objc_allocateClassPair",
     [](NativeCall& call) { return allocateClassPair(call.runtime, call[0], call.string(1), call[2]); }},
    {"objc_registerClassPair", changePair<registerClassPair>},
    {"objc_disposeClassPair", changePair<disposeClassPair>},
    {"object_getClass", classOfFirst},
    {"object_getClassName", [](NativeCall& call) { return nameOf(call.runtime, classOfFirst(call)); }},
    {"object_isClass",
     [](NativeCall& call) -> u64 { return call[0] && ClassView{call.runtime, classOfFirst(call)}.isMeta(); }},
    {"class_getName", [](NativeCall& call) { return nameOf(call.runtime, call[0]); }},
    {"class_getSuperclass", fieldOfFirst<objc_class::superclass>},
    {"class_setSuperclass", changeSuperclass},
    {"class_isMetaClass", isMetaClass},
    {"class_getVersion", getVersion},
    {"class_setVersion", setVersion},
    {"class_getInstanceSize",
     [](NativeCall& call) -> u64 { return call[0] ? instanceSizeOf(call.runtime, call[0]) : 0; }},
    {"class_getIvarLayout", roField<class_ro_t::ivarLayout>},
    {"class_getWeakIvarLayout", roField<class_ro_t::weakIvarLayout>},
    {"_objc_isKindOfClass", isKindOfClass},
});

} // namespace

NativeTable classes() { return table; }

Address copyOut(NativeCall& call, std::span<const u64> words, Address countOut, u32 wordsPerItem) {
  if (countOut) call.memory.store<u32>(countOut, static_cast<u32>(words.size() / wordsPerItem));
  if (words.empty()) return 0;
  const Address array = call.malloc(words.size_bytes() + u64{wordsPerItem} * sizeof(u64));
  call.memory.write(array, words.data(), words.size_bytes());
  return array;
}

std::vector<Address> entriesOf(const Memory& memory, ListKind kind, std::span<const Address> lists) {
  std::vector<Address> entries;
  for (const Address address : lists) {
    const ListView list{memory, kind, address};
    for (u32 i = 0; i < list.count() && memory.isReadable(list.entry(i), 1); i++) entries.push_back(list.entry(i));
  }
  return entries;
}

std::vector<Address> ownEntries(NativeCall& call, ListKind kind) {
  if (!call[0]) return {};
  return entriesOf(call.memory, kind, realizedFirst(call).lists(kind));
}

} // namespace lens::api
