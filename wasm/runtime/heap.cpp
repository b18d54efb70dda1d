// Memory's allocator.
#include "runtime/memory.hpp"
#include "runtime/runtime_messages.hpp"
#include "support/limits.hpp"
#include "support/sorting.hpp"

namespace lens {
namespace {

namespace say = runtime_messages;

struct Header {
  u32 size;
  u32 kind;
  u32 step;
  u32 serial;
};
static_assert(sizeof(Header) == Page::granule);

/// Headers double the smallest allocations. Past this, a few survivors are pinning many nearly empty pages.
constexpr u32 maximumPages = limits::heapBytes / Page::size * 9 / 4;

u32 granuleOf(Address address) { return static_cast<u32>(address % Page::size / Page::granule); }
u32 granulesFor(u32 size) { return std::max(1U, (size + Page::granule - 1) / Page::granule); }
u64 largeSpan(u64 size) { return alignUp(sizeof(Header) + size, Page::size); }

Allocation allocationFrom(const Page& page, Address headerAddress) {
  Header header{};
  std::memcpy(&header, page.bytes.data() + headerAddress % Page::size, sizeof header);
  return {headerAddress + sizeof header, header.size, static_cast<AllocationKind>(header.kind), header.step,
          header.serial};
}

[[noreturn]] void passHeapLimit() { passLimit(say::heapLimit, limits::heapBytes / limits::megabyte); }

} // namespace

Address Memory::takePages(Zone& zone, u64 count) {
  if (pages_.mappedCount() + count > maximumPages || count > (zone.end - zone.next) / Page::size) passHeapLimit();
  return std::exchange(zone.next, zone.next + count * Page::size);
}

/// Gives the address of the header. The cursor counts as a tenant of its page until the page is full.
Address Memory::placeSmall(Zone& zone, u32 size) {
  const u32 granules = granulesFor(size);
  Address& cursor = zone.cursors[granules];
  if (!cursor) [[unlikely]] {
    cursor = takePages(zone, 1);
    pageToWrite(cursor).tenants = 1;
  }
  const Address header = cursor;
  Page& page = pageToWrite(header);
  page.open(header % Page::size + sizeof(Header), size);

  const u32 slot = (granules + 1) * Page::granule;
  const bool hasRoomForAnother = header % Page::size + 2 * u64{slot} <= Page::size;
  cursor = hasRoomForAnother ? header + slot : 0;
  if (hasRoomForAnother) page.tenants++;
  return header;
}

Address Memory::placeLarge(Zone& zone, u64 size) {
  const Address header = takePages(zone, largeSpan(size) / Page::size);
  makeAccessible(header + sizeof(Header), size);
  // Mapping a page of zeroes, and dropping it later, costs about a quarter of what filling it does.
  bulkBytes_ += size / 4;
  return header;
}

Address Memory::allocate(u64 size, AllocationKind kind, u32 step) {
  // The runtime's own tables come on top of the program's allowance, and are bounded by the number of pages.
  const bool isCharged = kind != AllocationKind::runtime;
  if (size > limits::heapBytes || (isCharged && heapBytes_ + sizeClass(size) > limits::heapBytes)) passHeapLimit();
  Zone& zone = zones_[zoneFor(kind)];
  const auto bytes = static_cast<u32>(size);
  const Address at = bytes <= largestSmall ? placeSmall(zone, bytes) : placeLarge(zone, size);
  if (isCharged) heapBytes_ += sizeClass(size);

  Page& page = pageToWrite(at);
  const Header header{bytes, static_cast<u32>(kind), step, serial_++};
  std::memcpy(page.bytes.data() + at % Page::size, &header, sizeof header);
  page.shadow[granuleOf(at)] = Page::liveHeader;
  if (shortcuts_.observer) [[unlikely]]
    shortcuts_.observer->allocated(allocationFrom(page, at));
  return at + sizeof header;
}

void Memory::dropPages(Address start, u64 size) {
  for (u64 number = start >> Page::shift; number < alignUp(start + size, Page::size) >> Page::shift; number++) {
    pages_.drop(number);
    shortcuts_.reads[shortcutIndex(number)] = {};
    shortcuts_.writes[shortcutIndex(number)] = {};
  }
}

void Memory::reportBadFree(Address address) const {
  if (isFreed(address)) crash(Fault::freedMemory, address, say::doubleFree, {hexAddress(address)});
  crash(Fault::badAddress, address, say::badFree, {hexAddress(address)});
}

void Memory::free(Address address) {
  if (!address) return;
  const std::optional<Allocation> allocation = allocationAt(address);
  if (!allocation) reportBadFree(address);
  if (shortcuts_.observer) [[unlikely]]
    shortcuts_.observer->freeing(*allocation);
  if (allocation->kind != AllocationKind::runtime) heapBytes_ -= sizeClass(allocation->size);

  const Address header = address - sizeof(Header);
  if (allocation->size > largestSmall) return dropPages(header, largeSpan(allocation->size));
  Page& page = pageToWrite(header);
  i8* shadow = page.shadow.data() + granuleOf(header);
  *shadow = Page::freedHeader;
  for (u32 left = granulesFor(allocation->size); left; left--) *++shadow = Page::freed;
  if (--page.tenants == 0) dropPages(header, 1);
}

void Memory::setKind(Address address, AllocationKind kind) {
  const std::optional<Allocation> allocation = allocationAt(address);
  if (!allocation || allocation->kind == AllocationKind::runtime) return;
  const Address field = address - sizeof(Header) + offsetof(Header, kind);
  pageToWrite(field).bytes[field % Page::size] = static_cast<u8>(kind);
}

[[gnu::always_inline]] std::optional<Allocation> Memory::allocationAt(Address address) const {
  const Address header = address - sizeof(Header);
  const Page* page = address % Page::granule ? nullptr : pageToRead(header);
  if (!page || page->shadow[granuleOf(header)] != Page::liveHeader) return std::nullopt;
  return allocationFrom(*page, header);
}

std::optional<Allocation> Memory::allocationNear(Address address) const {
  if (!isHeap(address) && !isHeap(address - 1)) return std::nullopt;
  // A header belongs with what comes before it, unless it is the first on its page.
  Address at = address & ~Address{Page::granule - 1};
  if (at % Page::size || !isHeap(at)) at -= Page::granule;
  for (const Page* page = nullptr; isHeap(at) && (page = pageToRead(at)); at -= Page::granule) {
    if (page->shadow[granuleOf(at)] == Page::liveHeader) return allocationFrom(*page, at);
    if (at % Page::size == 0 && page->shadow[0] < 0) break;
  }
  return allocationAt(alignUp(address + 1, Page::granule));
}

std::vector<Allocation> Memory::allocations(AllocationKind kind) const {
  std::vector<Allocation> found;
  const Zone& zone = zones_[zoneFor(kind)];
  for (const u64 number : pages_.mappedBetween(zone.start >> Page::shift, zone.next >> Page::shift)) {
    const Page& page = *pages_.find(number);
    for (u32 granule = 0; granule < page.shadow.size(); granule++) {
      if (page.shadow[granule] != Page::liveHeader) continue;
      const Allocation allocation = allocationFrom(page, (number << Page::shift) + u64{granule} * Page::granule);
      if (allocation.kind == kind) found.push_back(allocation);
    }
  }
  sortBy(found, [](const Allocation& each) { return each.serial; });
  return found;
}

bool Memory::isFreed(Address address) const {
  if (!isHeap(address)) return false;
  const Page* page = pageToRead(address);
  return !page || page->shadow[granuleOf(address)] == Page::freed;
}

} // namespace lens
