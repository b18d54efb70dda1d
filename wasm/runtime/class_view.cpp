#include "runtime/class_view.hpp"

#include "support/sorting.hpp"

namespace lens {

using namespace layout;

u32 ListView::entrySize(ListKind kind) {
  constexpr std::array<u32, 4> sizes{method_t::size, property_t::size, sizeof(Address), ivar_t::size};
  return sizes[static_cast<std::size_t>(kind)];
}

u32 ListView::count() const {
  if (!address) return 0;
  return memory.load<u32>(kind == ListKind::protocols ? address : address + entsize_list_tt::count);
}

ListView RoView::list(ListKind kind) const {
  constexpr std::array<u32, 4> fields{class_ro_t::baseMethods, class_ro_t::baseProperties, class_ro_t::baseProtocols,
                                      class_ro_t::ivars};
  return {memory, kind, memory.word(address + fields[static_cast<std::size_t>(kind)])};
}

u32 ClassView::rwFlags() const {
  // A class_ro_t starts with its flags too, and never has this bit.
  const u32 flags = runtime.memory.load<u32>(data());
  return flags & rw_flag::realized ? flags : 0;
}

bool ClassView::isInitialized() const {
  return ((isMeta() ? *this : ClassView{runtime, metaclass()}).rwFlags() & rw_flag::initialized) != 0;
}

RoView ClassView::ro() const {
  if (!isRealized()) return {runtime.memory, data()};
  const Address roOrRwExt = runtime.memory.word(data() + class_rw_t::roOrRwExt);
  return {runtime.memory, roOrRwExt & 1 ? runtime.memory.word(roOrRwExt - 1 + class_rw_ext_t::ro) : roOrRwExt};
}

Address ClassView::rwe() const {
  if (!runtime.traits.hasRwe || !isRealized()) return 0;
  const Address roOrRwExt = runtime.memory.word(data() + class_rw_t::roOrRwExt);
  return roOrRwExt & 1 ? roOrRwExt - 1 : 0;
}

Address ClassView::extension() const {
  if (runtime.traits.hasRwe) return rwe();
  return isRealized() ? data() + old_class_rw_t::ro : 0;
}

Address ClassView::firstSubclassField() const {
  return data() + (runtime.traits.hasRwe ? class_rw_t::firstSubclass : old_class_rw_t::firstSubclass);
}

std::vector<Address> ClassView::lists(ListKind kind) const {
  const Memory& memory = runtime.memory;
  const Address holder = kind == ListKind::ivars ? 0 : extension();
  const Address listOrArray = holder ? memory.word(listArrayField(holder, kind)) : ro().list(kind).address;
  if (!listOrArray) return {};
  if (!(listOrArray & 1)) return {listOrArray};

  const Address array = listOrArray - 1;
  std::vector<Address> all;
  for (u32 i = 0, count = memory.load<u32>(array + array_t::count); i < count; i++)
    all.push_back(memory.word(array + array_t::lists + u64{i} * sizeof(Address)));
  return all;
}

bool isClass(const Runtime& runtime, Address address) {
  if (runtime.catalog->classAt(address)) return true;
  const std::optional<Allocation> allocation = runtime.memory.allocationAt(address);
  return allocation && allocation->kind == AllocationKind::classPair;
}

Address nonMetaClass(const Runtime& runtime, Address cls) {
  if (const ClassRecord* record = runtime.catalog->classAt(cls)) return record->address;
  // Both halves of a pair made at run time end with the address of the class.
  const std::optional<Allocation> allocation = runtime.memory.allocationAt(cls);
  return allocation ? runtime.memory.word(cls + allocation->size - sizeof(Address)) : cls;
}

std::vector<Address> allClasses(const Runtime& runtime) {
  std::vector<Address> all;
  for (const Image* image : {runtime.catalog->image->system, runtime.catalog->image})
    if (image)
      for (const ClassRecord& cls : image->classes) all.push_back(cls.address);
  all.insert(all.end(), runtime.additions->classes.begin(), runtime.additions->classes.end());
  return all;
}

const MethodRecord* compiledMethodAt(const ListView& list, u32 index, const Runtime& runtime) {
  const LoadedList* records = runtime.catalog->listAt(list.address);
  if (!records || index >= records->methods.size()) return nullptr;
  if (!runtime.traits.sortsMethodLists || !(list.memory.load<u32>(list.address) & entsize_list_tt::fixedUp))
    return &records->methods[index];
  if (records->sortedMethods.empty()) {
    for (const MethodRecord& method : records->methods) records->sortedMethods.push_back(&method);
    sortBy(records->sortedMethods, [&](const MethodRecord* method) {
      return runtime.catalog->image->find(SymbolKind::selector, method->selector);
    });
  }
  return records->sortedMethods[index];
}

Origin originOf(const ListView& list, u32 index, const Runtime& runtime) {
  if (const MethodRecord* method = compiledMethodAt(list, index, runtime)) return method->origin;
  if (const LoadedList* records = runtime.catalog->listAt(list.address)) {
    if (index < records->ivars.size()) return records->ivars[index].origin;
    if (index < records->properties.size()) return records->properties[index].origin;
    if (index < records->protocols.size()) return records->protocols[index].origin;
  }
  return {.kind = OriginKind::runtime};
}

} // namespace lens
