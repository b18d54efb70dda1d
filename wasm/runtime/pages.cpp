#include "runtime/pages.hpp"

namespace lens {

const std::shared_ptr<PageTable::Member>& PageTable::zeroes() {
  static const std::shared_ptr<Member> shared = [] {
    auto member = std::make_shared<Member>();
    member->page.open(0, Page::size);
    return member;
  }();
  return shared;
}

std::size_t PageTable::lowerBound(u64 chunkNumber) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(chunks_, chunkNumber, {}, &Entry::number) - chunks_.begin());
}

const Page* PageTable::find(u64 number) const {
  const std::size_t index = lowerBound(number >> chunkShift);
  if (index == chunks_.size() || chunks_[index].number != number >> chunkShift) return nullptr;
  const Member* member = chunks_[index].chunk->pages[number & chunkMask].get();
  return member ? &member->page : nullptr;
}

/// The page's slot, in a chunk that no copy shares. An empty slot is counted as mapped, and must be filled.
std::shared_ptr<PageTable::Member>& PageTable::claimSlot(u64 number) {
  auto entry = chunks_.begin() + static_cast<std::ptrdiff_t>(lowerBound(number >> chunkShift));
  if (entry == chunks_.end() || entry->number != number >> chunkShift)
    entry = chunks_.insert(entry, {number >> chunkShift, std::make_shared<Chunk>()});
  else if (entry->chunk.use_count() > 1)
    entry->chunk = std::make_shared<Chunk>(*entry->chunk);

  std::shared_ptr<Member>& slot = entry->chunk->pages[number & chunkMask];
  if (!slot) {
    entry->chunk->mapped++;
    mapped_++;
  }
  return slot;
}

Page& PageTable::own(u64 number) {
  std::shared_ptr<Member>& slot = claimSlot(number);
  if (slot.use_count() != 1) {
    slot = slot ? std::make_shared<Member>(*slot) : std::make_shared<Member>();
    slot->family = family_;
  }
  return slot->page;
}

void PageTable::mapZeroes(u64 number) { claimSlot(number) = zeroes(); }

void PageTable::drop(u64 number) {
  claimSlot(number).reset();
  mapped_--;
  const auto entry = chunks_.begin() + static_cast<std::ptrdiff_t>(lowerBound(number >> chunkShift));
  if (--entry->chunk->mapped == 0) chunks_.erase(entry);
}

std::vector<u64> PageTable::mappedBetween(u64 first, u64 end) const {
  std::vector<u64> numbers;
  for (const Entry& entry : chunks_) {
    for (u64 slot = 0; slot <= chunkMask; slot++) {
      const u64 number = entry.number << chunkShift | slot;
      if (entry.chunk->pages[slot] && number >= first && number < end) numbers.push_back(number);
    }
  }
  return numbers;
}

} // namespace lens
