// Expressions as written. Parentheses leave no node.
#pragma once

#include "syntax/type_syntax.hpp"

namespace lens::syntax {

enum class ExprKind : u8 {
  integer,
  real,
  string,
  name,
  unary,
  binary,
  assign,
  conditional,
  cast,
  call,
  subscript,
  member,
  typeQuery,
  offsetOf,
  vaArg,
  initList,
  compoundLiteral,
  statements,
  generic,
  block,
  message,
  selector,
  protocol,
  boxed,
  collection,
};

struct Expr : Node<ExprKind> {};

/// Also a character literal (an int), and @available(...), which is 1.
struct IntegerExpr : Expr {
  static constexpr Kind tag = Kind::integer;
  u64 value = 0;
  /// The type that C gives it, by its suffix, base and value. __objc_yes and __objc_no are boolType.
  Builtin type = Builtin::signedInt;
  bool isCharacter = false;
};

struct RealExpr : Expr {
  static constexpr Kind tag = Kind::real;
  double value = 0;
  Builtin type = Builtin::doubleType;
};

/// Adjacent literals joined, with escapes decoded and no final NUL.
struct StringExpr : Expr {
  static constexpr Kind tag = Kind::string;
  std::string_view bytes;
  bool isObjc = false;
};

/// Any identifier, including self, super, __func__, a class before a dot, and the callee of a __builtin_ call.
struct NameExpr : Expr {
  static constexpr Kind tag = Kind::name;
  Name name;
};

enum class UnaryOp : u8 {
  plus,
  minus,
  bitNot,
  logicalNot,
  addressOf,
  dereference,
  preIncrement,
  preDecrement,
  postIncrement,
  postDecrement,
};

struct UnaryExpr : Expr {
  static constexpr Kind tag = Kind::unary;
  UnaryOp op;
  const Expr* operand = nullptr;
};

enum class BinaryOp : u8 {
  multiply,
  divide,
  remainder,
  add,
  subtract,
  shiftLeft,
  shiftRight,
  bitAnd,
  bitXor,
  bitOr,
  less,
  greater,
  lessOrEqual,
  greaterOrEqual,
  equal,
  notEqual,
  logicalAnd,
  logicalOr,
  comma,
};

struct BinaryExpr : Expr {
  static constexpr Kind tag = Kind::binary;
  BinaryOp op;
  const Expr* left = nullptr;
  const Expr* right = nullptr;
};

struct AssignExpr : Expr {
  static constexpr Kind tag = Kind::assign;
  /// For `+=` and its kin.
  std::optional<BinaryOp> op;
  const Expr* target = nullptr;
  const Expr* value = nullptr;
};

struct ConditionalExpr : Expr {
  static constexpr Kind tag = Kind::conditional;
  const Expr* condition = nullptr;
  /// Null in `a ?: b`.
  const Expr* whenTrue = nullptr;
  const Expr* whenFalse = nullptr;
};

enum class Bridge : u8 { none, plain, retained, transfer };

struct CastExpr : Expr {
  static constexpr Kind tag = Kind::cast;
  Bridge bridge = Bridge::none;
  const TypeSyntax* type = nullptr;
  const Expr* operand = nullptr;
};

struct CallExpr : Expr {
  static constexpr Kind tag = Kind::call;
  const Expr* callee = nullptr;
  List<const Expr*> arguments;
};

struct SubscriptExpr : Expr {
  static constexpr Kind tag = Kind::subscript;
  const Expr* base = nullptr;
  const Expr* index = nullptr;
};

struct MemberExpr : Expr {
  static constexpr Kind tag = Kind::member;
  const Expr* base = nullptr;
  Identifier member;
  bool isArrow = false;
};

struct TypeQueryExpr : Expr {
  static constexpr Kind tag = Kind::typeQuery;
  enum class Query : u8 { sizeOf, alignOf, encode, typesCompatible };
  Query query;
  /// `sizeof x` is stored as `sizeof(typeof(x))`.
  const TypeSyntax* type = nullptr;
  /// The second type of __builtin_types_compatible_p.
  const TypeSyntax* other = nullptr;
};

/// `.field` or `[index]`; `[index ... lastIndex]` in an initializer.
struct Designator {
  Identifier field;
  const Expr* index = nullptr;
  const Expr* lastIndex = nullptr;
};

/// __builtin_offsetof
struct OffsetOfExpr : Expr {
  static constexpr Kind tag = Kind::offsetOf;
  const TypeSyntax* type = nullptr;
  List<Designator> path;
};

/// __builtin_va_arg
struct VaArgExpr : Expr {
  static constexpr Kind tag = Kind::vaArg;
  const Expr* list = nullptr;
  const TypeSyntax* type = nullptr;
};

struct InitElement {
  List<Designator> designators;
  const Expr* value = nullptr;
};

/// Braces in an initializer.
struct InitListExpr : Expr {
  static constexpr Kind tag = Kind::initList;
  List<InitElement> elements;
};

struct CompoundLiteralExpr : Expr {
  static constexpr Kind tag = Kind::compoundLiteral;
  const TypeSyntax* type = nullptr;
  const InitListExpr* initializer = nullptr;
};

struct CompoundStmt;

/// `({ ... })`
struct StatementsExpr : Expr {
  static constexpr Kind tag = Kind::statements;
  const CompoundStmt* body = nullptr;
};

struct GenericChoice {
  /// Null for `default`.
  const TypeSyntax* type = nullptr;
  const Expr* value = nullptr;
};

/// _Generic
struct GenericExpr : Expr {
  static constexpr Kind tag = Kind::generic;
  const Expr* control = nullptr;
  List<GenericChoice> choices;
};

struct BlockExpr : Expr {
  static constexpr Kind tag = Kind::block;
  /// Never null: `^{}` has one with no result and no parameters.
  const FunctionType* signature = nullptr;
  const CompoundStmt* body = nullptr;
};

struct MessageExpr : Expr {
  static constexpr Kind tag = Kind::message;
  /// One of the two is set. A lone identifier, even a class name or `super`, is a NameExpr;
  /// the type is for `[NSArray<id> new]` and `[typeof(self) new]`.
  const Expr* receiver = nullptr;
  const TypeSyntax* receiverType = nullptr;
  /// The whole selector, with the range of its first piece.
  Identifier selector;
  /// One for each colon, then any variadic ones.
  List<const Expr*> arguments;
};

struct SelectorExpr : Expr {
  static constexpr Kind tag = Kind::selector;
  Name selector;
};

struct ProtocolExpr : Expr {
  static constexpr Kind tag = Kind::protocol;
  Identifier protocol;
};

/// `@(x)`, `@1`, `@-1.5`, `@'a'` and `@YES`.
struct BoxedExpr : Expr {
  static constexpr Kind tag = Kind::boxed;
  const Expr* value = nullptr;
};

/// `@[...]`, or `@{...}` with its keys and values alternating.
struct CollectionExpr : Expr {
  static constexpr Kind tag = Kind::collection;
  bool isDictionary = false;
  List<const Expr*> elements;
};

} // namespace lens::syntax
