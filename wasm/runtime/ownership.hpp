// Retain counts, allocation and deallocation.
//
// Each operation is a routine, which sends a message if the class overrides it, and a `try` function, which does the
// common case in place.
#pragma once

#include "runtime/dense_map.hpp"
#include "runtime/layout.hpp"
#include "runtime/routine.hpp"

namespace lens {

/// objc_retain, objc_release and objc_autorelease
Next retain(Runtime& runtime, Activation& self);
Next release(Runtime& runtime, Activation& self);
Next autorelease(Runtime& runtime, Activation& self);
/// objc_storeStrong(location, object)
Next storeStrong(Runtime& runtime, Activation& self);

/// NSObject's own. rootRelease tells whether the object must now be deallocated.
void rootRetain(Runtime& runtime, Address object);
bool rootRelease(Runtime& runtime, Address object);

/// For an object whose last reference has gone. Gives the routine that sends -dealloc or does its work, or null if
/// the object is already freed.
Routine beginDeallocating(Runtime& runtime, Address object);
/// NSObject's -release.
Next rootReleaseAndDeallocate(Runtime& runtime, Activation& self);
/// _objc_rootDealloc and object_dispose
Next dispose(Runtime& runtime, Activation& self);
/// objc_destructInstance
Next destructInstance(Runtime& runtime, Activation& self);

/// NSObject's +alloc.
Next rootAlloc(Runtime& runtime, Activation& self);
/// NSObject's +alloc, or its +new. 0 if the class overrides a message that these send.
Address tryAlloc(Runtime& runtime, Address cls, bool alsoInit = false);
/// class_createInstance
Address createInstance(Runtime& runtime, Address cls, u64 extraBytes = 0);
/// The isa of a new instance of a realized class.
u64 initialIsa(const Runtime& runtime, Address cls);
/// object_setClass, for an object that is not tagged.
void changeIsa(Runtime& runtime, Address object, Address cls);

/// A raw isa and a tagged pointer have no has_assoc bit, and count as having associations.
bool mayHaveAssociations(const Runtime& runtime, Address object);

/// The side table: DisguisedPtr<objc_object> to a count, above two bits of flags.
struct RefcountMap {
  static constexpr BucketShape shape{1, true};
  static constexpr u64 deallocating = 2, one = 4;
  static Address get(const Runtime& runtime) { return runtime.catalog->globals + layout::globals::refcounts; }
};

/// Whether the class inherits NSObject's -retain, -release and -autorelease. Known once it is initialized.
LENS_FAST inline bool hasDefaultRR(Runtime& runtime, Address cls) {
  Address& known = runtime.plainlyCountedSlot(cls);
  if (known == (cls | IsaLayout::nonpointer)) return true;
  if (!(runtime.memory.word(cls + layout::objc_class::bits) & layout::objc_class::hasDefaultRR)) return false;
  known = cls | IsaLayout::nonpointer;
  return true;
}

bool tryRetainSlowly(Runtime& runtime, Address object);
Routine tryReleaseSlowly(Runtime& runtime, Address object);

/// Changes the isa in place if the count stays within extra_rc and above zero, and no override is involved.
LENS_FAST inline bool adjustInlineCount(Runtime& runtime, Address object, bool isRetain) {
  u8* bytes = runtime.memory.quickWrite(object);
  if (!bytes) return false;
  u64 isa = 0;
  std::memcpy(&isa, bytes, sizeof isa);
  const u64 one = runtime.isa.rcOne;
  const u64 changed = isRetain ? isa + one : isa - one;
  const u64 lower = isRetain ? isa : changed;
  const u64 higher = isRetain ? changed : isa;
  if (!(isa & IsaLayout::nonpointer) || higher < lower || lower < runtime.lowestLiveIsa) return false;
  const Address cls = isa & runtime.isa.classMask;
  if (runtime.plainlyCountedSlot(cls) != (cls | IsaLayout::nonpointer)) return false;
  std::memcpy(bytes, &changed, sizeof changed);
  return true;
}

LENS_FAST inline bool adjustsInPlace(Runtime& runtime, Address object, bool isRetain) {
  return !object || runtime.isTagged(object) || adjustInlineCount(runtime, object, isRetain);
}

/// False if it takes the routine `retain`.
LENS_FAST inline bool tryRetain(Runtime& runtime, Address object) {
  return adjustsInPlace(runtime, object, true) || tryRetainSlowly(runtime, object);
}

/// Null if the release is done; otherwise the routine that finishes it, given the object.
LENS_FAST inline Routine tryRelease(Runtime& runtime, Address object) {
  return adjustsInPlace(runtime, object, false) ? nullptr : tryReleaseSlowly(runtime, object);
}

/// Whether a release is sure to do no more than lower a count.
LENS_FAST inline bool survivesRelease(Runtime& runtime, Address object) {
  if (!object || runtime.isTagged(object)) return true;
  if (!runtime.memory.quickRead(object) && !runtime.memory.isReadable(object, sizeof(u64))) return false;
  const u64 isa = runtime.memory.word(object);
  const Address cls = isa & runtime.isa.classMask;
  if (!(isa & IsaLayout::nonpointer)) return cls == runtime.constantStringClass;
  return isa >= runtime.lowestLiveIsa + runtime.isa.rcOne && hasDefaultRR(runtime, cls);
}

/// Retains one object and releases another if neither takes a routine, and otherwise does nothing.
LENS_FAST inline bool tryReplaceReference(Runtime& runtime, Address old, Address replacement) {
  if (!survivesRelease(runtime, old) || !tryRetain(runtime, replacement)) return false;
  tryRelease(runtime, old);
  return true;
}

/// Ends a routine by releasing its first argument.
LENS_FAST inline Next continueWithRelease(Runtime& runtime, Activation& self) {
  const Routine rest = tryRelease(runtime, self[0]);
  return rest ? self.tailRun(rest) : self.finish();
}

/// False if it takes the routine `autorelease`.
bool tryAutorelease(Runtime& runtime, Address object);

} // namespace lens
