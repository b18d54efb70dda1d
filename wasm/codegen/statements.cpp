// C's statements.
#include "codegen/emitter.hpp"

namespace lens::codegen {
namespace {

using Kind = sema::StmtKind;

/// clang returns a method's own self without retaining and autoreleasing it.
bool isBorrowedSelf(const sema::Function& function, const Expr& expr) {
  if (const auto* conversion = expr.tryAs<sema::ConvertExpr>()) return isBorrowedSelf(function, *conversion->operand);
  const auto* load = expr.tryAs<sema::LoadExpr>();
  const sema::Variable* variable = load ? load->place->variable : nullptr;
  return variable && variable->isBorrowed && !function.parameters.empty() && variable == function.parameters.front();
}

} // namespace

void Emitter::emit(const Stmt& statement) {
  const ScratchScope scope(builder_);
  switch (statement.kind) {
  case Kind::compound: return emitCompound(statement.as<sema::CompoundStmt>());
  case Kind::expression:
    step(statement.range);
    return fullExpression([&] { discard(*statement.as<sema::ExpressionStmt>().expr); });
  case Kind::declare: return declare(statement.as<sema::DeclareStmt>());
  case Kind::ifElse: return emitIf(statement.as<sema::IfStmt>());
  case Kind::loop: return emitLoop(statement.as<sema::LoopStmt>());
  case Kind::forIn: return emitForIn(statement.as<sema::ForInStmt>());
  case Kind::switchOn: return emitSwitch(statement.as<sema::SwitchStmt>());
  case Kind::label: {
    JumpTarget& target = labels_[statement.as<sema::LabelStmt>().label->position];
    target.cleanupDepth = cleanups_.size();
    return builder_.place(target.label);
  }
  case Kind::jump: return emitJump(statement.as<sema::JumpStmt>());
  case Kind::autoreleasePool: return emitAutoreleasePool(statement.as<sema::AutoreleasePoolStmt>());
  case Kind::synchronized: return emitSynchronized(statement.as<sema::SynchronizedStmt>());
  case Kind::tryCatch: return emitTry(statement.as<sema::TryStmt>());
  case Kind::unsupported: {
    const Diagnostic& cause = module_.unit.diagnostics.all()[statement.as<sema::UnsupportedStmt>().diagnostic];
    step(statement.range);
    return builder_.trap({Trap::Kind::unsupported, cause.message, cause.range});
  }
  }
}

void Emitter::emitStatements(const sema::CompoundStmt& compound) {
  for (const Stmt* statement : compound.statements) emit(*statement);
}

void Emitter::emitCompound(const sema::CompoundStmt& compound) {
  openScope(&compound);
  emitStatements(compound);
  if (cleanups_.size() > scopes_.back().cleanupDepth) stepAtClosingBrace(compound.range);
  closeScope();
}

void Emitter::emitIf(const sema::IfStmt& statement) {
  const Label otherwise = builder_.newLabel();
  step(statement.testRange);
  branchOnFullExpression(*statement.condition, false, otherwise);
  emit(*statement.whenTrue);
  if (!statement.whenFalse) return builder_.place(otherwise);
  const Label done = builder_.newLabel();
  builder_.jump(done);
  builder_.place(otherwise);
  emit(*statement.whenFalse);
  builder_.place(done);
}

void Emitter::emitLoopBody(const Stmt& body, Label next, Label done) {
  const ScopedValue breaking(break_, {done, cleanups_.size()});
  const ScopedValue continuing(continue_, {next, cleanups_.size()});
  emit(body);
  builder_.place(next);
}

// The test is at the bottom, so a turn of the loop takes one jump. Advancing and testing are one step.
void Emitter::emitLoop(const sema::LoopStmt& loop) {
  const Label top = builder_.newLabel();
  const Label test = builder_.newLabel();
  const Label done = builder_.newLabel();
  if (!loop.isDoWhile) {
    step(loop.testRange);
    builder_.jump(test);
  }
  builder_.place(top);
  emitLoopBody(*loop.body, builder_.newLabel(), done);
  loopStep(loop.advance ? loop.advance->range : loop.testRange);
  if (loop.advance) {
    openScope();
    discard(*loop.advance);
    closeScope();
  }
  builder_.place(test);
  if (loop.condition)
    branchOnFullExpression(*loop.condition, true, top);
  else
    builder_.jump(top);
  builder_.place(done);
}

void Emitter::emitSwitch(const sema::SwitchStmt& statement) {
  const Register chosen = builder_.scratch();
  const Label done = builder_.newLabel();
  step(statement.testRange);
  fullExpression([&] { emit(*statement.value, chosen); });
  for (const sema::Case& each : statement.cases) {
    const ScratchScope scope(builder_);
    const Label target = labels_[each.label->position].label;
    const Register first = builder_.integer(each.first);
    if (each.first == each.last) {
      builder_.jump(target, Op::jumpIfEqual, chosen, first);
      continue;
    }
    builder_.emit(Op::subtract, first, chosen, first);
    const auto span = static_cast<i64>(static_cast<u64>(each.last) - static_cast<u64>(each.first));
    builder_.jump(target, Op::jumpIfLessOrEqualUnsigned, first, builder_.integer(span));
  }
  builder_.jump(statement.defaultLabel ? labels_[statement.defaultLabel->position].label : done);
  const ScopedValue breaking(break_, {done, cleanups_.size()});
  emit(*statement.body);
  builder_.place(done);
}

void Emitter::emitJump(const sema::JumpStmt& jump) {
  using Jump = sema::JumpStmt::Jump;
  if (jump.jump == Jump::goTo) {
    loopStep(jump.range);
    return emitGoto(*jump.label);
  }
  step(jump.range);
  if (jump.jump == Jump::returnFrom) return emitReturn(jump.value);
  if (jump.jump == Jump::throwObject) return emitThrow(*jump.value);
  const JumpTarget target = jump.jump == Jump::breakOut ? break_ : continue_;
  unwindTo(target.cleanupDepth);
  builder_.jump(target.label);
}

void Emitter::emitGoto(const sema::Label& label) {
  const JumpTarget target = labels_[label.position];
  std::size_t depth = cleanups_.size();
  if (builder_.isPlaced(target.label)) {
    depth = target.cleanupDepth;
  } else {
    // A jump ahead leaves every scope that does not hold the label.
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
      if (scope->labels && label.position >= scope->labels->firstLabel && label.position < scope->labels->endLabel)
        break;
      depth = scope->cleanupDepth;
    }
  }
  unwindTo(depth);
  builder_.jump(target.label);
}

void Emitter::emitReturn(const Expr* result) {
  TypeRef type = function_.type->inner;
  Instruction leave{Op::returnVoid};
  openScope();
  if (result && type->is(TypeKind::voidType)) {
    discard(*result);
  } else if (result && isAggregate(type)) {
    leave = {.op = Op::returnStruct, .a = builder_.pin(), .imm = byteCount(type)};
    const i32 copy = copyToFrame(*result);
    builder_.emit(Op::frameAddress, leave.a, 0, 0, copy);
  } else if (result) {
    const bool isOwned = isManaged(type) && (function_.returnsRetained || !isBorrowedSelf(function_, *result));
    const Want want = isOwned ? Want::owned : Want::borrowed;
    leave.op = isOwned && !function_.returnsRetained ? Op::returnOwned : Op::returnValue;
    // Clean-ups may change a variable, and a @finally body uses the scratch registers.
    if (cleanups_.empty())
      leave.a = value(*result, want);
    else
      emit(*result, leave.a = builder_.pin(), want);
  }
  closeScope();
  unwindTo(0);
  builder_.emit(leave.op, leave.a, 0, 0, leave.imm);
}

} // namespace lens::codegen
