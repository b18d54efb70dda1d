// Read-only views of classes in simulated memory. They are valid for as long as the runtime that they look at.
#pragma once

#include "runtime/layout.hpp"
#include "runtime/runtime.hpp"

namespace lens {

enum class ListKind : u8 { methods, properties, protocols, ivars };

/// A method_list_t, property_list_t, protocol_list_t or ivar_list_t. Address 0 is an empty list.
struct ListView {
  static u32 entrySize(ListKind kind);

  u32 count() const;
  /// The address of a method_t, property_t or ivar_t, or of the pointer to a protocol_t.
  Address entry(u32 index) const { return address + layout::entsize_list_tt::first + u64{index} * entrySize(kind); }

  template <class Test> Address find(Test test) const {
    const u32 size = entrySize(kind);
    for (Address at = entry(0), end = entry(count()); at < end; at += size)
      if (test(at)) return at;
    return 0;
  }

  const Memory& memory;
  ListKind kind;
  Address address;
};

/// The list_array_tt of methods, properties or protocols, given ClassView::extension().
inline Address listArrayField(Address extension, ListKind kind) {
  return extension + layout::class_rw_ext_t::methods + static_cast<u64>(kind) * sizeof(Address);
}

/// class_ro_t
struct RoView {
  u32 flags() const { return memory.load<u32>(address + layout::class_ro_t::flags); }
  u32 instanceStart() const { return memory.load<u32>(address + layout::class_ro_t::instanceStart); }
  u32 instanceSize() const { return memory.load<u32>(address + layout::class_ro_t::instanceSize); }
  Address name() const { return memory.word(address + layout::class_ro_t::name); }
  ListView list(ListKind kind) const;

  const Memory& memory;
  Address address;
};

/// objc_class
struct ClassView {
  Address metaclass() const { return runtime.classOf(address); }
  Address superclass() const { return runtime.memory.word(address + layout::objc_class::superclass); }
  u64 bits() const { return runtime.memory.word(address + layout::objc_class::bits); }
  /// The class_rw_t, or before realization the class_ro_t.
  Address data() const { return bits() & layout::objc_class::dataMask; }
  /// The bits of layout::rw_flag; 0 before realization.
  u32 rwFlags() const;
  bool isRealized() const { return (rwFlags() & layout::rw_flag::realized) != 0; }
  bool isInitialized() const;
  bool isMeta() const { return (ro().flags() & ro_flag::meta) != 0; }
  /// Compiled from the user's files, or made at run time.
  bool isUsers() const { return runtime.catalog->isInUserImage(address) || runtime.memory.isHeap(address); }

  RoView ro() const;
  /// The class_rw_ext_t, or 0.
  Address rwe() const;
  /// Where `ro` and the three list arrays sit: in the rwe, or in an older version's rw. 0 if there is neither.
  Address extension() const;
  std::string name() const { return runtime.memory.readString(ro().name()); }
  /// class_getInstanceSize
  u32 alignedInstanceSize() const { return static_cast<u32>(alignUp(ro().instanceSize(), 8)); }
  /// The addresses of the class's own lists, in lookup order.
  std::vector<Address> lists(ListKind kind) const;

  /// The first class, from this one up, for which `test` holds; or 0.
  template <class Test> Address findAncestor(Test test) const {
    LoopGuard guard;
    for (Address cls = address; cls; cls = ClassView{runtime, cls}.superclass()) {
      guard.arriveAt(cls);
      if (test(ClassView{runtime, cls})) return cls;
    }
    return 0;
  }

  /// The first entry of the class's own lists, in lookup order, for which `test` holds; or 0.
  template <class Test> Address findEntry(ListKind kind, Test test) const {
    for (const Address list : lists(kind))
      if (const Address entry = ListView{runtime.memory, kind, list}.find(test)) return entry;
    return 0;
  }

  Address firstSubclassField() const;
  Address nextSiblingField() const { return firstSubclassField() + 8; }

  const Runtime& runtime;
  Address address;
};

/// Whether `address` is a class or metaclass, compiled or made at run time. Never faults.
bool isClass(const Runtime& runtime, Address address);
/// The class that a metaclass belongs to; a class gives itself.
Address nonMetaClass(const Runtime& runtime, Address cls);
/// Every class: the SDK's, the user's, then registered pairs.
std::vector<Address> allClasses(const Runtime& runtime);

/// The record behind an entry of a method list, which realization may have sorted. Null if the program added it.
const MethodRecord* compiledMethodAt(const ListView& list, u32 index, const Runtime& runtime);
/// Where an entry of a list came from. One that the program added has the kind `runtime` and no range; the list's
/// Allocation has its step.
Origin originOf(const ListView& list, u32 index, const Runtime& runtime);

} // namespace lens
