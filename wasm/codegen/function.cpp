// A function's entry and exit, and its steps.
#include "codegen/codegen_messages.hpp"
#include "codegen/emitter.hpp"

namespace lens::codegen {
namespace {

u32 parameterCountOf(const sema::Function& function) {
  const std::size_t hidden = function.isProbe ? function.captures.size() : std::size_t{function.isBlock};
  return static_cast<u32>(function.parameters.size() + hidden);
}

void generateStop(Module& module, const sema::Function& function, Trap trap) {
  Builder builder(module, function.symbol, function.range, 0);
  builder.code.isExported = function.isExported;
  builder.code.statements.push_back(trap.range);
  builder.code.instructions.push_back({Op::statement});
  builder.trap(std::move(trap));
  builder.finish();
}

} // namespace

void generateFunction(Module& module, const sema::Function& function) {
  if (!function.body)
    return generateStop(module, function,
                        {Trap::Kind::notCompiled,
                         Message(messages::bodyNotCompiled, {function.symbol}),
                         {function.firstError, function.firstError}});
  try {
    Emitter(module, function).generate();
  } catch (const TooLarge&) {
    // Spending the budget on each of many such functions would take long.
    module.instructionsLeft /= 2;
    generateStop(module, function,
                 {Trap::Kind::unsupported, Message(messages::functionTooLarge, {function.symbol}), function.range});
  }
}

Emitter::Emitter(Module& module, const sema::Function& function)
    : module_(module), function_(function), arc_(module.unit.arc),
      builder_(module, function.symbol, function.range, parameterCountOf(function)), homes_(function.localCount) {
  for (u32 i = 0; i < function.labelCount; i++) labels_.push_back({builder_.newLabel()});
}

void Emitter::generate() {
  builder_.code.isExported = function_.isExported;
  const auto argumentCount = static_cast<Register>(builder_.pinnedTop);
  openScope(function_.body);
  if (const sema::Variable* variadic = function_.variadicArguments) {
    allocate(*variadic);
    builder_.emit(Op::spillVarargs, static_cast<Register>(homeOf(*variadic).slot), argumentCount);
  }
  if (function_.method && function_.method->isDirect) enterDirectMethod(builder_, *function_.method);
  if (function_.superDealloc)
    cleanups_.push_back({.kind = Cleanup::Kind::expression, .expression = function_.superDealloc});
  receiveCaptures();
  Register argument = function_.isBlock ? 1 : 0;
  for (const sema::Variable* parameter : function_.parameters) receiveParameter(*parameter, argument++);

  emitStatements(*function_.body);
  stepAtClosingBrace(function_.body->range);
  closeScope();
  builder_.emit(Op::returnVoid);

  // A label is lost when it stood inside a statement that is not supported.
  for (const JumpTarget& target : labels_) {
    if (builder_.isPlaced(target.label)) continue;
    builder_.place(target.label);
    builder_.emit(Op::trap);
  }
  builder_.finish();
}

void Emitter::receiveCaptures() {
  if (function_.isBlock)
    for (const auto& [variable, offset] : module_.blocks.at(&function_).captures)
      captured_[variable] = {DebugVariable::Place::inBlock, offset};
  auto argument = static_cast<u32>(function_.parameters.size());
  for (const sema::Variable* variable : function_.captures) {
    if (function_.isProbe) captured_[variable] = {DebugVariable::Place::indirect, argument++};
    activate(*variable);
  }
}

void Emitter::receiveParameter(const sema::Variable& parameter, Register argument) {
  const ScratchScope scope(builder_);
  if (isAggregate(parameter.type)) {
    homes_[parameter.index] = {DebugVariable::Place::indirect, argument};
    return activate(parameter);
  }
  if (fitsRegister(parameter))
    homes_[parameter.index] = {DebugVariable::Place::inRegister, argument};
  else
    allocate(parameter);
  const Location location = locateVariable(parameter);
  // A plain retain, so a block argument stays on the stack.
  if (consumesValue(location) && !parameter.isConsumed) builder_.emit(Op::retain, argument);
  initializeScalar(builder_, location, argument);
  activate(parameter);
}

void Emitter::step(SourceRange range) {
  if (module_.isSystem) return;
  builder_.emit(Op::statement, 0, 0, 0, static_cast<i32>(builder_.code.statements.size()));
  builder_.code.statements.push_back(range);
}

void Emitter::loopStep(SourceRange range) { module_.isSystem ? builder_.emit(Op::poll) : step(range); }

void Emitter::stepAtClosingBrace(SourceRange range) {
  step({std::max(range.begin, SourceLoc{range.end.offset - 1}), range.end});
}

} // namespace lens::codegen
