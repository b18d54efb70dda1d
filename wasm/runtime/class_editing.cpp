#include "runtime/class_editing.hpp"

#include "runtime/classes.hpp"
#include "runtime/method_cache.hpp"

namespace lens {
namespace {

using namespace layout;

ListView allocateList(Runtime& runtime, ListKind kind, u32 count) {
  const u32 entrySize = ListView::entrySize(kind);
  const Address list = runtime.allocate(entsize_list_tt::first + u64{count} * entrySize);
  if (kind == ListKind::protocols) {
    runtime.memory.setWord(list, count);
  } else {
    runtime.memory.store<u32>(list, entrySize | (kind == ListKind::methods ? entsize_list_tt::fixedUp : 0));
    runtime.memory.store<u32>(list + entsize_list_tt::count, count);
  }
  return {runtime.memory, kind, list};
}

/// Attaches a list of one entry, which consists of `words`.
void attachEntry(Runtime& runtime, Address cls, ListKind kind, std::initializer_list<u64> words) {
  const ListView list = allocateList(runtime, kind, 1);
  runtime.memory.write(list.entry(0), words.begin(), words.size() * sizeof(u64));
  attachList(runtime, cls, kind, list.address);
}

/// One half of a pair, with an empty class_ro_t.
void constructClass(Runtime& runtime, Address cls, Address isa, Address superclass, u32 roFlags, Address name) {
  Memory& memory = runtime.memory;
  const bool isMeta = (roFlags & ro_flag::meta) != 0;
  const u32 rootStart = isMeta ? objc_class::size : 0;
  const u32 start = roFlags & ro_flag::root ? rootStart : ClassView{runtime, superclass}.ro().instanceSize();
  const Address ro = runtime.allocate(class_ro_t::size);
  memory.store<u32>(ro + class_ro_t::flags, roFlags);
  memory.store<u32>(ro + class_ro_t::instanceStart, start);
  memory.store<u32>(ro + class_ro_t::instanceSize, std::max<u32>(start, sizeof(Address)));
  memory.setWord(ro + class_ro_t::name, name);

  memory.setWord(cls + objc_class::isa, isa);
  memory.setWord(cls + objc_class::superclass, superclass);
  memory.setWord(cls + objc_class::cacheBuckets, runtime.catalog->globals + globals::emptyCache);
  memory.setWord(cls + objc_class::bits, ro);
  allocateRw(runtime, cls, rw_flag::constructing | rw_flag::copiedRo);
  adoptSuperclass(runtime, cls);
}

bool isUnderConstruction(const ClassView& cls) { return (cls.rwFlags() & rw_flag::constructing) != 0; }

Address findOwnNamed(const ClassView& cls, ListKind kind, std::string_view name) {
  const Memory& memory = cls.runtime.memory;
  return cls.findEntry(kind, [&](Address entry) {
    const Address text = memory.word(entry + (kind == ListKind::ivars ? ivar_t::name : property_t::name));
    return text && memory.readString(text) == name;
  });
}

} // namespace

Address findNamed(const ClassView& cls, ListKind kind, std::string_view name) {
  Address entry = 0;
  cls.findAncestor([&](ClassView each) { return entry = findOwnNamed(each, kind, name); });
  return entry;
}

Address setImplementation(Runtime& runtime, Address cls, Address method, Address imp) {
  const Address old = runtime.memory.word(method + method_t::imp);
  runtime.memory.setWord(method + method_t::imp, imp);
  flushCaches(runtime, cls, runtime.memory.word(method + method_t::name));
  return old;
}

Address addMethod(Runtime& runtime, Address cls, Address selector, Address imp, Address types, bool replaces) {
  realize(runtime, cls);
  if (const Address method = findOwnMethod(runtime, cls, selector))
    return replaces && imp ? setImplementation(runtime, cls, method, imp) : runtime.memory.word(method + method_t::imp);
  const Address typesCopy = runtime.allocateString(types ? runtime.memory.readString(types) : "");
  attachEntry(runtime, cls, ListKind::methods, {selector, typesCopy, imp});
  flushCaches(runtime, cls, selector);
  return 0;
}

void addProperty(Runtime& runtime, Address cls, std::string_view name, std::string_view attributes) {
  attachEntry(runtime, cls, ListKind::properties, {runtime.allocateString(name), runtime.allocateString(attributes)});
}

void addProtocol(Runtime& runtime, Address cls, Address protocol) {
  attachEntry(runtime, cls, ListKind::protocols, {protocol});
}

void setSuperclass(Runtime& runtime, Address cls, Address superclass) {
  realize(runtime, superclass);
  for (const auto& [child, parent] :
       {std::pair{cls, superclass}, {runtime.classOf(cls), runtime.classOf(superclass)}}) {
    leaveSuperclass(runtime, child);
    runtime.memory.setWord(child + objc_class::superclass, parent);
    adoptSuperclass(runtime, child);
    flushCaches(runtime, child, 0);
  }
}

Address allocateClassPair(Runtime& runtime, Address superclass, std::string_view name, u64 extraBytes) {
  if (runtime.findClass(name) || (superclass && isUnderConstruction(realize(runtime, superclass)))) return 0;
  // The last word is for nonMetaClass.
  const u64 size = objc_class::size + alignUp(std::min(extraBytes, u64{1} << 40), 8) + sizeof(Address);
  const Address cls = runtime.allocate(size, AllocationKind::classPair);
  const Address meta = runtime.allocate(size, AllocationKind::classPair);
  for (const Address half : {cls, meta}) runtime.memory.setWord(half + size - sizeof(Address), cls);

  const Address text = runtime.allocateString(name);
  const u32 root = superclass ? 0 : ro_flag::root;
  const Address superMeta = superclass ? runtime.classOf(superclass) : cls;
  constructClass(runtime, cls, meta, superclass, root, text);
  constructClass(runtime, meta, superclass ? runtime.classOf(superMeta) : meta, superMeta, root | ro_flag::meta, text);
  return cls;
}

void registerClassPair(Runtime& runtime, Address cls) {
  const ClassView view = realize(runtime, cls);
  if (!isUnderConstruction(view) || view.isMeta()) return;
  for (const Address half : {cls, view.metaclass()})
    changeRwFlags(runtime, half, rw_flag::constructed, rw_flag::constructing | rw_flag::realizing);
  Additions& additions = runtime.additions.edit();
  additions.classes.push_back(cls);
  additions.classesByName.emplace(view.name(), cls);
}

void disposeClassPair(Runtime& runtime, Address cls) {
  const ClassView view = realize(runtime, cls);
  if (!runtime.memory.isClassPair(cls) || view.isMeta()) return;
  Additions& additions = runtime.additions.edit();
  std::erase(additions.classes, cls);
  if (runtime.findClass(view.name()) == cls) additions.classesByName.erase(view.name());

  const Address name = view.ro().name();
  for (const Address half : {view.metaclass(), cls}) {
    const ClassView each{runtime, half};
    leaveSuperclass(runtime, half);
    freeCache(runtime, half);
    for (const Address block : {each.ro().address, each.rwe(), each.data(), half}) runtime.memory.free(block);
  }
  runtime.memory.free(name);
}

bool addIvar(Runtime& runtime, Address cls, const NewIvar& ivar) {
  Memory& memory = runtime.memory;
  const ClassView view = realize(runtime, cls);
  if (view.isMeta() || !isUnderConstruction(view) || findOwnNamed(view, ListKind::ivars, ivar.name)) return false;
  const u64 offset = alignUp(view.ro().instanceSize(), u64{1} << ivar.alignment % 32);
  if (ivar.size > UINT32_MAX || offset + ivar.size > UINT32_MAX) return false;

  const ListView old = view.ro().list(ListKind::ivars);
  const ListView list = allocateList(runtime, ListKind::ivars, old.count() + 1);
  memory.copy(list.entry(0), old.entry(0), u64{old.count()} * ivar_t::size);
  const Address entry = list.entry(old.count());
  memory.free(old.address);
  memory.setWord(view.ro().address + class_ro_t::ivars, list.address);

  const Address offsetVariable = runtime.allocate(sizeof(u64));
  memory.setWord(offsetVariable, offset);
  memory.setWord(entry + ivar_t::offset, offsetVariable);
  memory.setWord(entry + ivar_t::name, ivar.name.empty() ? 0 : runtime.allocateString(ivar.name));
  memory.setWord(entry + ivar_t::type, runtime.allocateString(ivar.type));
  memory.store<u32>(entry + ivar_t::alignment, ivar.alignment);
  memory.store<u32>(entry + ivar_t::byteSize, static_cast<u32>(ivar.size));
  setInstanceSize(runtime, cls, static_cast<u32>(offset + ivar.size));
  return true;
}

} // namespace lens
