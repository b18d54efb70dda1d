// Byte offsets of objc4's structures on a 64-bit system, under objc4's names.
#pragma once

#include "support/base.hpp"

namespace lens::layout {

namespace objc_class {
constexpr u32 isa = 0, superclass = 8, cacheBuckets = 16, cacheMask = 24, cacheFields = 28, bits = 32, size = 40;
constexpr u64 hasDefaultRR = 4, dataMask = 0x00007ffffffffff8, isRwPointer = u64{1} << 63;
} // namespace objc_class

namespace class_ro_t {
constexpr u32 flags = 0, instanceStart = 4, instanceSize = 8, ivarLayout = 16, name = 24, baseMethods = 32,
              baseProtocols = 40, ivars = 48, weakIvarLayout = 56, baseProperties = 64, size = 72;
}

/// From objc4-781.
namespace class_rw_t {
constexpr u32 flags = 0, roOrRwExt = 8, firstSubclass = 16, nextSiblingClass = 24, size = 32;
}

/// Before objc4-781. From `ro` to `protocols` it is laid out as class_rw_ext_t is.
namespace old_class_rw_t {
constexpr u32 version = 4, ro = 8, firstSubclass = 40, nextSiblingClass = 48, size = 64;
}

namespace class_rw_ext_t {
constexpr u32 ro = 0, methods = 8, properties = 16, protocols = 24, demangledName = 32, version = 40, size = 48;
}

/// The version that a metaclass starts with.
constexpr u16 metaclassVersion = 7;

namespace rw_flag {
constexpr u32 realized = 1U << 31, initialized = 1U << 29, initializing = 1U << 28, copiedRo = 1U << 27,
              constructing = 1U << 26, constructed = 1U << 25, loaded = 1U << 23, forbidsAssociatedObjects = 1U << 20,
              realizing = 1U << 19, meta = 1U << 0;
}

/// The header of a method, ivar or property list. A protocol list has a 64-bit count instead.
namespace entsize_list_tt {
constexpr u32 entsizeAndFlags = 0, count = 4, first = 8, fixedUp = 3;
}

/// What a list_array_tt points at when its low bit is set.
namespace array_t {
constexpr u32 count = 0, lists = 8;
}

namespace method_t {
constexpr u32 name = 0, types = 8, imp = 16, size = 24;
}

namespace ivar_t {
constexpr u32 offset = 0, name = 8, type = 16, alignment = 24, byteSize = 28, size = 32;
}

namespace property_t {
constexpr u32 name = 0, attributes = 8, size = 16;
}

namespace category_t {
constexpr u32 name = 0, cls = 8, instanceMethods = 16, classMethods = 24, protocols = 32, instanceProperties = 40,
              classProperties = 48, size = 64;
}

namespace protocol_t {
constexpr u32 isa = 0, name = 8, protocols = 16, instanceMethods = 24, classMethods = 32, optionalInstanceMethods = 40,
              optionalClassMethods = 48, instanceProperties = 56, byteSize = 64, classProperties = 88, size = 96;
}

/// libobjc's variables, from Catalog::globals.
namespace globals {
constexpr u32 associations = 0, weakTable = 32, refcounts = 64, syncLocks = 96, emptyCache = 128, size = 160;
}

} // namespace lens::layout
