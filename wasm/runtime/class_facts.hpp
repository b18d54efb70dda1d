// What allocating and deallocating ask of a class, worked out once from its structures in memory.
#pragma once

#include "runtime/runtime.hpp"

namespace lens {

const ClassFacts& learnFacts(Runtime& runtime, Address cls);

/// Valid until the next call, or the next change to any class.
LENS_FAST inline const ClassFacts& factsOf(Runtime& runtime, Address cls) {
  const ClassFacts& known = runtime.factsSlot(cls);
  return known.cls == cls ? known : learnFacts(runtime, cls);
}

} // namespace lens
