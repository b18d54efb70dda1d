// realizeClassWithoutSwift, methodizeClass and attachCategories.
#include "runtime/classes.hpp"
#include "runtime/runtime_messages.hpp"
#include "support/sorting.hpp"

namespace lens {
namespace {

using namespace layout;

/// fixupMethodList
void prepareMethodList(Runtime& runtime, Address address) {
  if (!address) return;
  Memory& memory = runtime.memory;
  const ListView list{memory, ListKind::methods, address};
  if (runtime.traits.sortsMethodLists) {
    using Method = std::array<u64, method_t::size / sizeof(u64)>;
    const std::string bytes = memory.readBytes(list.entry(0), u64{list.count()} * sizeof(Method));
    std::vector<Method> methods(list.count());
    bytes.copy(reinterpret_cast<char*>(methods.data()), bytes.size());
    sortBy(methods, [](const Method& method) { return method[0]; });
    memory.write(list.entry(0), methods.data(), bytes.size());
  }
  memory.store<u32>(address, memory.load<u32>(address) | entsize_list_tt::fixedUp);
}

/// Whether a category has anything for the class, or for the metaclass. Its protocols count for both.
bool contributes(const CategoryRecord& category, bool isMeta) {
  return !category.protocols.empty() || (isMeta ? !category.classMethods.empty() || !category.classProperties.empty()
                                                : !category.instanceMethods.empty() || !category.properties.empty());
}

void attachCategory(Runtime& runtime, Address cls, const LoadedCategory& category, u32 batchSize) {
  const bool isMeta = cls != category.cls;
  const Narrator narrator = runtime.narrator(category.isUser, Operation::attach, cls);
  const auto field = [&](u32 offset) { return runtime.memory.word(category.address + offset); };
  extend(runtime, cls, narrator);

  const Address methods = field(isMeta ? category_t::classMethods : category_t::instanceMethods);
  prepareMethodList(runtime, methods);
  attachList(runtime, cls, ListKind::methods, methods);
  attachList(runtime, cls, ListKind::properties,
             field(isMeta ? category_t::classProperties : category_t::instanceProperties));
  if (!isMeta) attachList(runtime, cls, ListKind::protocols, field(category_t::protocols));
  narrator.step({.kind = EventKind::attachCategory, .category = category.address, .count = batchSize});
}

void attachQueuedCategories(Runtime& runtime, Address cls, Address nonMeta) {
  const Catalog& catalog = *runtime.catalog;
  const auto found = catalog.categoriesOfClass.find(nonMeta);
  if (found == catalog.categoriesOfClass.end()) return;
  std::vector<u32> queued = found->second;
  std::erase_if(queued, [&](u32 index) {
    return index >= runtime.categoriesSeen || !contributes(*catalog.categories[index].record, cls != nonMeta);
  });
  for (const u32 index : queued)
    attachCategory(runtime, cls, catalog.categories[index], static_cast<u32>(queued.size()));
}

/// Moves the class's ivars past a superclass that has turned out larger than the compiler knew.
void slideIvars(Runtime& runtime, Address cls, const Narrator& narrator) {
  Memory& memory = runtime.memory;
  const ClassView view{runtime, cls};
  const RoView compiled = view.ro();
  const u32 superclassSize = view.superclass() ? ClassView{runtime, view.superclass()}.ro().instanceSize() : 0;
  if (compiled.instanceStart() >= superclassSize) return;

  const ListView ivars = compiled.list(ListKind::ivars);
  u32 alignment = 0;
  for (u32 i = 0; i < ivars.count(); i++)
    alignment = std::max(alignment, memory.load<u32>(ivars.entry(i) + ivar_t::alignment) % 32);
  const auto gap = static_cast<u32>(alignUp(superclassSize - compiled.instanceStart(), u64{1} << alignment));
  const auto slide = [&](Address field) { memory.store<u32>(field, memory.load<u32>(field) + gap); };

  const Address copy = runtime.allocate(class_ro_t::size);
  memory.copy(copy, compiled.address, class_ro_t::size);
  memory.setWord(view.data() + class_rw_t::roOrRwExt, copy);
  changeRwFlags(runtime, cls, rw_flag::copiedRo);
  for (u32 i = 0; i < ivars.count(); i++) slide(memory.word(ivars.entry(i) + ivar_t::offset));
  slide(copy + class_ro_t::instanceStart);
  slide(copy + class_ro_t::instanceSize);
  narrator.step({.kind = EventKind::slideIvars, .count = gap});
}

void methodize(Runtime& runtime, Address cls, Address nonMeta) {
  adoptSuperclass(runtime, cls);
  const RoView ro = ClassView{runtime, cls}.ro();
  prepareMethodList(runtime, ro.list(ListKind::methods).address);
  if (!runtime.traits.hasRwe)
    for (const ListKind kind : {ListKind::methods, ListKind::properties, ListKind::protocols})
      attachList(runtime, cls, kind, ro.list(kind).address);
  attachQueuedCategories(runtime, cls, nonMeta);
}

Narrator narratorFor(Runtime& runtime, Address cls) {
  return runtime.narrator(ClassView{runtime, cls}.isUsers(), Operation::realize, cls);
}

/// The link that leads to `cls` in its superclass's list of subclasses.
Address linkTo(const Runtime& runtime, Address cls) {
  Address link = ClassView{runtime, ClassView{runtime, cls}.superclass()}.firstSubclassField();
  for (LoopGuard guard; runtime.memory.word(link) != cls; guard.tick())
    link = ClassView{runtime, runtime.memory.word(link)}.nextSiblingField();
  return link;
}

} // namespace

void allocateRw(Runtime& runtime, Address cls, u32 flags) {
  Memory& memory = runtime.memory;
  const VersionTraits& traits = runtime.traits;
  const Address ro = ClassView{runtime, cls}.data();
  const bool isMeta = (RoView{memory, ro}.flags() & ro_flag::meta) != 0;

  const Address rw = runtime.allocate(traits.hasRwe ? class_rw_t::size : old_class_rw_t::size);
  flags |= rw_flag::realized | rw_flag::realizing | (isMeta && traits.rwHasMetaFlag ? rw_flag::meta : 0);
  memory.store<u32>(rw + class_rw_t::flags, flags);
  memory.setWord(rw + class_rw_t::roOrRwExt, ro);
  if (isMeta && !traits.hasRwe) memory.store<u16>(rw + old_class_rw_t::version, metaclassVersion);
  memory.setWord(cls + objc_class::bits, rw | (traits.marksRwPointer ? objc_class::isRwPointer : 0));
  setTrait(runtime, cls, ClassTrait::isMeta, isMeta);
}

void adoptSuperclass(Runtime& runtime, Address cls) {
  Memory& memory = runtime.memory;
  const ClassView view{runtime, cls};
  const ClassView superclass{runtime, view.superclass()};
  const u32 roFlags = view.ro().flags();
  if (runtime.traits.packsClassIsa) memory.setWord(cls, memory.word(cls) | IsaLayout::nonpointer | runtime.isa.magic);
  setInstanceSize(runtime, cls, view.ro().instanceSize());
  if (roFlags & ro_flag::hasCxxStructors) setTrait(runtime, cls, ClassTrait::hasCxxDtor, true);
  if (roFlags & ro_flag::forbidsAssociatedObjects) changeRwFlags(runtime, cls, rw_flag::forbidsAssociatedObjects);
  if (!superclass.address) return;

  if (hasTrait(runtime, superclass.address, ClassTrait::hasCxxDtor))
    setTrait(runtime, cls, ClassTrait::hasCxxDtor, true);
  changeRwFlags(runtime, cls, superclass.rwFlags() & rw_flag::forbidsAssociatedObjects);
  memory.setWord(view.nextSiblingField(), memory.word(superclass.firstSubclassField()));
  memory.setWord(superclass.firstSubclassField(), cls);
}

void leaveSuperclass(Runtime& runtime, Address cls) {
  const ClassView view{runtime, cls};
  if (view.superclass()) runtime.memory.setWord(linkTo(runtime, cls), runtime.memory.word(view.nextSiblingField()));
}

ClassView realize(Runtime& runtime, Address cls) {
  if (!isClass(runtime, cls)) {
    const Fault fault = runtime.memory.isFreed(cls) ? Fault::freedMemory : Fault::badAddress;
    crash(fault, cls, runtime_messages::notAClass, {hexAddress(cls)});
  }
  if (ClassView{runtime, cls}.isRealized()) return {runtime, cls};

  // objc4 recurses: each class gets its rw on the way up, and is finished on the way down, its metaclass first.
  std::vector<Address> pending;
  ClassView{runtime, nonMetaClass(runtime, cls)}.findAncestor([&](ClassView each) {
    if (each.isRealized()) return true;
    allocateRw(runtime, each.address);
    narratorFor(runtime, each.address).step({.kind = EventKind::allocateRw, .value = each.data()});
    pending.push_back(each.address);
    return false;
  });
  for (; !pending.empty(); pending.pop_back()) {
    const Address each = pending.back();
    const Address meta = runtime.classOf(each);
    const Narrator narrator = narratorFor(runtime, each);
    allocateRw(runtime, meta);
    methodize(runtime, meta, each);
    slideIvars(runtime, each, narrator);
    methodize(runtime, each, each);
    narrator.step({.kind = EventKind::realized});
  }
  return {runtime, cls};
}

void loadCategory(Runtime& runtime, const LoadedCategory& category) {
  runtime.categoriesSeen++;
  if (!ClassView{runtime, category.cls}.isRealized()) {
    runtime.narrator(category.isUser, Operation::attach, category.cls)
        .step({.kind = EventKind::queueCategory, .category = category.address});
    return;
  }
  for (const Address cls : {category.cls, runtime.classOf(category.cls)}) {
    if (!contributes(*category.record, cls != category.cls)) continue;
    attachCategory(runtime, cls, category, 1);
    flushCaches(runtime, cls, 0);
  }
}

} // namespace lens
