// The state of objc4 in one process. Nearly all of it is in simulated memory; a copy of this struct is a checkpoint.
// The operations on it are free functions, by topic: classes.hpp, dispatch.hpp, ownership.hpp, associations.hpp...
#pragma once

#include "runtime/catalog.hpp"
#include "runtime/clock.hpp"
#include "runtime/version.hpp"

namespace lens {

/// A value that copies share until one of them changes it.
template <class T> class CopyOnWrite {
public:
  const T* operator->() const { return value_.get(); }
  const T& operator*() const { return *value_; }
  T& edit() {
    if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
    return *value_;
  }

private:
  std::shared_ptr<T> value_ = std::make_shared<T>();
};

/// What the program added to the images' metadata.
struct Additions {
  std::unordered_map<std::string, Address> selectors;
  /// Registered class pairs, oldest first.
  std::vector<Address> classes;
  std::unordered_map<std::string, Address> classesByName;
};

/// Functions of libobjc that a program can come by without naming them.
namespace entry_point {
constexpr Address msgForward = 0x1'7000'0000;
constexpr Address baseSetAssociatedObject = msgForward + Image::functionStride;
} // namespace entry_point

/// The selectors that the runtime itself sends.
struct KnownSelectors {
  Address retain, release, autorelease, retainCount, dealloc, copy, alloc, allocWithZone, init, load, initialize,
      cxxDestruct, resolveInstanceMethod, resolveClassMethod, forwardingTarget;
};

/// NSObject's own implementations. A class that inherits them can be spared the message.
struct RootMethods {
  Address alloc, init, dealloc;
};

/// See class_facts.hpp. "Plain" is NSObject's way, with nothing overridden.
struct ClassFacts {
  static constexpr Address unknown = ~Address{0};

  Address cls = unknown;
  /// The superclass, if it has a .cxx_destruct or inherits one.
  Address nextDestructible = 0;
  u64 initialIsa = 0;
  /// What the method cache has for -dealloc and for .cxx_destruct.
  Address dealloc = 0;
  Address destructor = 0;
  /// If that only clears strong ivars: the addresses of their offsets.
  const std::vector<u64>* strongIvars = nullptr;
  u32 instanceSize = 0;
  bool isUsers = false;
  bool isRealized = false;
  bool forbidsAssociations = false;
  bool hasCxxDtor = false;
  bool hasPlainAlloc = false;
  bool hasPlainNew = false;
  bool hasPlainDealloc = false;
};

struct Runtime {
  /// Maps the images. They must outlive the runtime and its copies.
  Runtime(const Image& image, RuntimeVersion version, Arch arch);

  /// Maps the literals and variables of the console's image, and registers its selectors.
  void addImage(const Image& image);

  Address allocate(u64 size, AllocationKind kind = AllocationKind::runtime) {
    return memory.allocate(size, kind, clock.current());
  }
  /// With a final NUL.
  Address allocateString(std::string_view text, AllocationKind kind = AllocationKind::runtime);

  /// sel_registerName
  Address selector(std::string_view name);
  /// 0 if no such selector has been registered.
  Address findSelector(std::string_view name) const;
  /// Does not realize the class. 0 if there is none.
  Address findClass(std::string_view name) const;

  bool isTagged(Address object) const { return tags.isTagged(object); }
  /// object_getClass, for anything but nil.
  LENS_FAST Address classOf(Address object) const {
    if (isTagged(object)) [[unlikely]]
      return taggedClasses[tags.tag(object)];
    return memory.word(object) & isa.classMask;
  }

  Narrator narrator(bool isOfInterest, Operation operation, Address object, Address key = 0) {
    return {isOfInterest ? &clock : nullptr, operation, object, key};
  }
  void note(Incident::Kind kind, Address object, Address key, u64 detail = 0);

  LENS_FAST ClassFacts& factsSlot(Address cls) {
    return facts[static_cast<u32>(cls) * goldenRatio >> (32 - factsBits)];
  }
  /// After any change to a class's flags, size or method cache.
  void forgetFacts() {
    for (ClassFacts& each : facts) each.cls = ClassFacts::unknown;
    plainlyCounted = {};
  }
  Address& plainlyCountedSlot(Address cls) { return plainlyCounted[static_cast<u32>(cls) / 8 % plainlyCounted.size()]; }

  Clock clock;
  IsaLayout isa;
  /// extra_rc is the top field, so an isa below this holds no reference.
  u64 lowestLiveIsa = 0;
  TagLayout tags;
  VersionTraits traits;
  RuntimeVersion version;
  Arch arch;
  Memory memory;
  std::shared_ptr<const Catalog> catalog;
  CopyOnWrite<Additions> additions;
  CopyOnWrite<std::vector<Incident>> incidents;
  std::array<u32, Incident::kindCount> incidentCounts{};

  KnownSelectors selectors{};
  std::array<Address, TagLayout::tagCount> taggedClasses{};
  /// NSObject
  Address rootClass = 0;
  RootMethods rootMethods{};
  Address constantStringClass = 0;
  Address forwardImp = 0;
  Address setAssociationHook = 0;

  /// How many of the catalog's categories the launch has come to.
  u32 categoriesSeen = 0;
  /// The newest AutoreleasePoolPage.
  Address hotPoolPage = 0;
  /// Goes up whenever a method cache loses an entry, so that a copy of the caches knows when it is stale.
  u32 cacheGeneration = 0;
  static constexpr u32 factsBits = 7;
  std::array<ClassFacts, 1U << factsBits> facts;
  /// Classes lately found to have the default retain and release, each with its low bit set as a packed isa has.
  std::array<Address, 128> plainlyCounted{};
};

} // namespace lens
