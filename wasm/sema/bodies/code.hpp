// The variables and functions of a checked unit.
#pragma once

#include "sema/bodies/checked_stmt.hpp"

namespace lens::sema {

struct Variable {
  enum class Kind : u8 { local, global, function };

  u32 alignment() const { return std::max(alignOf(type), requestedAlignment); }

  Kind kind = Kind::local;
  Name name;
  TypeRef type = nullptr;
  SourceRange range;
  /// A global's initializer; also a const local's, if that is a constant.
  const Expr* initializer = nullptr;
  u32 requestedAlignment = 0;

  // Locals
  Function* owner = nullptr;
  /// Counts its owner's locals.
  u32 index = 0;
  bool isByref = false;
  bool isAddressTaken = false;
  bool isUsed = false;
  /// As by a block that means to call itself, and finds nil.
  bool isUsedInOwnInitializer = false;
  /// Strong by type, but never retained and so not assignable: self outside an initializer, or a for-in element.
  bool isBorrowed = false;
  /// A parameter that arrives retained.
  bool isConsumed = false;
  /// A variable-length array's size in bytes.
  Variable* dynamicSize = nullptr;

  // Globals and functions
  Name symbol;
  bool isExported = false;
  bool isDefined = false;
  bool isSystem = false;
  bool returnsRetained = false;
  bool isConstructor = false;
  bool isDestructor = false;
  bool neverReturns = false;
  bool takesFormat = false;
};

/// A C function, a method, or the body of a block.
struct Function {
  explicit Function(Arena& arena)
      : parameters(arena.resource()), captures(arena.resource()), firstUses(arena.resource()) {}

  Name symbol;
  SourceRange range;
  /// A function type, without self and _cmd or the block itself.
  TypeRef type = nullptr;
  bool isExported = false;
  const Method* method = nullptr;
  bool isBlock = false;
  /// It takes the address of an object variable. Puzzles treat such an address as an object and read its neighbours,
  /// so every variable goes on the stack, where clang would put it.
  bool exposesFrame = false;
  /// From the console. The address of each variable that it captures follows its parameters.
  bool isProbe = false;
  bool returnsRetained = false;
  /// With self and _cmd, but not the block itself.
  ArenaVector<Variable*> parameters;
  ArenaVector<const Variable*> captures;
  /// Where each capture is first named.
  ArenaVector<SourceRange> firstUses;
  /// Holds the address of the variadic arguments.
  Variable* variadicArguments = nullptr;
  /// Under ARC, -dealloc ends by calling this.
  const Expr* superDealloc = nullptr;
  u32 localCount = 0;
  u32 labelCount = 0;
  /// Null if it has errors, of which the first is at `firstError`.
  const CompoundStmt* body = nullptr;
  SourceLoc firstError;
};

struct BodyState;

struct Code {
  explicit Code(Arena& arena)
      : functions(arena.resource()), globals(arena.resource()), constructors(arena.resource()),
        destructors(arena.resource()), topLevelStatements(arena.resource()) {}

  /// Blocks are reached through the expressions that hold them.
  ArenaVector<const Function*> functions;
  /// The ones that this unit defines.
  ArenaVector<const Variable*> globals;
  ArenaVector<Name> constructors;
  ArenaVector<Name> destructors;

  // What the checker needs while it works.
  BodyState* body = nullptr;
  /// Inside sizeof or typeof, where naming a variable does not capture it.
  bool isUnevaluated = false;
  bool isStaticInitializer = false;
  /// The console may read private ivars and retain counts.
  bool isDebugging = false;
  u32 generatedNames = 0;
  u32 searches = 0;
  u64 designatorRepeats = 0;
  /// A snippet's statements at top level run as main.
  bool isSnippet = false;
  const SourceFile* file = nullptr;
  SourceLoc lastDefinition;
  ArenaVector<const syntax::Stmt*> topLevelStatements;
  SourceLoc topLevelError;
};

/// Whether the linker can write the value into data.
bool isConstant(const Expr& expr);
/// Whether the type, or any part of it, has this ownership.
bool holds(TypeRef type, Ownership ownership);

} // namespace lens::sema
