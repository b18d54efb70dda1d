// The storage behind simulated memory: a two-level table whose copies share every page until one of them writes.
#pragma once

#include "support/base.hpp"

namespace lens {

struct Page {
  static constexpr u32 shift = 12;
  static constexpr u32 size = 1U << shift;
  static constexpr u32 granule = 16;

  // A shadow value of 0 or more says how many bytes may be touched from the granule's start, up to `longestRun` and the
  // end of the page. So one comparison checks a small structure. The other values are states:
  static constexpr u32 longestRun = 127;
  static constexpr i8 liveHeader = -1;
  static constexpr i8 freedHeader = -2;
  static constexpr i8 freed = -3;

  /// Lets `count` bytes be touched from `offset`, where a granule starts.
  void open(u32 offset, u32 count) {
    i8* state = &shadow[offset / granule];
    for (u32 done = 0; done < count; done += granule) *state++ = static_cast<i8>(std::min(count - done, longestRun));
  }

  alignas(granule) std::array<u8, size> bytes{};
  std::array<i8, size / granule> shadow{};
  /// Heap allocations that keep the page mapped.
  u32 tenants = 0;
  bool isReadOnly = false;
};

class PageTable {
public:
  /// Accessible zeroes.
  static const Page& zeroPage() { return zeroes()->page; }

  const Page* find(u64 number) const;
  /// The page, made if it is absent and copied if it is shared.
  Page& own(u64 number);
  /// Maps zeroes that take no room until they are written.
  void mapZeroes(u64 number);
  void drop(u64 number);

  /// Page numbers from `first` up to `end`, ascending.
  std::vector<u64> mappedBetween(u64 first, u64 end) const;
  u32 mappedCount() const { return mapped_; }
  /// Distinct pages that this table and all of its copies hold.
  u32 familyCount() const { return static_cast<u32>(family_.use_count()); }

private:
  static constexpr u32 chunkShift = 8;
  static constexpr u64 chunkMask = (1U << chunkShift) - 1;

  /// Each page holds a share of the family's token, so the token's use count is a census.
  struct Member {
    Page page;
    std::shared_ptr<char> family;
  };
  struct Chunk {
    std::array<std::shared_ptr<Member>, 1U << chunkShift> pages;
    u32 mapped = 0;
  };
  struct Entry {
    u64 number;
    std::shared_ptr<Chunk> chunk;
  };

  static const std::shared_ptr<Member>& zeroes();
  std::size_t lowerBound(u64 chunkNumber) const;
  std::shared_ptr<Member>& claimSlot(u64 number);

  std::vector<Entry> chunks_;
  std::shared_ptr<char> family_ = std::make_shared<char>();
  u32 mapped_ = 0;
};

} // namespace lens
