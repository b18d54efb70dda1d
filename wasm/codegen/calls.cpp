// Calls and message sends.
#include "codegen/block_layout.hpp"
#include "codegen/emitter.hpp"

namespace lens::codegen {

std::vector<Emitter::Writeback> Emitter::emitArguments(sema::List<const Expr*> arguments) {
  std::vector<Writeback> writebacks;
  for (const Expr* argument : arguments) {
    const Register slot = builder_.scratch();
    const ScratchScope scope(builder_);
    if (const auto* writeback = argument->tryAs<sema::WritebackExpr>()) {
      const Register current = builder_.scratch();
      loadBits(builder_, current, locate(*writeback->target));
      writebacks.push_back({writeback->target, builder_.allocateFrame(sizeof(Address), alignof(Address))});
      builder_.emit(Op::frameAddress, slot, 0, 0, writebacks.back().offset);
      builder_.emit(Op::store64, current, slot);
    } else if (isAggregate(argument->type)) {
      const i32 copy = copyToFrame(*argument);
      builder_.emit(Op::frameAddress, slot, 0, 0, copy);
    } else {
      emit(*argument, slot);
    }
  }
  return writebacks;
}

void Emitter::finishCall(const Expr& call, Instruction instruction, bool returnsRetained,
                         std::span<const Writeback> writebacks) {
  const Register result = instruction.a;
  const bool isStruct = isAggregate(call.type);
  const i32 buffer = isStruct ? builder_.allocateFrame(sema::sizeOf(call.type), sema::alignOf(call.type)) : 0;
  if (isStruct) {
    builder_.emit(Op::frameAddress, result, 0, 0, buffer);
    zero(builder_, Location::inMemory(call.type, result));
  }
  builder_.emit(instruction.op, result, instruction.b, instruction.c, instruction.imm);
  if (isManaged(call.type) && !returnsRetained) builder_.emit(Op::claimResult, result);
  if (isStruct) {
    builder_.emit(Op::frameAddress, result, 0, 0, buffer);
    destroyLater(call.type, buffer, false);
  }
  for (const Writeback& writeback : writebacks) {
    const ScratchScope scope(builder_);
    const Register written = builder_.frameAddress(writeback.offset);
    builder_.emit(Op::load64, written, written);
    const Location target = locate(*writeback.target);
    if (consumesValue(target)) builder_.emit(Op::retain, written);
    assignScalar(builder_, target, written);
  }
}

void Emitter::emitCall(const sema::CallExpr& call, Register to) {
  const auto* direct = call.callee->tryAs<sema::SymbolExpr>();
  const bool isBlock = call.callee->type->is(TypeKind::block);
  const Register function = builder_.scratch();
  if (!direct && !isBlock) emit(*call.callee, function);
  const auto first = static_cast<Register>(function + 1);
  if (isBlock) emit(*call.callee, builder_.scratch());
  const std::vector<Writeback> writebacks = emitArguments(call.arguments);
  if (isBlock) builder_.emit(Op::load64, function, first, 0, blockInvokeOffset);

  const auto count = static_cast<Register>(call.arguments.size() + (isBlock ? 1 : 0));
  const Instruction instruction =
      direct && !isBlock ? Instruction{Op::call, to, first, count, builder_.constant(direct->symbol, direct->offset)}
                         : Instruction{Op::callIndirect, to, first, count, function};
  finishCall(call, instruction, call.returnsRetained, writebacks);
}

void Emitter::emitMessage(const sema::MessageExpr& message, Register to) {
  const Register receiver = builder_.scratch();
  emit(*message.receiver, receiver, message.consumesReceiver && !message.replacesSelf ? Want::owned : Want::borrowed);
  const Register selectorSlot = builder_.scratch();
  const std::vector<Writeback> writebacks = emitArguments(message.arguments);
  const sema::PlaceExpr* self = message.replacesSelf ? message.receiver->as<sema::LoadExpr>().place : nullptr;
  if (self) zero(builder_, locate(*self));

  const Symbol selector{SymbolKind::selector, false, message.selector, message.range.begin};
  Instruction instruction{Op::send, to, receiver, static_cast<Register>(message.arguments.size() + 2)};
  if (message.directSymbol) {
    builder_.loadSymbol(selectorSlot, selector);
    instruction.op = Op::call;
    instruction.imm = builder_.constant({SymbolKind::function, false, message.directSymbol, message.range.begin});
  } else {
    instruction.imm = builder_.constant(selector);
    if (message.superOf) {
      builder_.loadSymbol(selectorSlot, message.superOf->symbol);
      instruction.op = Op::sendSuper;
      if (function_.exposesFrame) {
        // The objc_super structure that a device would pass.
        const Register structure = builder_.frameAddress(builder_.allocateFrame(2 * sizeof(Address), alignof(Address)));
        builder_.emit(Op::store64, receiver, structure);
        builder_.emit(Op::store64, selectorSlot, structure, 0, sizeof(Address));
      }
    }
  }
  finishCall(message, instruction, message.returnsRetained, writebacks);
  if (self) storeBits(builder_, locate(*self), to);
}

} // namespace lens::codegen
