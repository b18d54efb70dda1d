// for-in, @autoreleasepool, @synchronized, @try and @throw.
#include "codegen/emitter.hpp"

namespace lens::codegen {
namespace {

// NSFastEnumerationState is {state, itemsPtr, mutationsPtr, extra[5]}.
constexpr i32 stateBytes = 64;
constexpr i32 itemsOffset = 8;
constexpr i32 mutationsOffset = 16;
constexpr i32 batchSize = 16;
constexpr i32 pointerBytes = sizeof(Address);

SourceRange headOf(const Stmt& statement, const Stmt& body) { return {statement.range.begin, body.range.begin}; }

} // namespace

Register Emitter::holdForScope(const Expr& object) {
  const Register held = builder_.pin();
  fullExpression([&] { emit(object, held, Want::owned); });
  if (isManaged(object.type)) cleanups_.push_back({Cleanup::Kind::release, held});
  return held;
}

void Emitter::emitForIn(const sema::ForInStmt& loop) {
  const SourceRange head{loop.range.begin, loop.collection->range.end};
  step(head);
  openScope();
  const Register collection = holdForScope(*loop.collection);
  const Register state = builder_.pin();
  const Register count = builder_.pin();
  const Register index = builder_.pin();
  const Register mutations = builder_.pin();
  const i32 buffer = builder_.allocateFrame(u64{batchSize} * pointerBytes, pointerBytes);
  const Label top = builder_.newLabel();
  const Label unchanged = builder_.newLabel();
  const Label exhausted = builder_.newLabel();
  const Label done = builder_.newLabel();
  const auto fetch = [&] {
    const ScratchScope scope(builder_);
    builder_.move(count, builder_.send(collection, "countByEnumeratingWithState:objects:count:",
                                       {state, builder_.frameAddress(buffer), builder_.integer(batchSize)}));
    builder_.loadInteger(index, 0);
  };
  const auto loadMutations = [&](Register to) {
    builder_.emit(Op::load64, to, state, 0, mutationsOffset);
    builder_.emit(Op::load64, to, to);
  };

  builder_.emit(Op::frameAddress, state, 0, 0, builder_.allocateFrame(stateBytes, pointerBytes));
  builder_.emit(Op::zeroBytes, state, 0, 0, stateBytes);
  fetch();
  builder_.jump(exhausted, Op::jumpIfZero, count);
  loadMutations(mutations);

  builder_.place(top);
  const Register element = builder_.scratch();
  const Register items = builder_.scratch();
  const auto assignElement = [&] {
    fullExpression([&] {
      const Location target = locate(*loop.element);
      if (consumesValue(target)) builder_.emit(Op::retain, element);
      assignScalar(builder_, target, element);
    });
  };
  loadMutations(element);
  builder_.jump(unchanged, Op::jumpIfEqual, element, mutations);
  builder_.callSystem("objc_enumerationMutation", {collection});
  builder_.place(unchanged);
  builder_.emit(Op::load64, items, state, 0, itemsOffset);
  builder_.emit(Op::multiplyImmediate, element, index, 0, pointerBytes);
  builder_.emit(Op::add, element, element, items);
  builder_.emit(Op::load64, element, element);
  assignElement();
  emitLoopBody(*loop.body, builder_.newLabel(), done);

  loopStep(head);
  builder_.emit(Op::addImmediate, index, index, 0, 1);
  builder_.jump(top, Op::jumpIfLessUnsigned, index, count);
  fetch();
  builder_.jump(top, Op::jumpIfNonZero, count);
  builder_.place(exhausted);
  if (loop.clearsElement) {
    builder_.loadInteger(element, 0);
    assignElement();
  }
  builder_.place(done);
  closeScope();
}

void Emitter::emitAutoreleasePool(const sema::AutoreleasePoolStmt& statement) {
  openScope(statement.body);
  const Register token = builder_.pin();
  if (statement.range.begin != statement.body->range.begin) step(headOf(statement, *statement.body));
  builder_.emit(Op::pushPool, token);
  cleanups_.push_back({Cleanup::Kind::popPool, token});
  emitStatements(*statement.body);
  stepAtClosingBrace(statement.range);
  closeScope();
}

void Emitter::emitSynchronized(const sema::SynchronizedStmt& statement) {
  const Label onThrow = builder_.newLabel();
  const Label done = builder_.newLabel();
  step(headOf(statement, *statement.body));
  openScope();
  const Register lock = holdForScope(*statement.lock);
  const Register exception = builder_.pin();
  builder_.callSystem("objc_sync_enter", {lock});
  builder_.jump(onThrow, Op::enterTry, exception);
  const Cleanup unlock{Cleanup::Kind::unlock, lock};
  cleanups_.push_back(unlock);
  cleanups_.push_back({Cleanup::Kind::leaveTry});
  emitCompound(*statement.body);
  closeScope();
  builder_.jump(done);

  builder_.place(onThrow);
  runCleanup(unlock);
  builder_.emit(Op::throwObject, exception);
  builder_.place(done);
}

void Emitter::emitCatches(const sema::TryStmt& statement) {
  if (statement.catches.empty()) return emitCompound(*statement.body);
  const Register exception = builder_.pin();
  const Label onThrow = builder_.newLabel();
  const Label done = builder_.newLabel();
  openScope();
  builder_.jump(onThrow, Op::enterTry, exception);
  cleanups_.push_back({Cleanup::Kind::leaveTry});
  emitCompound(*statement.body);
  closeScope();
  builder_.jump(done);

  builder_.place(onThrow);
  for (const sema::CatchClause& clause : statement.catches) {
    const ScratchScope scope(builder_);
    const Label next = builder_.newLabel();
    if (clause.catches)
      builder_.jump(next, Op::jumpIfZero, builder_.send(exception, "isKindOfClass:", {value(*clause.catches)}));
    bound_.emplace_back(clause.exception, exception);
    emitCompound(*clause.body);
    bound_.pop_back();
    builder_.jump(done);
    builder_.place(next);
  }
  builder_.emit(Op::throwObject, exception);
  builder_.place(done);
}

void Emitter::emitTry(const sema::TryStmt& statement) {
  const ScopedValue pinned(builder_.pinnedTop, builder_.pinnedTop);
  if (!statement.finally) return emitCatches(statement);
  Finally finally{builder_.newLabel(), builder_.pin()};
  const Register exception = builder_.pin();
  const Label onThrow = builder_.newLabel();
  const Label done = builder_.newLabel();
  openScope();
  builder_.jump(onThrow, Op::enterTry, exception);
  cleanups_.push_back({.kind = Cleanup::Kind::finally, .finally = &finally});
  cleanups_.push_back({Cleanup::Kind::leaveTry});
  emitCatches(statement);
  closeScope();
  builder_.jump(done);

  builder_.place(onThrow);
  builder_.loadInteger(finally.resume, 0);
  builder_.place(finally.entry);
  // A value on its way to being returned may be in any register pinned so far.
  builder_.pinFresh();
  emitCompound(*statement.finally);
  for (std::size_t i = 0; i < finally.exits.size(); i++) {
    const ScratchScope scope(builder_);
    builder_.jump(finally.exits[i], Op::jumpIfEqual, finally.resume, builder_.integer(static_cast<i64>(i) + 1));
  }
  builder_.emit(Op::throwObject, exception);
  builder_.place(done);
}

void Emitter::emitThrow(const Expr& exception) {
  const Register thrown = builder_.scratch();
  fullExpression([&] { emit(exception, thrown, Want::owned); });
  if (isManaged(exception.type)) builder_.emit(Op::autorelease, thrown);
  builder_.emit(Op::throwObject, thrown);
}

} // namespace lens::codegen
