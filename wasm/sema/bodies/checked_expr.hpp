// Expressions, checked and lowered: conversions are explicit, constants are folded, pointer arithmetic is in bytes,
// and dot syntax, subscripts and literals have become messages. Retains and releases are left to code generation.
#pragma once

#include "sema/objc.hpp"
#include "support/symbol.hpp"

namespace lens::sema {

struct Variable;
struct Function;
struct CompoundStmt;

using syntax::BinaryOp;
using syntax::UnaryOp;

enum class ExprKind : u8 {
  integer,
  real,
  symbol,
  place,
  accessor,
  load,
  address,
  convert,
  unary,
  binary,
  logical,
  conditional,
  sequence,
  bound,
  let,
  assign,
  update,
  call,
  message,
  block,
  statements,
  initializer,
  ownership,
  writeback,
  checkedIndex,
};

struct Expr : syntax::Node<ExprKind> {
  TypeRef type = nullptr;
  /// Has no side effect and makes no temporary.
  bool isPlain = false;
};

/// Sign- or zero-extended from its type, which may be a pointer.
struct IntegerExpr : Expr {
  static constexpr Kind tag = Kind::integer;
  i64 value = 0;
};

struct RealExpr : Expr {
  static constexpr Kind tag = Kind::real;
  double value = 0;
};

/// An address that the linker knows.
struct SymbolExpr : Expr {
  static constexpr Kind tag = Kind::symbol;
  Symbol symbol;
  i64 offset = 0;
};

/// An lvalue: `offset` bytes into a local variable, what a pointer points at, an ivar or a temporary.
struct PlaceExpr : Expr {
  static constexpr Kind tag = Kind::place;
  enum class Base : u8 { local, pointer, ivar, temporary, compoundLiteral };
  Base base = Base::pointer;
  /// The pointer, the object that has the ivar, or the temporary's value.
  const Expr* operand = nullptr;
  /// Also set when the place is a whole global or a function.
  Variable* variable = nullptr;
  const Ivar* ivar = nullptr;
  const Field* bitField = nullptr;
  i64 offset = 0;
};

/// The receiver of a message, in the form that lookup needs.
struct Receiver {
  const Expr* value = nullptr;
  /// Null for id and Class.
  const Interface* interface = nullptr;
  bool isClass = false;
  bool isSuper = false;
  /// The receiver as an instance: what instancetype means, and where type arguments and protocols come from.
  TypeRef instanceType = nullptr;
};

/// `a.b` or `a[b]` on an object, until the checker knows whether it is read or written. Never leaves the checker.
struct AccessorExpr : Expr {
  static constexpr Kind tag = Kind::accessor;
  Receiver receiver;
  const Expr* key = nullptr;
  const Property* property = nullptr;
  syntax::Identifier name;
  Name getter;
  Name setter;
};

struct LoadExpr : Expr {
  static constexpr Kind tag = Kind::load;
  const PlaceExpr* place = nullptr;
};

struct AddressExpr : Expr {
  static constexpr Kind tag = Kind::address;
  const PlaceExpr* place = nullptr;
};

/// Between scalar types, or to void.
struct ConvertExpr : Expr {
  static constexpr Kind tag = Kind::convert;
  const Expr* operand = nullptr;
};

/// minus, bitNot or logicalNot.
struct UnaryExpr : Expr {
  static constexpr Kind tag = Kind::unary;
  UnaryOp op = UnaryOp::minus;
  const Expr* operand = nullptr;
};

/// Arithmetic or a comparison, done in the left operand's type.
struct BinaryExpr : Expr {
  static constexpr Kind tag = Kind::binary;
  BinaryOp op = BinaryOp::add;
  const Expr* left = nullptr;
  const Expr* right = nullptr;
};

constexpr bool isComparison(BinaryOp op) { return op >= BinaryOp::less && op <= BinaryOp::notEqual; }

/// Operands that are tested, here and elsewhere, are integers or pointers.
struct LogicalExpr : Expr {
  static constexpr Kind tag = Kind::logical;
  bool isAnd = false;
  const Expr* left = nullptr;
  const Expr* right = nullptr;
};

struct ConditionalExpr : Expr {
  static constexpr Kind tag = Kind::conditional;
  const Expr* condition = nullptr;
  const Expr* whenTrue = nullptr;
  const Expr* whenFalse = nullptr;
};

struct SequenceExpr : Expr {
  static constexpr Kind tag = Kind::sequence;
  const Expr* first = nullptr;
  const Expr* second = nullptr;
};

/// A value that an enclosing LetExpr or UpdateExpr has already computed.
struct BoundExpr : Expr {
  static constexpr Kind tag = Kind::bound;
};

struct LetExpr : Expr {
  static constexpr Kind tag = Kind::let;
  const BoundExpr* name = nullptr;
  const Expr* value = nullptr;
  const Expr* body = nullptr;
};

struct AssignExpr : Expr {
  static constexpr Kind tag = Kind::assign;
  const PlaceExpr* target = nullptr;
  const Expr* value = nullptr;
};

/// Finds `target` once, reads it as `old`, and stores `value`.
struct UpdateExpr : Expr {
  static constexpr Kind tag = Kind::update;
  const PlaceExpr* target = nullptr;
  const BoundExpr* old = nullptr;
  const Expr* value = nullptr;
  bool yieldsOld = false;
};

struct CallExpr : Expr {
  static constexpr Kind tag = Kind::call;
  /// A function pointer or a block.
  const Expr* callee = nullptr;
  List<const Expr*> arguments;
  bool returnsRetained = false;
  bool neverReturns = false;
};

struct MessageExpr : Expr {
  static constexpr Kind tag = Kind::message;
  const Expr* receiver = nullptr;
  Name selector;
  List<const Expr*> arguments;
  /// For a message to super: the class or metaclass whose method this is in.
  const SymbolExpr* superOf = nullptr;
  /// The function of a direct method.
  Name directSymbol;
  bool returnsRetained = false;
  bool consumesReceiver = false;
  /// [self init] or [super init] in an initializer, which gives up self and stores the result in it.
  bool replacesSelf = false;
};

struct BlockExpr : Expr {
  static constexpr Kind tag = Kind::block;
  const Function* function = nullptr;
};

/// `({ ... })`
struct StatementsExpr : Expr {
  static constexpr Kind tag = Kind::statements;
  const CompoundStmt* body = nullptr;
  /// Evaluated after the body, in its scope.
  const Expr* result = nullptr;
};

struct InitializerItem {
  u32 offset = 0;
  TypeRef type = nullptr;
  const Field* bitField = nullptr;
  const Expr* value = nullptr;
};

/// An array or struct that is zero but for its items.
struct InitializerExpr : Expr {
  static constexpr Kind tag = Kind::initializer;
  List<InitializerItem> items;
};

struct OwnershipExpr : Expr {
  static constexpr Kind tag = Kind::ownership;
  enum class Action : u8 {
    giveAway, // __bridge_retained
    takeOver, // __bridge_transfer
    copyBlock,
  };
  Action action = Action::giveAway;
  const Expr* operand = nullptr;
};

/// An argument `&x` for an __autoreleasing out-parameter: the address of a temporary that is assigned to x afterwards.
struct WritebackExpr : Expr {
  static constexpr Kind tag = Kind::writeback;
  const PlaceExpr* target = nullptr;
};

/// A subscript that stops the run if it is outside its array.
struct CheckedIndexExpr : Expr {
  static constexpr Kind tag = Kind::checkedIndex;
  const Expr* index = nullptr;
  u32 count = 0;
};

} // namespace lens::sema
