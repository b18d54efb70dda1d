#include "support/sorting.hpp"

#include <doctest/doctest.h>
#include <random>

using namespace lens;

TEST_CASE("sortBy agrees with a stable sort, for signed and unsigned keys") {
  using Item = std::pair<i64, std::string>;
  std::minstd_rand random(5);
  for (u32 size = 0; size < 70; size++) {
    std::vector<Item> items;
    while (items.size() < size) items.emplace_back(static_cast<i64>(random() % 9) - 4, std::to_string(items.size()));
    const auto check = [&](auto keyOf) {
      std::vector<Item> expected = items;
      std::ranges::stable_sort(expected, {}, keyOf);
      sortBy(items, keyOf);
      CHECK(items == expected);
    };
    check([](const Item& item) { return item.first; });
    check([](const Item& item) { return static_cast<u64>(item.first); });
  }
}
