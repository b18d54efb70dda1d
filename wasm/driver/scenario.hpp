#pragma once

#include "support/settings.hpp"

namespace lens {

struct ScenarioFile {
  std::string name;
  std::string text;
};

/// What decides how a program compiles and runs.
struct Scenario {
  /// The .m files link in this order.
  std::vector<ScenarioFile> files;
  RuntimeVersion runtime = RuntimeVersion::v951_1;
  Arch arch = Arch::arm64;
  bool arc = true;
  bool mergeCategories = true;
  std::vector<std::pair<std::string, std::string>> defines;
  /// Input for the UIKit shell, in order: "touch", or the selector of an action.
  std::vector<std::string> events;
};

} // namespace lens
