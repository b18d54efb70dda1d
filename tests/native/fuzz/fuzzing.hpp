#pragma once

#include "driver/scenario.hpp"

namespace lens::testing {

/// Form feeds divide the input into main.m, a.h and b.m. Its length picks the settings, so any source file is a seed.
inline Scenario scenarioFrom(std::string_view input) {
  const std::size_t choice = input.size();
  Scenario scenario{.runtime = static_cast<RuntimeVersion>(choice % 4),
                    .arch = choice / 4 % 2 ? Arch::x86_64 : Arch::arm64,
                    .arc = choice / 8 % 8 != 0,
                    .mergeCategories = choice / 64 % 2 != 0};
  for (const char* name : {"main.m", "a.h", "b.m"}) {
    const std::string_view text = input.substr(0, input.find('\f'));
    scenario.files.push_back({name, std::string(text)});
    if (text.size() == input.size()) break;
    input.remove_prefix(text.size() + 1);
  }
  return scenario;
}

} // namespace lens::testing
