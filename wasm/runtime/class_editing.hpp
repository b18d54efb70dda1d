// Changing classes at run time, and making new ones.
#pragma once

#include "runtime/class_view.hpp"

namespace lens {

/// Adds a method unless the class itself has one. If it has, gives that one's IMP, after replacing it if asked to.
Address addMethod(Runtime& runtime, Address cls, Address selector, Address imp, Address types, bool replaces);
/// Gives the old IMP. `cls` is 0 if the method's class is not known.
Address setImplementation(Runtime& runtime, Address cls, Address method, Address imp);
void addProperty(Runtime& runtime, Address cls, std::string_view name, std::string_view attributes);
void addProtocol(Runtime& runtime, Address cls, Address protocol);
void setSuperclass(Runtime& runtime, Address cls, Address superclass);

/// objc_allocateClassPair: 0 if the name is taken.
Address allocateClassPair(Runtime& runtime, Address superclass, std::string_view name, u64 extraBytes);
void registerClassPair(Runtime& runtime, Address cls);
void disposeClassPair(Runtime& runtime, Address cls);

struct NewIvar {
  std::string name;
  std::string type;
  u64 size = 0;
  /// log2
  u32 alignment = 0;
};
/// Only between allocating and registering the class.
bool addIvar(Runtime& runtime, Address cls, const NewIvar& ivar);

/// The ivar_t or property_t of that name in the class or an ancestor, or 0.
Address findNamed(const ClassView& cls, ListKind kind, std::string_view name);

} // namespace lens
