#pragma once

#include "runtime/routine.hpp"

namespace lens {

/// objc_autoreleasePoolPush. The token is the address of the pool's boundary.
Address pushPool(Runtime& runtime);
/// objc_autoreleasePoolPop(token)
Next popPool(Runtime& runtime, Activation& self);
/// NSObject's -autorelease.
void rootAutorelease(Runtime& runtime, Address object);

} // namespace lens
