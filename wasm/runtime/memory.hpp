// The simulated process's memory. Every access is checked, and a bad one ends the run (see endRun).
//
// A copy shares its pages with the original, so a checkpoint is cheap. A freed address is never handed out again, so a
// dangling pointer is always caught. Each allocation follows a 16-byte header that the program cannot touch, which
// also catches an overrun of the allocation before it.
#pragma once

#include "runtime/outcome.hpp"
#include "runtime/pages.hpp"
#include "support/settings.hpp"

namespace lens {

enum class AllocationKind : u8 {
  plain,      // malloc
  object,     // an instance
  runtime,    // objc4's own tables
  classPair,  // a class made at run time, at an address that fits an isa
  trampoline, // from imp_implementationWithBlock: holds the block
};

struct Allocation {
  Address address = 0;
  /// As requested.
  u32 size = 0;
  AllocationKind kind = AllocationKind::plain;
  /// The step during which it was made.
  u32 step = 0;
  /// Counts up in the order of allocation.
  u32 serial = 0;
};

class MemoryObserver {
public:
  virtual ~MemoryObserver() = default;
  virtual void allocated(const Allocation& /*allocation*/) {}
  /// Just before it is freed.
  virtual void freeing(const Allocation& /*allocation*/) {}
  /// Just after a store that touches the 8 bytes at `watched`.
  virtual void stored() {}

  Address watched = 0;
};

class Memory {
public:
  static constexpr u64 stackBytes = u64{8} << 20;

  explicit Memory(Arch arch);

  /// A number, or a structure of a few words.
  template <class T> LENS_FAST T load(Address address) const {
    const Shortcut& shortcut = shortcuts_.reads[shortcutIndex(address >> Page::shift)];
    if (!shortcut.allows(address, sizeof(T))) [[unlikely]]
      return loadSlowly<T>(address);
    T value;
    std::memcpy(&value, shortcut.bytesAt(address), sizeof(T));
    return value;
  }

  template <class T> LENS_FAST void store(Address address, std::type_identity_t<T> value) {
    const Shortcut& shortcut = shortcuts_.writes[shortcutIndex(address >> Page::shift)];
    if (!shortcut.allows(address, sizeof(T))) [[unlikely]]
      return storeSlowly<T>(address, value);
    std::memcpy(shortcut.bytesAt(address), &value, sizeof(T));
  }

  /// The address of an ivar, given that of the variable with its offset. That lies aligned in an image, whose pages
  /// have no holes to check for.
  LENS_FAST Address ivarOf(Address object, Address variable) const {
    const Shortcut& shortcut = shortcuts_.reads[shortcutIndex(variable >> Page::shift)];
    if (shortcut.number != variable >> Page::shift) [[unlikely]]
      return object + loadSlowly<u32>(variable);
    u32 offset = 0;
    std::memcpy(&offset, shortcut.bytesAt(variable), sizeof offset);
    return object + offset;
  }

  LENS_FAST u64 word(Address address) const { return load<u64>(address); }
  LENS_FAST void setWord(Address address, u64 value) { store<u64>(address, value); }

  /// The word in place, if it is on a recently used page; null says nothing about the address. Valid until the next
  /// step or allocation.
  LENS_FAST const u8* quickRead(Address address) const { return cached(shortcuts_.reads, address); }
  LENS_FAST u8* quickWrite(Address address) { return cached(shortcuts_.writes, address); }

  void read(Address address, void* into, u64 size) const;
  void write(Address address, const void* from, u64 size);
  std::string readBytes(Address address, u64 size) const;
  /// Up to a NUL, or to `maximum` bytes.
  std::string readString(Address address, u64 maximum = ~u64{0}) const;
  /// The two may overlap.
  void copy(Address to, Address from, u64 size);
  void fill(Address address, u8 byte, u64 size);

  /// Whether a load would succeed.
  bool isReadable(Address address, u64 size) const;
  /// As a debugger reads: padding and freed bytes too, for as long as their page is mapped. Headers read as zero.
  std::optional<u64> peek(Address address) const;

  /// Zeroed. Ends the run at the heap limit.
  Address allocate(u64 size, AllocationKind kind, u32 step);
  /// Accepts 0, and crashes on anything else that is not a live allocation.
  void free(Address address);
  void setKind(Address address, AllocationKind kind);
  /// What malloc_size gives for an allocation of `size` bytes.
  static constexpr u64 sizeClass(u64 size) {
    return size <= largestTiny ? alignUp(size ? size : 1, 16) : alignUp(size, 512);
  }

  /// The live allocation that starts at `address`.
  std::optional<Allocation> allocationAt(Address address) const;
  /// The live allocation that holds `address`, or else the nearest one before it on its page.
  std::optional<Allocation> allocationNear(Address address) const;
  /// Every live allocation of a kind, oldest first.
  std::vector<Allocation> allocations(AllocationKind kind) const;
  bool isFreed(Address address) const;
  bool isHeap(Address address) const {
    return zones_[programZone].holds(address) || zones_[runtimeZone].holds(address) || isClassPair(address);
  }
  bool isClassPair(Address address) const { return zones_[classZone].holds(address); }
  bool isStack(Address address) const { return stackTop_ - address - 1 < stackBytes; }
  Address stackTop() const { return stackTop_; }

  /// Maps `bytes`, then zeroes up to `size`. Protection is by page.
  void map(Address address, u64 size, std::string_view bytes = {}, bool isReadOnly = false);

  /// A copy of the memory has no observer.
  void observe(MemoryObserver* observer);
  const PageTable& pages() const { return pages_; }
  /// The cost of large writes and allocations since the last call, in about the time that a step takes.
  u64 takeWork() { return std::exchange(bulkBytes_, 0) / bytesPerStep; }
  /// Reading is free, so a native that scans much memory adds its cost here.
  void addWork(u64 bytes) { bulkBytes_ += bytes; }

private:
  static constexpr u64 largestTiny = 1008;
  /// The most that shares a page with another allocation.
  static constexpr u32 largestSmall = Page::size / 2 - Page::granule;
  static constexpr u32 bytesPerStep = 64;
  static constexpr u32 shortcutCount = 512;

  struct Shortcut {
    LENS_FAST bool allows(Address address, u32 size) const {
      const u32 offset = static_cast<u32>(address) % Page::size;
      return number == address >> Page::shift &&
             static_cast<i32>(offset % Page::granule + size) <= page->shadow[offset / Page::granule];
    }
    LENS_FAST u8* bytesAt(Address address) const { return page->bytes.data() + static_cast<u32>(address) % Page::size; }

    u64 number = ~u64{0};
    Page* page = nullptr;
  };
  using ShortcutTable = std::array<Shortcut, shortcutCount>;

  /// Recently used pages. Only pages that no copy shares are among `writes`, so copying empties it.
  struct Shortcuts {
    Shortcuts() = default;
    Shortcuts(const Shortcuts& original) { original.writes.fill({}); }
    Shortcuts& operator=(const Shortcuts&) = delete;

    mutable ShortcutTable reads;
    mutable ShortcutTable writes;
    MemoryObserver* observer = nullptr;
  };

  /// Addresses that are handed out upwards. Each small size fills a page of its own, as in Apple's malloc.
  struct Zone {
    bool holds(Address address) const { return address - start < next - start; }

    Address start = 0;
    Address end = 0;
    Address next = 0;
    std::array<Address, largestSmall / Page::granule + 1> cursors{};
  };

  /// The runtime's tables are kept apart, so that the program's objects have the same addresses in every version.
  static constexpr std::size_t programZone = 0, runtimeZone = 1, classZone = 2;
  static std::size_t zoneFor(AllocationKind kind) {
    if (kind == AllocationKind::runtime) return runtimeZone;
    return kind == AllocationKind::classPair ? classZone : programZone;
  }

  /// Regions start at round addresses, so higher bits are folded in to keep their first pages apart.
  LENS_FAST static u32 shortcutIndex(u64 number) {
    return (static_cast<u32>(number) + static_cast<u32>(number >> 13)) % shortcutCount;
  }

  LENS_FAST static u8* cached(const ShortcutTable& table, Address address, u32 size = sizeof(u64)) {
    const Shortcut& shortcut = table[shortcutIndex(address >> Page::shift)];
    return shortcut.allows(address, size) ? shortcut.bytesAt(address) : nullptr;
  }

  // In a large heap, most accesses that come here have only lost their page's shortcut.
  template <class T> [[gnu::noinline]] T loadSlowly(Address address) const {
    T value;
    if (const u8* bytes = bytesToRead(address, sizeof value))
      std::memcpy(&value, bytes, sizeof value);
    else
      read(address, &value, sizeof value);
    return value;
  }
  template <class T> [[gnu::noinline]] void storeSlowly(Address address, T value) {
    if (u8* bytes = bytesToWrite(address, sizeof value))
      std::memcpy(bytes, &value, sizeof value);
    else
      write(address, &value, sizeof value);
  }
  /// These two renew the shortcut. Null if it does not allow the access.
  const u8* bytesToRead(Address address, u32 size) const;
  u8* bytesToWrite(Address address, u32 size);

  LENS_FAST const Page* pageToRead(Address address) const {
    const Shortcut& shortcut = shortcuts_.reads[shortcutIndex(address >> Page::shift)];
    return shortcut.number == address >> Page::shift ? shortcut.page : findPage(address >> Page::shift);
  }
  const Page* findPage(u64 number) const;
  LENS_FAST Page& pageToWrite(Address address) {
    const Shortcut& shortcut = shortcuts_.writes[shortcutIndex(address >> Page::shift)];
    return shortcut.number == address >> Page::shift ? *shortcut.page : ownPage(address >> Page::shift);
  }
  Page& ownPage(u64 number);
  const Page& checkedPage(Address address, u32 size) const;
  template <class Writer> void writePieces(Address address, u64 size, Writer writer);
  [[noreturn]] void reportBadAccess(Address address) const;
  void makeAccessible(Address address, u64 size);

  Address takePages(Zone& zone, u64 count);
  Address placeSmall(Zone& zone, u32 size);
  Address placeLarge(Zone& zone, u64 size);
  void dropPages(Address start, u64 size);
  [[noreturn]] void reportBadFree(Address address) const;

  PageTable pages_;
  Shortcuts shortcuts_;
  std::array<Zone, 3> zones_;
  Address stackTop_;
  u64 heapBytes_ = 0;
  u64 bulkBytes_ = 0;
  u32 serial_ = 0;
};

} // namespace lens
