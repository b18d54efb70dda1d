// From a linked program to a run of it.
#pragma once

#include "driver/compiler.hpp"
#include "sdk/natives.hpp"
#include "vm/run.hpp"

namespace lens {

/// The program must have an image, and outlive the run.
inline Launch launchOf(const Program& program, const Scenario& scenario) {
  return {&program.image.value(), scenario.runtime, scenario.arch, sdk::nativeTables(), scenario.events};
}

} // namespace lens
