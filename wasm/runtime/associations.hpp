// Associated objects: AssociationsManager's two-level table, and the operations on it.
#pragma once

#include "runtime/dense_map.hpp"
#include "runtime/layout.hpp"
#include "runtime/routine.hpp"

namespace lens {

/// Bits of an objc_AssociationPolicy.
namespace policy {
constexpr u64 setterMask = 0xff, setterRetain = 1, setterCopy = 3;
constexpr u64 getterRetain = 0x100, getterAutorelease = 0x200, systemObject = 0x10000;
} // namespace policy

struct AssociationsManager {
  /// The AssociationsHashMap.
  static Address get(const Runtime& runtime) { return runtime.catalog->globals + layout::globals::associations; }
};

/// DisguisedPtr<objc_object> to ObjectAssociationMap.
struct AssociationsHashMap {
  static constexpr BucketShape shape{DenseMapView::size / sizeof(u64), true, MapLevel::outer};
};

/// const void * to ObjcAssociation.
struct ObjectAssociationMap {
  static constexpr BucketShape shape{2, false, MapLevel::inner};
  static constexpr u32 associationField = 8, bucketSize = 24;
};

/// objc_setAssociatedObject(object, key, value, policy), through the hook if there is one.
Next setAssociatedObject(Runtime& runtime, Activation& self);
/// _object_set_associative_reference
Next setAssociativeReference(Runtime& runtime, Activation& self);
/// objc_getAssociatedObject(object, key)
Next getAssociatedObject(Runtime& runtime, Activation& self);
/// objc_removeAssociatedObjects(object)
Next removeAssociatedObjects(Runtime& runtime, Activation& self);
/// _object_remove_associations(object, deallocating, isNarrated)
Next removeAssociations(Runtime& runtime, Activation& self);

} // namespace lens
