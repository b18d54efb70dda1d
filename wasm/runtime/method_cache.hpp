// cache_t
#pragma once

#include "runtime/runtime.hpp"

namespace lens {

/// 0 on a miss.
Address cachedImp(const Runtime& runtime, Address cls, Address selector);
/// Does nothing until the class is initialized. A cache that grows forgets what it held.
void fillCache(Runtime& runtime, Address cls, Address selector, Address imp, const Narrator& narrator = {});
void emptyCache(Runtime& runtime, Address cls);
void freeCache(Runtime& runtime, Address cls);

} // namespace lens
