// Scopes, temporaries, and the work that leaving them owes.
#include "codegen/emitter.hpp"

namespace lens::codegen {

void Emitter::openScope(const sema::CompoundStmt* labels) {
  scopes_.push_back({labels, cleanups_.size(), builder_.pinnedTop, openVariables_.size()});
}

void Emitter::closeScope() {
  const Scope scope = scopes_.back();
  scopes_.pop_back();
  unwindTo(scope.cleanupDepth);
  cleanups_.resize(scope.cleanupDepth);
  builder_.pinnedTop = scope.pinnedTop;
  for (const std::size_t index : std::span(openVariables_).subspan(scope.openVariableCount))
    builder_.code.variables[index].endInstruction = builder_.position();
  openVariables_.resize(scope.openVariableCount);
}

void Emitter::runCleanup(const Cleanup& cleanup) {
  const ScratchScope scope(builder_);
  const auto held = static_cast<Register>(cleanup.slot);
  switch (cleanup.kind) {
  case Cleanup::Kind::release: return builder_.emit(Op::release, held);
  case Cleanup::Kind::variable: return destroyVariable(*cleanup.variable);
  case Cleanup::Kind::frameValue:
    return destroyValue(builder_,
                        Location::inMemory(cleanup.type, builder_.frameAddress(static_cast<i32>(cleanup.slot))));
  case Cleanup::Kind::popPool: return builder_.emit(Op::popPool, held);
  case Cleanup::Kind::leaveTry: return builder_.emit(Op::leaveTry);
  case Cleanup::Kind::unlock: builder_.callSystem("objc_sync_exit", {held}); return;
  case Cleanup::Kind::expression: return fullExpression([&] { discard(*cleanup.expression); });
  case Cleanup::Kind::finally: {
    Finally& finally = *cleanup.finally;
    finally.exits.push_back(builder_.newLabel());
    builder_.loadInteger(finally.resume, static_cast<i64>(finally.exits.size()));
    builder_.jump(finally.entry);
    return builder_.place(finally.exits.back());
  }
  }
}

void Emitter::unwindTo(std::size_t depth) {
  for (std::size_t i = cleanups_.size(); i > depth; i--) runCleanup(Cleanup(cleanups_[i - 1]));
}

void Emitter::endTemporaries(std::size_t depth) {
  for (std::size_t i = cleanups_.size(); i > depth; i--) {
    if (cleanups_[i - 1].outlivesExpression) continue;
    runCleanup(Cleanup(cleanups_[i - 1]));
    cleanups_.erase(cleanups_.begin() + static_cast<std::ptrdiff_t>(i - 1));
  }
}

Register Emitter::pinTemporary() {
  if (!branchStart_) return builder_.pin();
  const Register temporary = builder_.pinFresh();
  builder_.insert(*branchStart_, {Op::loadInteger, temporary});
  return temporary;
}

void Emitter::destroyLater(TypeRef type, i32 offset, bool outlivesExpression) {
  if (!sema::ownsObjects(type)) return;
  if (branchStart_) {
    const Register address = builder_.pinFresh();
    builder_.insert(*branchStart_, {.op = Op::zeroBytes, .a = address, .imm = byteCount(type)});
    builder_.insert(*branchStart_, {.op = Op::frameAddress, .a = address, .imm = offset});
  }
  cleanups_.push_back({.kind = Cleanup::Kind::frameValue,
                       .slot = static_cast<u32>(offset),
                       .type = type,
                       .outlivesExpression = outlivesExpression});
}

} // namespace lens::codegen
