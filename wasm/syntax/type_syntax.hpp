// Types as written. The parser has already folded each declarator around its specifiers, so `int *a[3]` is an array
// of pointers. The declarators of one declaration share one specifier node.
#pragma once

#include "syntax/node.hpp"

namespace lens::syntax {

enum class TypeKind : u8 { builtin, named, record, enumeration, typeOf, pointer, array, function };

enum class Ownership : u8 { none, strong, weak, unretained, autoreleasing };

namespace qualifier {
constexpr u8 isConst = 1;
constexpr u8 isVolatile = 2;
constexpr u8 isAtomic = 4;
constexpr u8 kindOf = 8;
} // namespace qualifier

/// Nullability and restrict are parsed and dropped.
struct TypeSyntax : Node<TypeKind> {
  u8 qualifiers = 0;
  Ownership ownership = Ownership::none;
};

enum class Builtin : u8 {
  voidType,
  boolType,
  plainChar,
  signedChar,
  unsignedChar,
  signedShort,
  unsignedShort,
  signedInt,
  unsignedInt,
  signedLong,
  unsignedLong,
  signedLongLong,
  unsignedLongLong,
  signedInt128,
  unsignedInt128,
  floatType,
  doubleType,
  longDouble,
  autoType, // __auto_type
};

struct BuiltinType : TypeSyntax {
  static constexpr Kind tag = Kind::builtin;
  Builtin builtin;
};

/// A typedef, class or type parameter; id, Class, SEL or instancetype; or a name that nothing declared.
struct NamedType : TypeSyntax {
  static constexpr Kind tag = Kind::named;
  Identifier name;
  /// Each `<...>` after the name. A protocol is there as a plain NamedType: only lookup can tell it from a type
  /// argument.
  List<List<const TypeSyntax*>> angleLists;
};

/// A struct member or an ivar.
struct Field {
  /// Null for an unnamed bit-field or an anonymous struct or union.
  Identifier name;
  const TypeSyntax* type = nullptr;
  const Expr* bitWidth = nullptr;
  List<Attribute> attributes;
  SourceRange range;
};

struct RecordType : TypeSyntax {
  static constexpr Kind tag = Kind::record;
  bool isUnion = false;
  bool hasBody = false;
  /// From #pragma pack; 0 for none.
  u8 packing = 0;
  Identifier name;
  List<Field> fields;
  List<Attribute> attributes;
};

struct Enumerator {
  Identifier name;
  const Expr* value = nullptr;
};

struct EnumType : TypeSyntax {
  static constexpr Kind tag = Kind::enumeration;
  bool hasBody = false;
  Identifier name;
  const TypeSyntax* underlying = nullptr;
  List<Enumerator> enumerators;
  List<Attribute> attributes;
};

/// Has an expression or a type.
struct TypeOfType : TypeSyntax {
  static constexpr Kind tag = Kind::typeOf;
  const Expr* expr = nullptr;
  const TypeSyntax* type = nullptr;
};

struct PointerType : TypeSyntax {
  static constexpr Kind tag = Kind::pointer;
  /// `^` and not `*`.
  bool isBlock = false;
  const TypeSyntax* pointee = nullptr;
};

struct ArrayType : TypeSyntax {
  static constexpr Kind tag = Kind::array;
  const TypeSyntax* element = nullptr;
  const Expr* count = nullptr;
};

struct Parameter {
  Identifier name;
  const TypeSyntax* type = nullptr;
  List<Attribute> attributes;
};

struct FunctionType : TypeSyntax {
  static constexpr Kind tag = Kind::function;
  /// Null in a block literal that leaves it out.
  const TypeSyntax* result = nullptr;
  /// Empty for `(void)` and `()`.
  List<Parameter> parameters;
  bool isVariadic = false;
  /// False for `()`.
  bool hasPrototype = true;
};

} // namespace lens::syntax
