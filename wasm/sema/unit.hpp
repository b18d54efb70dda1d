// One translation unit while it is checked: its scopes, and all that it has declared on top of the SDK.
#pragma once

#include "sema/objc.hpp"
#include "support/diagnostics.hpp"
#include "support/settings.hpp"

namespace lens::sema {

/// Variables and functions, and the checked code of a unit, belong to sema/bodies.
struct Variable;
struct Code;
struct Probe;
struct Declarations;

/// What an ordinary identifier means.
struct Entity {
  enum class Kind : u8 { none, variable, typeAlias, enumConstant, interface };
  Kind kind = Kind::none;
  /// Declared by the SDK. The user's own declaration of the name hides it without complaint.
  bool isSystem = false;
  /// 0 at file scope.
  u16 scopeDepth = 0;
  /// Of a typedef or an enum constant.
  TypeRef type = nullptr;
  i64 value = 0;
  Variable* variable = nullptr;
  const Interface* interface = nullptr;
};

/// How ARC infers ownership, and whether arrays and functions decay.
enum class TypeUse : u8 { typeName, storage, parameter };

class Unit {
public:
  /// `system` is the SDK's headers, already checked; null for those headers themselves.
  Unit(const Unit* system, NameTable& names, const SourceMap& sources, Arena& arena, Diagnostics& diagnostics,
       Arch arch, bool arc);
  ~Unit();

  /// Declares everything in order, and has each body checked when its turn comes.
  void check(const syntax::TranslationUnit& tree);

  // Scopes
  void pushScope();
  void popScope();
  u16 scopeDepth() const;
  Entity lookUp(Name name) const;
  /// Binds the name in the innermost scope, replacing what it meant there.
  void bind(Name name, Entity entity);
  /// A typedef, a lone struct or enum, a static assertion or @class. Variables and functions are not its business.
  void declareTypes(const syntax::Decl& decl);

  // Types. Each reports what is wrong and then gives an unknown type; none returns null.
  /// A struct or enum body is defined the first time that its node is resolved.
  TypeRef resolve(const syntax::TypeSyntax& type, TypeUse use);
  TypeRef builtin(Builtin which) const;
  /// BOOL: bool on arm64, signed char on x86_64.
  TypeRef objcBool() const;
  TypeRef idType() const;
  TypeRef classType() const;
  TypeRef selectorType() const;
  TypeRef make(const Type& type);
  TypeRef pointerTo(TypeRef pointee);
  TypeRef arrayOf(TypeRef element, u32 count);
  TypeRef objectOf(const Interface* interface);
  /// `type` as a member declared in `owner` has it for this receiver: type parameters replaced by their arguments.
  TypeRef substitute(TypeRef type, TypeRef receiver, const Interface* owner);

  // Objective-C lookups, which see the categories, extensions and implementations declared so far in this unit.
  const Protocol* findProtocol(Name name) const;
  /// In the class, its categories, protocols and superclasses, then in `protocols`; `interface` may be null.
  /// A class method may be an instance method of the root class.
  const Method* findMethod(const Interface* interface, List<const Protocol*> protocols, Name selector,
                           bool isClassMethod) const;
  /// For a message to id or Class. The user's declarations come before the SDK's.
  const Method* findAnyMethod(Name selector, bool isClassMethod) const;
  /// An extension's readwrite redeclaration comes before the class's own.
  const Property* findProperty(const Interface* interface, List<const Protocol*> protocols, Name name,
                               bool isClassProperty) const;
  /// In the class and its superclasses, whatever its access.
  const Ivar* findIvar(const Interface* interface, Name name) const;
  bool conformsTo(const Interface* interface, List<const Protocol*> protocols, const Protocol* wanted) const;
  /// Has the unit emit a protocol that @protocol() names.
  void useProtocol(const Protocol* protocol);

  List<const Implementation*> implementations() const;

  const Unit* const system;
  NameTable& names;
  const SourceMap& sources;
  Arena& arena;
  Diagnostics& diagnostics;
  const Arch arch;
  const bool arc;
  /// An import was not found, so an undeclared name may be no mistake. Set by `check`.
  bool missesHeaders = false;
  /// Made by sema/bodies, in the arena.
  Code* code = nullptr;
  /// An expression from the console, to be checked on the way.
  Probe* probe = nullptr;
  /// The state behind this front.
  const std::unique_ptr<Declarations> declared;
};

} // namespace lens::sema
