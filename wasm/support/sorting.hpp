// A sort from the standard library is kilobytes of code for each type that it sorts, so the engine shares one.
#pragma once

#include "support/base.hpp"

namespace lens {

struct Ranked {
  u64 key = 0;
  u32 index = 0;
};

/// By key, and then by index.
void sortRanked(std::vector<Ranked>& ranks);

/// In the same order as the numbers.
template <std::integral Number> u64 rankKey(Number number) {
  return static_cast<u64>(number) ^ (std::is_signed_v<Number> ? u64{1} << 63 : 0);
}

/// Stable. `keyOf` gives an integer.
template <class Items, class KeyOf> void sortBy(Items&& items, KeyOf keyOf) {
  std::vector<Ranked> ranks(items.size());
  for (u32 i = 0; i < ranks.size(); i++) ranks[i] = {rankKey(keyOf(items[i])), i};
  sortRanked(ranks);
  // Each cycle of the permutation is followed once, and marks its places as filled.
  for (u32 start = 0; start < ranks.size(); start++) {
    if (ranks[start].index == start) continue;
    auto first = std::move(items[start]);
    u32 place = start;
    for (u32 from = 0; (from = std::exchange(ranks[place].index, place)) != start; place = from)
      items[place] = std::move(items[from]);
    items[place] = std::move(first);
  }
}

} // namespace lens
