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
  /// object: an unknown name that had to be taken for an object.
  bool isGuess = false;
  /// unknown: the size of a vector, which is laid out exactly but which code cannot use.
  u16 vectorSize = 0;
  /// From a typedef's `aligned` attribute; 0 for the natural one.
  u16 alignment = 0;
  /// How many types it is made of, counting a struct as one. It has a limit, which bounds all recursion over types.
  u16 parts = 1;
  u32 count = 0;
  /// The outermost typedef that named it, or the unknown name.
  Name alias;
  /// What a pointer or block points at, an array's element, or a function's result.
  TypeRef inner = nullptr;
  /// pointer: the array that a parameter was written as.
  TypeRef decayedFrom = nullptr;
  /// object: the C pointer that a typedef with the NSObject attribute made retainable.
  TypeRef bridgedFrom = nullptr;
  /// array: the length of a variable-length array, which has no count. Only inside a body.
  const syntax::Expr* countExpression = nullptr;
  const Record* record = nullptr;
  const Enum* enumeration = nullptr;
  /// object, interface: null for id and Class.
  const Interface* interface = nullptr;
  /// A function's parameters, with arrays and functions decayed; or a class's type arguments.
  List<TypeRef> arguments;
  List<const Protocol*> protocols;

  bool is(TypeKind other) const { return kind == other; }
  bool isConst() const { return (qualifiers & syntax::qualifier::isConst) != 0; }
  bool isAtomic() const { return (qualifiers & syntax::qualifier::isAtomic) != 0; }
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
  /// From attributes; 0 for the natural alignment.
  bool isPacked = false;
  u16 alignment = 0;
  SourceRange range;
};

struct Record {
  Name name;
  bool isUnion = false;
  bool isComplete = false;
  /// Has a strong or weak member at some depth, so copying and destroying it take more than moving bytes.
  bool ownsObjects = false;
  /// The first unknown type that its size depends on.
  Name guessed;
  /// How many types its encoding spells out, and how deep they nest.
  u32 parts = 1;
  u32 depth = 1;
  u32 size = 0;
  u32 alignment = 1;
  List<Field> fields;
};

struct Enum {
  Name name;
  /// Declared with an underlying type, as NS_ENUM does.
  bool isFixed = false;
  bool isComplete = false;
};

/// The type without its array dimensions.
TypeRef innermostElement(TypeRef type);
/// The unknown type that its size depends on, if there is one.
Name guessedName(TypeRef type);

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
/// As the user would declare `name` with it.
std::string spellDeclaration(TypeRef type, std::string_view name);
/// As @encode gives it.
std::string encode(TypeRef type);
/// As an ivar's type is recorded: with class and field names.
std::string encodeWithNames(TypeRef type);
/// As a property's type is recorded: with its class name, but no field names.
std::string encodePropertyType(TypeRef type);
/// A method's types. `qualifiers` has the bits of syntax::method_qualifier for the result and each parameter, or is
/// empty.
std::string encodeMethod(TypeRef function, List<u8> qualifiers);
/// The signature in a block's descriptor.
std::string encodeBlockSignature(TypeRef function);

} // namespace lens::sema
