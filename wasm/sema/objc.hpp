// Objective-C declarations, checked.
#pragma once

#include "sema/types.hpp"
#include "support/origin.hpp"
#include "syntax/decl.hpp"

namespace lens::sema {

struct Property;
struct Container;
struct ClassParts;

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
  bool isDeprecated = false;
  bool isOptional = false;
  /// A property's getter or setter, written or implied.
  bool isAccessor = false;
  /// The class that declares it, itself or in a category; null in a protocol.
  const Interface* owner = nullptr;
  /// The function that implements it, such as "-[Person(Nickname) nickname]". Set on definitions, synthesized
  /// accessors and direct methods; a direct method's has no category in it and is exported.
  Name symbol;
  /// Null for an accessor that was not written.
  const syntax::MethodDecl* syntax = nullptr;
  /// Of a synthesized accessor that was also declared as a method.
  const syntax::MethodDecl* declaration = nullptr;
  const Container* container = nullptr;
  /// In a category or extension: the same selector in an earlier one of its class.
  const Method* earlier = nullptr;
  Origin origin;
};

struct Ivar : Field {
  const Interface* owner = nullptr;
  /// Never unspecified.
  syntax::Access access = syntax::Access::isProtected;
  /// Set on the ivars of an Implementation.
  Name encoding;
  Origin origin;
};

namespace property_attribute {
constexpr u32 readonly = 1U << 0;
constexpr u32 readwrite = 1U << 1;
constexpr u32 assign = 1U << 2;
constexpr u32 unsafeUnretained = 1U << 3;
constexpr u32 copy = 1U << 4;
constexpr u32 retain = 1U << 5;
constexpr u32 strong = 1U << 6;
constexpr u32 weak = 1U << 7;
constexpr u32 atomic = 1U << 8;
constexpr u32 nonatomic = 1U << 9;
constexpr u32 getter = 1U << 10;
constexpr u32 setter = 1U << 11;
constexpr u32 isClass = 1U << 12;
constexpr u32 direct = 1U << 13;
constexpr u32 nonnull = 1U << 14;
constexpr u32 nullable = 1U << 15;
constexpr u32 nullResettable = 1U << 16;
constexpr u32 nullUnspecified = 1U << 17;
constexpr u32 nullability = nonnull | nullable | nullResettable | nullUnspecified;
constexpr u32 unretained = assign | unsafeUnretained;
constexpr u32 owning = copy | retain | strong;
constexpr u32 ownership = unretained | owning | weak;
} // namespace property_attribute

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
  /// Bits of property_attribute: those in effect, and those between its parentheses.
  u32 attributes = 0;
  u32 written = 0;
  bool isOptional = false;
  /// Has an error that was reported, so nothing more is said of it.
  bool isInvalid = false;
  const Container* container = nullptr;
  const syntax::PropertyDecl* syntax = nullptr;
  /// The accessors as declared or implied.
  const Method* getterMethod = nullptr;
  const Method* setterMethod = nullptr;

  bool has(u32 any) const { return (attributes & any) != 0; }
};

struct Protocol {
  Name name;
  Name runtimeName;
  bool isDefined = false;
  bool isAssumed = false;
  bool isSystem = false;
  /// Has the attribute objc_non_runtime_protocol.
  bool isCompileTimeOnly = false;
  /// Null until it is defined.
  const Container* body = nullptr;
  /// Itself and all that it inherits, each once, in the order of lookup.
  List<const Protocol*> lineage;
};

struct Adoption {
  const Protocol* protocol = nullptr;
  Origin origin;
  const Container* adopter = nullptr;
};

struct Interface {
  Name name;
  /// The name at run time, which an attribute can change.
  Name runtimeName;
  /// False after a mere @class.
  bool isDefined = false;
  /// Used and never declared, so taken to be a subclass of NSObject of which we know nothing more.
  bool isAssumed = false;
  /// Assumed to be a class only because a `*` followed its name.
  bool mayBeCType = false;
  bool isSystem = false;
  const Interface* superclass = nullptr;
  /// The bound of each type parameter, and the type arguments that it gives its superclass.
  List<TypeRef> typeParameters;
  List<TypeRef> superclassArguments;
  List<syntax::Attribute> attributes;
  /// Null until it is defined.
  const Container* body = nullptr;
  /// As its own unit sees them.
  ClassParts* parts = nullptr;
};

/// The accessors that the compiler writes for one property. One that the user wrote, or that is not needed, is null.
struct SynthesizedProperty {
  const Property* property = nullptr;
  const Ivar* ivar = nullptr;
  const Method* getter = nullptr;
  const Method* setter = nullptr;
};

/// Rows of metadata. They are fixed at @end, since a struct or protocol that is completed later must not show in them.
struct ListedMethod {
  const Method* method = nullptr;
  Name types;
};

struct ListedProperty {
  const Property* property = nullptr;
  Name attributes;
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
  /// Of the name after @implementation, or after @interface in a preview.
  SourceRange range;
  bool isNonLazy = false;
  u32 instanceStart = 0;
  u32 instanceSize = 0;
  /// Instance and class members together, each kind in clang's order.
  List<ListedMethod> listedMethods;
  List<ListedProperty> listedProperties;
  List<Adoption> protocols;
};

} // namespace lens::sema
