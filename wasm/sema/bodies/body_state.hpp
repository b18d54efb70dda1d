// What the checker knows about the function that it is in.
#pragma once

#include "sema/bodies/code.hpp"
#include "sema/unit.hpp"

#include <unordered_set>

namespace lens::sema {

struct Abandoned {
  /// The index of the diagnostic that says why.
  u32 diagnostic;
};

/// Something whose set-up no jump may skip: a strong variable, a pool, a @try. Those in force form a chain.
struct Guard {
  const Guard* outer = nullptr;
  SourceRange range;
};

struct NamedLabel : Label {
  bool isDefined = false;
  const Guard* guard = nullptr;
};

struct PendingGoto {
  Name name;
  SourceRange range;
  const Guard* guard = nullptr;
};

struct SwitchState {
  TypeRef type = nullptr;
  const Guard* guard = nullptr;
  std::vector<Case> cases;
  const Label* defaultLabel = nullptr;
  std::optional<Abandoned> unknownCase;
};

/// Where break, continue, case and a bare @throw lead.
struct JumpContext {
  bool canBreak = false;
  bool canContinue = false;
  SwitchState* enclosingSwitch = nullptr;
  const BoundExpr* caught = nullptr;
};

/// Is the unit's current body, and opens a scope, for as long as it lives.
struct BodyState {
  BodyState(Unit& checking, Function& checked);
  ~BodyState();
  BodyState(const BodyState&) = delete;
  BodyState& operator=(const BodyState&) = delete;

  void addGuard(SourceRange range) { guard = unit.arena.make<Guard>(guard, range); }

  Unit& unit;
  Function& function;
  /// The body that this block is written in.
  BodyState* outer;
  /// The outermost function, which names its blocks and static locals.
  BodyState* outermost;
  /// These three are a block's too, when it is written in a method.
  const Implementation* within = nullptr;
  const Method* method = nullptr;
  Variable* self = nullptr;
  /// Null until the first return of a block that infers it.
  TypeRef result = nullptr;
  bool infersResult = false;
  bool callsSuper = false;
  u32 blockCount = 0;

  JumpContext jumps;
  const Guard* guard = nullptr;
  std::unordered_map<Name, NamedLabel*> labels;
  std::vector<PendingGoto> gotos;
  /// How many there have been of each name.
  std::unordered_map<Name, u32> staticLocals;
  std::unordered_set<const Variable*> captured;
};

/// A scope for names and guards.
class LocalScope {
public:
  explicit LocalScope(Unit& unit) : unit_(unit), guard_(unit.code->body->guard) { unit.pushScope(); }
  ~LocalScope() {
    unit_.popScope();
    unit_.code->body->guard = guard_;
  }
  LocalScope(const LocalScope&) = delete;
  LocalScope& operator=(const LocalScope&) = delete;

private:
  Unit& unit_;
  const Guard* guard_;
};

} // namespace lens::sema
