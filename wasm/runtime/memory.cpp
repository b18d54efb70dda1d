// Mapping and checked access. The allocator is in heap.cpp.
#include "runtime/memory.hpp"

#include "runtime/runtime_messages.hpp"

namespace lens {
namespace {

namespace say = runtime_messages;

u32 offsetInPage(Address address) { return static_cast<u32>(address % Page::size); }

/// How much of a range lies on its first page.
u32 firstPiece(Address address, u64 size) {
  return static_cast<u32>(std::min<u64>(size, Page::size - offsetInPage(address)));
}

/// How many of the `size` bytes from `offset` may be touched before the first that may not.
u32 accessibleRun(const Page& page, u32 offset, u32 size) {
  u32 granule = offset / Page::granule;
  const u32 end = offset + size;
  while ((granule + 1) * Page::granule < end && page.shadow[granule] >= static_cast<i8>(Page::granule)) granule++;
  const u32 limit = granule * Page::granule + static_cast<u32>(std::max<i32>(page.shadow[granule], 0));
  return std::clamp(limit, offset, end) - offset;
}

} // namespace

Memory::Memory(Arch arch) : stackTop_(arch == Arch::arm64 ? 0x1'6fe0'0000 : 0x7ff7'bff0'0000) {
  const auto zone = [](Address start, Address end) { return Zone{.start = start, .end = end, .next = start}; };
  const bool isArm = arch == Arch::arm64;
  zones_[programZone] = isArm ? zone(0x2'8000'0000, 0x70'0000'0000) : zone(0x6000'0000'0000, 0x7000'0000'0000);
  zones_[runtimeZone] = isArm ? zone(0x70'0011'0000, 0x7000'0000'0000) : zone(0x7f80'0011'0000, 0x7ff0'0000'0000);
  zones_[classZone] = zone(0x1'5000'0000, 0x1'6000'0000);
}

const Page* Memory::findPage(u64 number) const {
  const Page* page = pages_.find(number);
  if (!page && isStack(number << Page::shift)) page = &PageTable::zeroPage();
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): nothing writes through the table of reads.
  if (page) shortcuts_.reads[shortcutIndex(number)] = {number, const_cast<Page*>(page)};
  return page;
}

Page& Memory::ownPage(u64 number) {
  if (isStack(number << Page::shift) && !pages_.find(number)) pages_.mapZeroes(number);
  Page& page = pages_.own(number);
  const MemoryObserver* observer = shortcuts_.observer;
  const bool isWatched = observer && observer->watched >> Page::shift == number;
  shortcuts_.reads[shortcutIndex(number)] = {number, &page};
  if (!page.isReadOnly && !isWatched) shortcuts_.writes[shortcutIndex(number)] = {number, &page};
  return page;
}

const u8* Memory::bytesToRead(Address address, u32 size) const {
  return pageToRead(address) ? cached(shortcuts_.reads, address, size) : nullptr;
}

u8* Memory::bytesToWrite(Address address, u32 size) {
  if (!bytesToRead(address, size) || pageToRead(address)->isReadOnly) return nullptr;
  pageToWrite(address);
  return cached(shortcuts_.writes, address, size);
}

const Page& Memory::checkedPage(Address address, u32 size) const {
  const Page* page = pageToRead(address);
  const u32 accessible = page ? accessibleRun(*page, offsetInPage(address), size) : 0;
  if (accessible < size) reportBadAccess(address + accessible);
  return *page;
}

void Memory::reportBadAccess(Address address) const {
  const std::string where = hexAddress(address);
  if (isFreed(address)) crash(Fault::freedMemory, address, say::freedAccess, {where});
  if (const std::optional<Allocation> near = allocationNear(address))
    crash(Fault::outOfBounds, address, say::pastAllocation, {where, near->size, hexAddress(near->address)});
  crash(Fault::badAddress, address, address < Page::size ? say::nullAccess : say::unmappedAccess, {where});
}

void Memory::read(Address address, void* into, u64 size) const {
  for (u64 done = 0; done < size;) {
    const Address at = address + done;
    const u32 piece = firstPiece(at, size - done);
    std::memcpy(static_cast<u8*>(into) + done, checkedPage(at, piece).bytes.data() + offsetInPage(at), piece);
    done += piece;
  }
}

/// Calls `writer(bytes, offset in the range, count)` for the part of the range on each page.
template <class Writer> void Memory::writePieces(Address address, u64 size, Writer writer) {
  for (u64 done = 0; done < size;) {
    const Address at = address + done;
    const u32 piece = firstPiece(at, size - done);
    if (checkedPage(at, piece).isReadOnly) crash(Fault::badAddress, at, say::readOnlyWrite, {hexAddress(at)});
    writer(pageToWrite(at).bytes.data() + offsetInPage(at), done, piece);
    done += piece;
  }
  // Small stores come here or not by the state of the shortcuts, which a replay must not be able to tell.
  if (size >= bytesPerStep) bulkBytes_ += size;
  MemoryObserver* observer = shortcuts_.observer;
  if (observer && size && observer->watched < address + size && address < observer->watched + 8) observer->stored();
}

void Memory::write(Address address, const void* from, u64 size) {
  writePieces(address, size, [&](u8* bytes, u64 offset, u32 count) {
    std::memcpy(bytes, static_cast<const u8*>(from) + offset, count);
  });
}

void Memory::fill(Address address, u8 byte, u64 size) {
  writePieces(address, size, [&](u8* bytes, u64 /*offset*/, u32 count) { std::memset(bytes, byte, count); });
}

void Memory::copy(Address to, Address from, u64 size) {
  std::array<u8, Page::size> buffer; // NOLINT(cppcoreguidelines-pro-type-member-init): filled before it is read.
  const bool goesBackwards = to - from < size;
  for (u64 done = 0; done < size;) {
    const u64 piece = std::min<u64>(size - done, buffer.size());
    const u64 offset = goesBackwards ? size - done - piece : done;
    read(from + offset, buffer.data(), piece);
    write(to + offset, buffer.data(), piece);
    done += piece;
  }
}

std::string Memory::readBytes(Address address, u64 size) const {
  // It grows as it is read, so a wild size faults before it can exhaust the host.
  std::string bytes;
  while (bytes.size() < size) {
    const std::size_t done = bytes.size();
    const u32 piece = firstPiece(address + done, size - done);
    bytes.resize(done + piece);
    read(address + done, &bytes[done], piece);
  }
  return bytes;
}

std::string Memory::readString(Address address, u64 maximum) const {
  std::string text;
  while (text.size() < maximum) {
    const Address at = address + text.size();
    const u8* first = checkedPage(at, 1).bytes.data() + offsetInPage(at);
    const u8* last = first + firstPiece(at, maximum - text.size());
    const u8* terminator = std::find(first, last, 0);
    checkedPage(at, static_cast<u32>(terminator - first) + (terminator != last ? 1 : 0));
    text.append(first, terminator);
    if (terminator != last) break;
  }
  return text;
}

bool Memory::isReadable(Address address, u64 size) const {
  if (size <= Page::longestRun && bytesToRead(address, static_cast<u32>(size))) return true;
  for (u64 done = 0; done < size;) {
    const Address at = address + done;
    const u32 piece = firstPiece(at, size - done);
    const Page* page = pageToRead(at);
    if (!page || accessibleRun(*page, offsetInPage(at), piece) < piece) return false;
    done += piece;
  }
  return true;
}

std::optional<u64> Memory::peek(Address address) const {
  u64 value = 0;
  for (u32 i = 0; i < sizeof value; i++) {
    const Page* page = pageToRead(address + i);
    if (!page) return std::nullopt;
    const u32 offset = offsetInPage(address + i);
    const i8 state = page->shadow[offset / Page::granule];
    if (state != Page::liveHeader && state != Page::freedHeader) value |= u64{page->bytes[offset]} << (8 * i);
  }
  return value;
}

/// Opens up a range that starts on a granule.
void Memory::makeAccessible(Address address, u64 size) {
  for (u64 done = 0; done < size;) {
    const Address at = address + done;
    const u32 piece = firstPiece(at, size - done);
    if (piece == Page::size)
      pages_.mapZeroes(at >> Page::shift);
    else
      pageToWrite(at).open(offsetInPage(at), piece);
    done += piece;
  }
}

void Memory::map(Address address, u64 size, std::string_view bytes, bool isReadOnly) {
  const u64 end = alignUp(address + size, Page::size) >> Page::shift;
  for (u64 number = address >> Page::shift; number < end; number++)
    if (!pages_.find(number)) pages_.mapZeroes(number);
  write(address, bytes.data(), bytes.size());
  if (!isReadOnly) return;
  for (u64 number = address >> Page::shift; number < end; number++) ownPage(number).isReadOnly = true;
  shortcuts_.writes.fill({});
}

void Memory::observe(MemoryObserver* observer) {
  shortcuts_.observer = observer;
  if (observer) shortcuts_.writes.fill({});
}

} // namespace lens
