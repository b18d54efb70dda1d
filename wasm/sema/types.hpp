// Types, with typedefs resolved. They are not unique: compare them with sameType. Nothing changes a type, a
// declaration or a scope of the SDK once it is built, because every compile shares them.
#pragma once

#include "syntax/type_syntax.hpp"

namespace lens::sema {

using syntax::Builtin;
using syntax::List;
using syntax::Ownership;

struct Record;
struct Enum;
struct Interface;
struct Protocol;
struct Type;
using TypeRef = const Type*;

enum class TypeKind : u8 {
  /// A name that nothing declared, with a guessed size of 8. Code that uses such a value is unsupported.
  unknown,
  voidType,
  /// Also _Bool and enums.
  integer,
  real,
  pointer,
  /// id, Class, or a pointer to an Objective-C class.
  object,
  block,
  selector,
  array,
  function,
  record,
  /// A class name without its `*`.
  interface,
};

struct Type {
  TypeKind kind = TypeKind::unknown;
  /// Bits of syntax::qualifier.
  u8 qualifiers = 0;
  /// Of a retainable type; an array has it on its element. Under ARC, whatever is stored has one, written or inferred.
  Ownership ownership = Ownership::none;
  /// integer, real: which one. For an enum, its underlying type.
  Builtin builtin = Builtin::signedInt;
  /// integer, real: in bytes.
  u8 scalarSize = 0;
  bool isSigned = false;
  /// object: Class and not id.
  bool isClass = false;
  bool isInstancetype = false;
  /// function
  bool isVariadic = false;
  bool hasPrototype = true;
  /// array: false for `[]`.
  bool hasCount = false;
  /// object: from 1, which type parameter of its class this stands for. The other fields then describe the bound.
  u8 typeParameter = 0;
  u32 count = 0;
  /// The outermost typedef that named it, or the unknown name.
  Name alias;
  /// What a pointer or block points at, an array's element, or a function's result.
  TypeRef inner = nullptr;
  const Record* record = nullptr;
  const Enum* enumeration = nullptr;
  /// object, interface: null for id and Class.
  const Interface* interface = nullptr;
  /// A function's parameters, with arrays and functions decayed; or a class's type arguments.
  List<TypeRef> arguments;
  List<const Protocol*> protocols;

  bool is(TypeKind other) const { return kind == other; }
  bool isConst() const { return (qualifiers & syntax::qualifier::isConst) != 0; }
  bool isBool() const { return kind == TypeKind::integer && builtin == Builtin::boolType; }
  bool isArithmetic() const { return kind == TypeKind::integer || kind == TypeKind::real; }
  bool isRetainable() const { return kind == TypeKind::object || kind == TypeKind::block; }
  bool isPointerLike() const { return isRetainable() || kind == TypeKind::pointer || kind == TypeKind::selector; }
  bool isScalar() const { return isArithmetic() || isPointerLike(); }
};

/// A struct member, or the storage of an ivar.
struct Field {
  /// Null for an unnamed bit-field or an anonymous struct or union.
  Name name;
  TypeRef type = nullptr;
  /// In bytes; for a bit-field, of the byte that holds its first bit.
  u32 offset = 0;
  bool isBitField = false;
  /// 0 to 7.
  u8 firstBit = 0;
  u8 bitWidth = 0;
  SourceRange range;
};

struct Record {
  Name name;
  bool isUnion = false;
  bool isComplete = false;
  /// Has a strong or weak member at some depth, so copying and destroying it take more than moving bytes.
  bool ownsObjects = false;
  u32 size = 0;
  u32 alignment = 1;
  List<Field> fields;
};

/// 0 for an incomplete type.
u64 sizeOf(TypeRef type);
u32 alignOf(TypeRef type);
bool isComplete(TypeRef type);
/// Strong or weak, or an array or struct that holds such.
bool ownsObjects(TypeRef type);
/// Compatible as C means it, ignoring the qualifiers and ownership of the types themselves.
bool sameType(TypeRef first, TypeRef second);
/// As the user would write it.
std::string spell(TypeRef type);
/// As @encode gives it.
std::string encode(TypeRef type);
/// As an ivar's type is recorded: with class and field names.
std::string encodeWithNames(TypeRef type);
/// The signature in a block's descriptor.
std::string encodeBlockSignature(TypeRef function);

} // namespace lens::sema
