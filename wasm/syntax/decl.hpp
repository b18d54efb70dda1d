// Declarations as written.
#pragma once

#include "syntax/stmt.hpp"

namespace lens::syntax {

enum class DeclKind : u8 {
  declarators,
  function,
  staticAssert,
  statement,
  forward,
  alias,
  container,
  method,
  property,
  propertyImpl,
};

struct Decl : Node<DeclKind> {};

enum class Storage : u8 { none, typeAlias, isStatic, isExtern };

struct Declarator {
  Identifier name;
  const TypeSyntax* type = nullptr;
  const Expr* initializer = nullptr;
  /// Its own, and those among the specifiers.
  List<Attribute> attributes;
};

/// Variables, prototypes or typedefs. `struct S { ... };` has a specifier and no declarators.
struct DeclaratorsDecl : Decl {
  static constexpr Kind tag = Kind::declarators;
  Storage storage = Storage::none;
  bool isInline = false;
  /// __block
  bool isByref = false;
  const TypeSyntax* specifier = nullptr;
  List<Declarator> declarators;
};

struct FunctionDecl : Decl {
  static constexpr Kind tag = Kind::function;
  Storage storage = Storage::none;
  bool isInline = false;
  /// Its type is a FunctionType.
  Declarator declarator;
  const CompoundStmt* body = nullptr;
};

struct StaticAssertDecl : Decl {
  static constexpr Kind tag = Kind::staticAssert;
  const Expr* condition = nullptr;
  std::string_view text;
};

/// A statement at top level, as in a pasted snippet.
struct StatementDecl : Decl {
  static constexpr Kind tag = Kind::statement;
  const Stmt* statement = nullptr;
  SourceLoc firstError;
};

/// `@class A, B;` or `@protocol A, B;`
struct ForwardDecl : Decl {
  static constexpr Kind tag = Kind::forward;
  bool isProtocol = false;
  List<Identifier> names;
};

/// @compatibility_alias
struct AliasDecl : Decl {
  static constexpr Kind tag = Kind::alias;
  Identifier alias;
  Identifier target;
};

enum class Access : u8 { unspecified, isPrivate, isProtected, isPublic, isPackage };

struct Ivar : Field {
  Access access = Access::unspecified;
};

struct TypeParameter {
  Identifier name;
  const TypeSyntax* bound = nullptr;
};

/// @interface, @implementation or @protocol, up to its @end.
struct ContainerDecl : Decl {
  static constexpr Kind tag = Kind::container;
  enum class Form : u8 { interface, implementation, protocol };
  Form form;
  Identifier name;
  List<TypeParameter> typeParameters;
  /// Its angle lists hold the superclass's type arguments, the class's protocols, or both in that order.
  const NamedType* superclass = nullptr;
  /// There are parentheses; with no name in them, this is an extension.
  bool isCategory = false;
  Identifier category;
  /// Of a protocol, a category or a root class.
  List<Identifier> protocols;
  List<Ivar> ivars;
  /// Methods, properties, @synthesize and @dynamic, and any C declarations among them.
  List<const Decl*> members;
  List<Attribute> attributes;
  /// Where @end starts, or should have.
  SourceLoc endKeyword;
};

/// In the order of their letters in a type encoding: n N o O R V.
namespace method_qualifier {
constexpr u8 in = 1;
constexpr u8 inout = 2;
constexpr u8 out = 4;
constexpr u8 bycopy = 8;
constexpr u8 byref = 16;
constexpr u8 oneway = 32;
} // namespace method_qualifier

/// A missing type means id.
struct MethodParameter : Parameter {
  u8 qualifiers = 0;
};

struct MethodDecl : Decl {
  static constexpr Kind tag = Kind::method;
  bool isClassMethod = false;
  bool isOptional = false;
  bool isVariadic = false;
  u8 resultQualifiers = 0;
  /// Null means id.
  const TypeSyntax* result = nullptr;
  Identifier selector;
  List<MethodParameter> parameters;
  List<Attribute> attributes;
  const CompoundStmt* body = nullptr;
};

/// `nonatomic`, or `setter=turn:` with its colon in the value.
struct PropertyAttribute {
  Identifier name;
  Name value;
};

/// `@property int a, b;` gives two.
struct PropertyDecl : Decl {
  static constexpr Kind tag = Kind::property;
  bool isOptional = false;
  List<PropertyAttribute> propertyAttributes;
  Declarator declarator;
};

/// One name of a @synthesize or @dynamic.
struct PropertyImplDecl : Decl {
  static constexpr Kind tag = Kind::propertyImpl;
  bool isDynamic = false;
  bool isClassProperty = false;
  Identifier property;
  Identifier ivar;
};

/// A stretch of one file in which `#pragma clang diagnostic` has changed a warning.
struct WarningRegion {
  enum class Level : u8 { ignored, warning, error };
  SourceRange range;
  std::string_view flag;
  Level level;
};

struct TranslationUnit {
  const SourceFile* file = nullptr;
  List<const Decl*> declarations;
  /// Every user file that it read, itself included.
  List<const SourceFile*> filesRead;
  /// Imports that are neither the user's files nor the SDK's.
  List<Identifier> missingHeaders;
  /// It imports a system header of which the SDK has little or nothing.
  bool importsUnmodelled = false;
  /// What a false #if left out.
  List<SourceRange> skipped;
  /// Of two that cover a place, the later one counts.
  List<WarningRegion> warningRegions;
};

} // namespace lens::syntax
