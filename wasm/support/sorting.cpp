#include "support/sorting.hpp"

namespace lens {

void sortRanked(std::vector<Ranked>& ranks) {
  std::ranges::sort(ranks, [](const Ranked& left, const Ranked& right) {
    return left.key != right.key ? left.key < right.key : left.index < right.index;
  });
}

} // namespace lens
