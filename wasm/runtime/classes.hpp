// Realizing classes, attaching lists to them, and finding their methods.
#pragma once

#include "runtime/class_view.hpp"

namespace lens {

/// Realizes a class, its metaclass and their ancestors, unless that has been done. Crashes if `cls` is no class.
ClassView realize(Runtime& runtime, Address cls);
/// Attaches a category if its class is realized, and otherwise leaves it for realization.
void loadCategory(Runtime& runtime, const LoadedCategory& category);

/// Gives a class its class_rw_t, and later its place in the hierarchy.
void allocateRw(Runtime& runtime, Address cls, u32 flags = 0);
void adoptSuperclass(Runtime& runtime, Address cls);
void leaveSuperclass(Runtime& runtime, Address cls);
void changeRwFlags(Runtime& runtime, Address cls, u32 set, u32 clear = 0);
void setInstanceSize(Runtime& runtime, Address cls, u32 size);
/// Realizes the class if need be.
u32 instanceSizeOf(Runtime& runtime, Address cls);

/// ClassView::extension(), made if need be.
Address extend(Runtime& runtime, Address cls, const Narrator& narrator = {});
/// Puts a list in front of the class's others.
void attachList(Runtime& runtime, Address cls, ListKind kind, Address list);

/// What the runtime remembers of a realized class: in the cache's flags, or in 756.2 in the rw's.
enum class ClassTrait : u8 { hasCxxDtor, hasDefaultAllocWithZone, isMeta };
bool hasTrait(const Runtime& runtime, Address cls, ClassTrait trait);
void setTrait(Runtime& runtime, Address cls, ClassTrait trait, bool value);
/// Works out whether an initialized class or metaclass overrides NSObject's memory management.
void scanOverrides(Runtime& runtime, Address cls);

/// After a change to the methods of `cls`, or with 0 of any class. A `selector` of 0 stands for any.
void flushCaches(Runtime& runtime, Address cls, Address selector);

/// The method_t, or 0.
Address findOwnMethod(const Runtime& runtime, Address cls, Address selector);
Address findMethod(const Runtime& runtime, Address cls, Address selector);
/// Whether `cls` gets the method from NSObject, as the SDK has it.
bool inheritsFromRoot(const Runtime& runtime, Address cls, Address selector);
/// The IMP of the class's own .cxx_destruct, or 0.
Address ownDestructor(Runtime& runtime, Address cls);

} // namespace lens
