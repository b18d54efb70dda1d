// What the UIKit shell offers the page.
#pragma once

#include "runtime/runtime.hpp"

namespace lens::sdk {

/// Stands in for a storyboard: the user's ViewController, or else their first view controller that has no subclass.
const ClassRecord* findInitialController(const Image& image);

/// The events that the UIKit shell would act on next.
struct AppInputs {
  /// The class of the view controller on show, or empty if there is none.
  std::string controller;
  bool handlesTouches = false;
  /// The selectors of the controller's IBAction methods, then those that its controls were given.
  std::vector<std::string> actions;
};

AppInputs appInputs(const Runtime& runtime, const SourceMap& sources);

} // namespace lens::sdk
