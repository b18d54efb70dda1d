// Statements as written.
#pragma once

#include "syntax/expr.hpp"

namespace lens::syntax {

enum class StmtKind : u8 {
  compound,
  expression,
  declaration,
  ifElse,
  loop,
  forIn,
  switchOn,
  caseLabel,
  label,
  jump,
  autoreleasePool,
  synchronized,
  tryCatch,
};

struct Stmt : Node<StmtKind> {};

/// An empty statement is an empty compound. A statement that did not parse is left out.
struct CompoundStmt : Stmt {
  static constexpr Kind tag = Kind::compound;
  List<const Stmt*> statements;
  /// Set on the body of a function or method in which the parser, at any depth, reported an error here first.
  SourceLoc firstError;
};

struct ExpressionStmt : Stmt {
  static constexpr Kind tag = Kind::expression;
  const Expr* expr = nullptr;
};

struct DeclarationStmt : Stmt {
  static constexpr Kind tag = Kind::declaration;
  const Decl* decl = nullptr;
};

struct IfStmt : Stmt {
  static constexpr Kind tag = Kind::ifElse;
  const Expr* condition = nullptr;
  const Stmt* whenTrue = nullptr;
  const Stmt* whenFalse = nullptr;
};

/// for, while and do.
struct LoopStmt : Stmt {
  static constexpr Kind tag = Kind::loop;
  const Stmt* start = nullptr;
  const Expr* condition = nullptr;
  const Expr* advance = nullptr;
  const Stmt* body = nullptr;
  bool isDoWhile = false;
};

struct ForInStmt : Stmt {
  static constexpr Kind tag = Kind::forIn;
  /// A DeclarationStmt of one variable, or an ExpressionStmt.
  const Stmt* element = nullptr;
  const Expr* collection = nullptr;
  const Stmt* body = nullptr;
};

struct SwitchStmt : Stmt {
  static constexpr Kind tag = Kind::switchOn;
  const Expr* value = nullptr;
  const Stmt* body = nullptr;
};

/// Labels are statements of their own, beside the one that they label. Where C allows only one statement, the parser
/// wraps both in a compound.
struct CaseStmt : Stmt {
  static constexpr Kind tag = Kind::caseLabel;
  /// Null for `default`.
  const Expr* value = nullptr;
  /// For `case 1 ... 5`.
  const Expr* lastValue = nullptr;
};

struct LabelStmt : Stmt {
  static constexpr Kind tag = Kind::label;
  Name name;
};

struct JumpStmt : Stmt {
  static constexpr Kind tag = Kind::jump;
  enum class Jump : u8 { breakOut, continueLoop, goTo, returnFrom, throwObject };
  Jump jump;
  Name label;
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
  /// Has no type in `@catch (...)`.
  Parameter parameter;
  const CompoundStmt* body = nullptr;
};

struct TryStmt : Stmt {
  static constexpr Kind tag = Kind::tryCatch;
  const CompoundStmt* body = nullptr;
  List<CatchClause> catches;
  const CompoundStmt* finally = nullptr;
};

} // namespace lens::syntax
