// Autorelease pools are one stack of objects and boundaries, in a chain of AutoreleasePoolPages.
#include "runtime/pools.hpp"

#include "runtime/ownership.hpp"
#include "runtime/runtime_messages.hpp"
#include "runtime/tables.hpp"

namespace lens {
namespace {

namespace pool_page {
constexpr u32 next = 16, parent = 32, child = 40, depth = 48, begin = 56, size = 4096;
}

constexpr u64 entrySize = sizeof(Address);
/// An entry's top 16 bits count the releases owed after the first.
constexpr u64 oneMore = u64{1} << 48;
constexpr u64 objectMask = oneMore - 1;
constexpr u32 coalescingReach = 4;

Address topOf(const Memory& memory, Address page) { return memory.word(page + pool_page::next); }

void turnPage(Runtime& runtime) {
  Memory& memory = runtime.memory;
  const Address parent = runtime.hotPoolPage;
  Address page = parent ? memory.word(parent + pool_page::child) : 0;
  if (!page) {
    page = runtime.allocate(pool_page::size, AllocationKind::runtime);
    memory.setWord(page + pool_page::next, page + pool_page::begin);
    memory.setWord(page + pool_page::parent, parent);
    if (parent) {
      memory.setWord(parent + pool_page::child, page);
      memory.store<u32>(page + pool_page::depth, memory.load<u32>(parent + pool_page::depth) + 1);
    }
  }
  runtime.hotPoolPage = page;
}

/// Leaves an empty page as the one spare child of its parent.
void turnBack(Runtime& runtime) {
  Memory& memory = runtime.memory;
  const Address page = runtime.hotPoolPage;
  memory.free(memory.word(page + pool_page::child));
  memory.setWord(page + pool_page::child, 0);
  runtime.hotPoolPage = memory.word(page + pool_page::parent);
}

/// The top of a page that has room.
Address freeSlot(Runtime& runtime) {
  const Address page = runtime.hotPoolPage;
  if (!page || topOf(runtime.memory, page) == page + pool_page::size) turnPage(runtime);
  return topOf(runtime.memory, runtime.hotPoolPage);
}

Address push(Runtime& runtime, Address slot, Address entry) {
  runtime.memory.setWord(slot, entry);
  runtime.memory.setWord(runtime.hotPoolPage + pool_page::next, slot + entrySize);
  return slot;
}

/// If the object is among the newest entries of the current pool, counts it again and moves it to the top.
bool coalesce(Runtime& runtime, Address top, Address object) {
  Memory& memory = runtime.memory;
  const Address begin = runtime.hotPoolPage + pool_page::begin;
  for (Address at = top - entrySize; at > begin && at >= top - coalescingReach * entrySize; at -= entrySize) {
    const u64 entry = memory.word(at);
    if (!entry) return false;
    if ((entry & objectMask) != object || entry + oneMore < entry) continue;
    for (; at + entrySize < top; at += entrySize) memory.setWord(at, memory.word(at + entrySize));
    memory.setWord(at, entry + oneMore);
    return true;
  }
  return false;
}

bool isOpenPool(const Runtime& runtime, Address token) {
  const Memory& memory = runtime.memory;
  LoopGuard guard;
  for (Address page = runtime.hotPoolPage; page; page = memory.word(page + pool_page::parent), guard.tick())
    if (token >= page + pool_page::begin && token < topOf(memory, page))
      return token % entrySize == 0 && !memory.word(token);
  return false;
}

} // namespace

Address pushPool(Runtime& runtime) { return push(runtime, freeSlot(runtime), 0); }

void rootAutorelease(Runtime& runtime, Address object) {
  if (runtime.isTagged(object)) return;
  const Address slot = freeSlot(runtime);
  if (!runtime.traits.coalescesAutoreleases || !coalesce(runtime, slot, object)) push(runtime, slot, object);
}

Next popPool(Runtime& runtime, Activation& self) {
  enum : u8 { start, released };
  Memory& memory = runtime.memory;
  const Address token = self[0];
  if (self.stage == start && !isOpenPool(runtime, token))
    crash(Fault::aborted, token, runtime_messages::badPool, {hexAddress(token)});

  while (runtime.hotPoolPage) {
    const Address page = runtime.hotPoolPage;
    const Address slot = topOf(memory, page) - entrySize;
    if (slot < page + pool_page::begin) {
      turnBack(runtime);
      continue;
    }
    const u64 entry = memory.word(slot);
    if (entry >= oneMore)
      memory.setWord(slot, entry - oneMore);
    else
      memory.setWord(page + pool_page::next, slot);
    if (slot == token) break;
    if (const Routine rest = tryRelease(runtime, entry & objectMask))
      return self.run(released, rest, entry & objectMask);
  }
  return self.finish();
}

std::vector<PoolEntry> readAutoreleasePools(const Runtime& runtime) {
  const Memory& memory = runtime.memory;
  std::vector<PoolEntry> entries;
  LoopGuard guard;
  for (Address page = runtime.hotPoolPage; page; page = memory.word(page + pool_page::parent), guard.tick()) {
    for (Address slot = topOf(memory, page) - entrySize; slot >= page + pool_page::begin; slot -= entrySize) {
      const u64 entry = memory.word(slot);
      entries.push_back({entry & objectMask, static_cast<u32>(entry / oneMore) + 1, slot, page});
    }
  }
  std::ranges::reverse(entries);
  return entries;
}

} // namespace lens
