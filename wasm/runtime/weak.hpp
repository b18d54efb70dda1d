#pragma once

#include "runtime/routine.hpp"

namespace lens {

/// objc_storeWeak. It is fatal to point at an object that is being deallocated.
void storeWeak(Runtime& runtime, Address location, Address object);
/// What a weak variable reads as, not yet retained: nil once its object has begun to deallocate.
Address readWeak(const Runtime& runtime, Address location);
/// objc_loadWeakRetained(location) and objc_loadWeak(location)
Next loadWeakRetained(Runtime& runtime, Activation& self);
Next loadWeak(Runtime& runtime, Activation& self);
/// Sets the variables that point at `object` to nil, and tells how many there were.
u32 clearWeakReferences(Runtime& runtime, Address object);

} // namespace lens
