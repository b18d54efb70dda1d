// Generates one function's code. ARC's retains and releases go where clang puts them at -O0, so that objects die at
// the same moment as on a device.
#pragma once

#include "codegen/storage.hpp"
#include "support/scoped_value.hpp"

namespace lens::codegen {

using sema::Expr;
using sema::Stmt;

/// How an object is handed on: valid until the end of the full expression, or retained for the taker.
enum class Want : u8 { borrowed, owned, nothing };

/// Where a variable is kept. A __block variable's slot holds the address of its box.
struct Home {
  DebugVariable::Place place = DebugVariable::Place::inRegister;
  u32 slot = 0;
};

/// The one copy of a @finally body. Each way out jumps to it, and leaves in `resume` where to go afterwards.
struct Finally {
  Label entry{};
  Register resume = 0;
  std::vector<Label> exits;
};

/// Work that leaving a scope or an expression owes.
struct Cleanup {
  enum class Kind : u8 { release, variable, frameValue, popPool, leaveTry, unlock, finally, expression };

  Kind kind = Kind::release;
  /// The register, or the offset in the frame.
  u32 slot = 0;
  TypeRef type = nullptr;
  const sema::Variable* variable = nullptr;
  Finally* finally = nullptr;
  const Expr* expression = nullptr;
  /// Made by an expression, but lives to the end of the scope, as a block's captures do.
  bool outlivesExpression = false;
};

class Emitter {
public:
  Emitter(Module& module, const sema::Function& function);

  // function.cpp
  void generate();

private:
  struct JumpTarget {
    Label label{};
    std::size_t cleanupDepth = 0;
  };

  struct Scope {
    const sema::CompoundStmt* labels = nullptr;
    std::size_t cleanupDepth = 0;
    u32 pinnedTop = 0;
    std::size_t openVariableCount = 0;
  };

  // function.cpp
  void receiveCaptures();
  void receiveParameter(const sema::Variable& parameter, Register argument);
  void step(SourceRange range);
  /// A step that a loop passes, so system code must be able to pause there too.
  void loopStep(SourceRange range);
  void stepAtClosingBrace(SourceRange range);

  // variables.cpp
  static bool fitsRegister(const sema::Variable& variable);
  void allocate(const sema::Variable& variable);
  /// Makes the variable visible to the debugger, and has the scope destroy it.
  void activate(const sema::Variable& variable);
  void declare(const sema::DeclareStmt& declaration);
  void destroyVariable(const sema::Variable& variable);
  Home homeOf(const sema::Variable& variable) const;
  /// The slot itself, which for a __block variable is the pointer to its box.
  Location locateHome(const sema::Variable& variable);
  Location locateVariable(const sema::Variable& variable);
  Location locate(const sema::PlaceExpr& place);

  // cleanups.cpp
  void openScope(const sema::CompoundStmt* labels = nullptr);
  void closeScope();
  void runCleanup(const Cleanup& cleanup);
  /// Emits the cleanups above `depth`, and leaves them in force for the code that follows.
  void unwindTo(std::size_t depth);
  void endTemporaries(std::size_t depth);
  /// A register for an object that `Cleanup::Kind::release` will release.
  Register pinTemporary();
  /// Has the expression, or its scope, destroy a value in the frame.
  void destroyLater(TypeRef type, i32 offset, bool outlivesExpression);

  template <class Emit> void fullExpression(Emit emitIt) {
    const ScratchScope scratch(builder_);
    const ScopedValue pinned(builder_.pinnedTop, builder_.pinnedTop);
    const ScopedValue unconditional(branchStart_, std::nullopt);
    const std::size_t depth = cleanups_.size();
    emitIt();
    endTemporaries(depth);
  }

  // expressions.cpp
  /// `to` is written last, so it may be a variable that the expression reads. An aggregate gives its address.
  void emit(const Expr& expr, Register to, Want want = Want::borrowed);
  /// May give a variable's own register, which the caller must not change.
  Register value(const Expr& expr, Want want = Want::borrowed);
  void discard(const Expr& expr);
  bool isManaged(TypeRef type) const { return arc_ && type->isRetainable() && !type->isClass; }
  /// Whether the expression yields a retained object of its own accord.
  bool isNaturallyOwned(const Expr& expr) const;
  /// Evaluates it as it comes, retained or not.
  void produce(const Expr& expr, Register to);
  Register produceTemporary(const Expr& expr);
  void emitLoad(const sema::LoadExpr& load, Register to);
  void emitConditional(const sema::ConditionalExpr& conditional, Register to, Want want);
  void emitLet(const sema::LetExpr& let, Register to, Want want);
  void emitStatementsExpr(const sema::StatementsExpr& expr, Register to);
  Register boundRegister(const Expr& name) const;

  // assignment.cpp
  /// `locateTarget` is called after the value is known, as clang has it.
  template <class Locate> void assign(TypeRef type, const Expr& source, Locate locateTarget, Register to, Want want);
  void assignVariable(const sema::Variable& variable, const Expr& source);
  void emitAssign(const sema::AssignExpr& assignment, Register to, Want want);
  void yieldStored(const Location& location, Register stored, Register to, Want want);
  void emitUpdate(const sema::UpdateExpr& update, Register to, Want want);
  void initialize(const Location& location, const Expr& initializer);
  /// Puts the value in new frame memory, and gives its offset.
  i32 copyToFrame(const Expr& expr);
  Location makeTemporary(const Expr& expr, bool outlivesExpression);

  // arithmetic.cpp
  void emitConversion(const sema::ConvertExpr& conversion, Register to);
  void emitUnary(const sema::UnaryExpr& unary, Register to);
  void emitBinary(const sema::BinaryExpr& binary, Register to);
  bool emitWithImmediate(const sema::BinaryExpr& binary, Register to);
  void emitTruthValue(const Expr& condition, Register to);
  /// Jumps if the condition's truth is `sense`. With `closesScope`, the current scope ends just before the jump.
  void branch(const Expr& condition, bool sense, Label target, bool closesScope = false);
  void branchOnFullExpression(const Expr& condition, bool sense, Label target);

  // calls.cpp
  struct Writeback {
    const sema::PlaceExpr* target = nullptr;
    i32 offset = 0;
  };
  std::vector<Writeback> emitArguments(sema::List<const Expr*> arguments);
  void finishCall(const Expr& call, Instruction instruction, bool returnsRetained,
                  std::span<const Writeback> writebacks);
  void emitCall(const sema::CallExpr& call, Register to);
  void emitMessage(const sema::MessageExpr& message, Register to);

  // blocks.cpp
  void emitBlock(const sema::BlockExpr& block, Register to);

  // statements.cpp
  void emit(const Stmt& statement);
  void emitStatements(const sema::CompoundStmt& compound);
  void emitCompound(const sema::CompoundStmt& compound);
  void emitIf(const sema::IfStmt& statement);
  void emitLoopBody(const Stmt& body, Label next, Label done);
  void emitLoop(const sema::LoopStmt& loop);
  void emitSwitch(const sema::SwitchStmt& statement);
  void emitJump(const sema::JumpStmt& jump);
  void emitGoto(const sema::Label& label);
  void emitReturn(const Expr* result);

  // objc_statements.cpp
  Register holdForScope(const Expr& object);
  void emitForIn(const sema::ForInStmt& loop);
  void emitAutoreleasePool(const sema::AutoreleasePoolStmt& statement);
  void emitSynchronized(const sema::SynchronizedStmt& statement);
  void emitCatches(const sema::TryStmt& statement);
  void emitTry(const sema::TryStmt& statement);
  void emitThrow(const Expr& exception);

  Module& module_;
  const sema::Function& function_;
  const bool arc_;
  Builder builder_;
  /// By Variable::index.
  std::vector<Home> homes_;
  std::unordered_map<const sema::Variable*, Home> captured_;
  std::vector<Cleanup> cleanups_;
  std::vector<Scope> scopes_;
  /// Indices into the debug variables that are still in scope.
  std::vector<std::size_t> openVariables_;
  std::vector<std::pair<const Expr*, Register>> bound_;
  /// By Label::position.
  std::vector<JumpTarget> labels_;
  JumpTarget break_;
  JumpTarget continue_;
  /// Where the outermost `?:`, `&&` or `||` began. A temporary made inside one may never be made, so it is zeroed
  /// there.
  std::optional<u32> branchStart_;
};

} // namespace lens::codegen
