// Objective-C declarations, checked.
#pragma once

#include "sema/types.hpp"
#include "support/origin.hpp"
#include "syntax/decl.hpp"

namespace lens::sema {

struct Property;

/// As ARC tells them apart, by selector and result type or by attribute.
enum class MethodFamily : u8 { none, alloc, copy, init, mutableCopy, makeNew };

/// A declared or defined method, or the accessor that a property implies.
struct Method {
  Name selector;
  bool isClassMethod = false;
  /// A function type, without self and _cmd.
  TypeRef type = nullptr;
  MethodFamily family = MethodFamily::none;
  /// By its family or an attribute.
  bool returnsRetained = false;
  /// Its result has the receiver's class: instancetype, or id from alloc, new, init, self, retain or autorelease.
  bool hasRelatedResult = false;
  bool isDirect = false;
  bool isUnavailable = false;
  /// The class that declares it, itself or in a category; null in a protocol.
  const Interface* owner = nullptr;
  /// The function that implements it, such as "-[Person(Nickname) nickname]". Set on definitions, synthesized
  /// accessors and direct methods; a direct method's has no category in it and is exported.
  Name symbol;
  /// Null for an accessor that was not written.
  const syntax::MethodDecl* syntax = nullptr;
  Origin origin;
};

struct Ivar : Field {
  const Interface* owner = nullptr;
  /// Never unspecified.
  syntax::Access access = syntax::Access::isProtected;
  Origin origin;
};

struct Property {
  enum class Setting : u8 { assign, retain, copy, weak };

  Name name;
  TypeRef type = nullptr;
  Name getter;
  Name setter;
  bool isReadOnly = false;
  bool isAtomic = true;
  bool isClassProperty = false;
  Setting setting = Setting::assign;
  Origin origin;
};

struct Protocol {
  Name name;
  bool isDefined = false;
};

struct Interface {
  Name name;
  /// The name at run time, which an attribute can change.
  Name runtimeName;
  /// False after a mere @class.
  bool isDefined = false;
  /// Used and never declared, so taken to be a subclass of NSObject of which we know nothing more.
  bool isAssumed = false;
  bool isSystem = false;
  const Interface* superclass = nullptr;
};

/// The accessors that the compiler writes for one property. One that the user wrote, or that is not needed, is null.
struct SynthesizedProperty {
  const Property* property = nullptr;
  const Ivar* ivar = nullptr;
  const Method* getter = nullptr;
  const Method* setter = nullptr;
};

/// An @implementation of a class or a category.
struct Implementation {
  const Interface* interface = nullptr;
  /// Null for the class itself.
  Name category;
  /// The methods written in it.
  List<const Method*> methods;
  List<SynthesizedProperty> synthesized;
  /// All of the class's own ivars, in layout order; empty for a category.
  List<const Ivar*> ivars;
  /// The symbol of .cxx_destruct, if the class has one.
  Name destructor;
};

} // namespace lens::sema
