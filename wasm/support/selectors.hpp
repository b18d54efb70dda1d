#pragma once

#include "support/base.hpp"

namespace lens {

/// The setter of a property that names none: "setName:" for "name".
inline std::string defaultSetterOf(std::string_view property) {
  std::string selector = concat("set", property, ":");
  if (selector[3] >= 'a' && selector[3] <= 'z') selector[3] = static_cast<char>(selector[3] - 'a' + 'A');
  return selector;
}

} // namespace lens
