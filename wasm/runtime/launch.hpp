#pragma once

#include "runtime/routine.hpp"

namespace lens {

/// What dyld and libobjc do for a process: map_images, load_images and +load, constructors, then main. The result is
/// the exit code.
Next launchProcess(Runtime& runtime, Activation& self);

} // namespace lens
