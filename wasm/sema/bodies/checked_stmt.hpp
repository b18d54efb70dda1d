// Statements, checked.
#pragma once

#include "sema/bodies/checked_expr.hpp"

namespace lens::sema {

enum class StmtKind : u8 {
  compound,
  expression,
  declare,
  ifElse,
  loop,
  forIn,
  switchOn,
  label,
  jump,
  autoreleasePool,
  synchronized,
  tryCatch,
  unsupported,
};

struct Stmt : syntax::Node<StmtKind> {};

/// A scope. The labels within it, at any depth, are those whose position is from `firstLabel` up to `endLabel`.
struct CompoundStmt : Stmt {
  static constexpr Kind tag = Kind::compound;
  List<const Stmt*> statements;
  u32 firstLabel = 0;
  u32 endLabel = 0;
};

struct ExpressionStmt : Stmt {
  static constexpr Kind tag = Kind::expression;
  const Expr* expr = nullptr;
};

struct DeclareStmt : Stmt {
  static constexpr Kind tag = Kind::declare;
  const Variable* variable = nullptr;
  const Expr* initializer = nullptr;
  /// The call that a `cleanup` attribute asks for.
  const Expr* cleanup = nullptr;
};

struct IfStmt : Stmt {
  static constexpr Kind tag = Kind::ifElse;
  const Expr* condition = nullptr;
  SourceRange testRange;
  const Stmt* whenTrue = nullptr;
  const Stmt* whenFalse = nullptr;
};

struct LoopStmt : Stmt {
  static constexpr Kind tag = Kind::loop;
  const Expr* condition = nullptr;
  SourceRange testRange;
  const Expr* advance = nullptr;
  const Stmt* body = nullptr;
  bool isDoWhile = false;
};

struct ForInStmt : Stmt {
  static constexpr Kind tag = Kind::forIn;
  const PlaceExpr* element = nullptr;
  /// A variable from outside the loop becomes nil when the collection runs out.
  bool clearsElement = false;
  const Expr* collection = nullptr;
  const Stmt* body = nullptr;
};

/// A named label or a case.
struct Label {
  /// Counts the function's labels in source order.
  u32 position = 0;
};

struct Case {
  const Label* label = nullptr;
  i64 first = 0;
  i64 last = 0;
  SourceRange range;
};

struct SwitchStmt : Stmt {
  static constexpr Kind tag = Kind::switchOn;
  const Expr* value = nullptr;
  SourceRange testRange;
  List<Case> cases;
  const Label* defaultLabel = nullptr;
  const Stmt* body = nullptr;
};

struct LabelStmt : Stmt {
  static constexpr Kind tag = Kind::label;
  const Label* label = nullptr;
};

struct JumpStmt : Stmt {
  static constexpr Kind tag = Kind::jump;
  using Jump = syntax::JumpStmt::Jump;
  Jump jump = Jump::returnFrom;
  const Label* label = nullptr;
  const Expr* value = nullptr;
};

struct AutoreleasePoolStmt : Stmt {
  static constexpr Kind tag = Kind::autoreleasePool;
  const CompoundStmt* body = nullptr;
};

struct SynchronizedStmt : Stmt {
  static constexpr Kind tag = Kind::synchronized;
  const Expr* lock = nullptr;
  const CompoundStmt* body = nullptr;
};

struct CatchClause {
  /// Null catches everything.
  const Expr* catches = nullptr;
  /// The object thrown, which the body's first statement may put in a variable.
  const BoundExpr* exception = nullptr;
  const CompoundStmt* body = nullptr;
};

struct TryStmt : Stmt {
  static constexpr Kind tag = Kind::tryCatch;
  const CompoundStmt* body = nullptr;
  List<CatchClause> catches;
  const CompoundStmt* finally = nullptr;
};

/// Stands for a statement that uses something that we do not model.
struct UnsupportedStmt : Stmt {
  static constexpr Kind tag = Kind::unsupported;
  /// The index of the diagnostic that names it.
  u32 diagnostic = 0;
};

} // namespace lens::sema
