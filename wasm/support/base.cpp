#include "support/base.hpp"

namespace lens {

std::string joinParts(std::initializer_list<std::string_view> parts) {
  std::size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string text;
  text.resize_and_overwrite(size, [&](char* place, std::size_t /*room*/) {
    for (const std::string_view part : parts) place = putText(place, part);
    return size;
  });
  return text;
}

} // namespace lens
