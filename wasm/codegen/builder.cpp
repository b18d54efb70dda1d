#include "codegen/builder.hpp"

namespace lens::codegen {
namespace {

bool jumps(Op op) { return (op >= Op::jump && op <= Op::jumpIfNotLessImmediate) || op == Op::enterTry; }
bool hasComparand(Op op) { return op >= Op::jumpIfEqualImmediate && op <= Op::jumpIfNotLessImmediate; }

} // namespace

Builder::Builder(Module& owner, Name name, SourceRange range, u32 parameterCount)
    : module(owner), code{.name = name, .range = range, .parameterCount = static_cast<u16>(parameterCount)},
      pinnedTop(parameterCount), pinnedCount_(parameterCount) {}

Register Builder::pin() {
  if (pinnedTop + 1 >= scratchMark) throw TooLarge();
  pinnedCount_ = std::max(pinnedCount_, pinnedTop + 1);
  return static_cast<Register>(pinnedTop++);
}

Register Builder::pinFresh() {
  pinnedTop = pinnedCount_;
  return pin();
}

Register Builder::scratch() {
  if (scratchTop + 1 >= scratchMark) throw TooLarge();
  scratchCount_ = std::max(scratchCount_, scratchTop + 1);
  return static_cast<Register>(scratchMark | scratchTop++);
}

i32 Builder::allocateFrame(u64 size, u32 alignment) {
  constexpr u64 largestFrame = 1U << 30;
  const u64 depth = alignUp(code.frameBytes + std::max<u64>(size, 1), std::max(alignment, 1U));
  if (depth > largestFrame) throw TooLarge();
  code.frameBytes = static_cast<u32>(depth);
  return -static_cast<i32>(depth);
}

void Builder::emit(Op op, Register a, Register b, Register c, i32 imm) {
  if (code.instructions.size() >= module.instructionsLeft) throw TooLarge();
  code.instructions.push_back({op, a, b, c, imm});
}

void Builder::insert(u32 at, Instruction instruction) {
  code.instructions.insert(code.instructions.begin() + at, instruction);
  for (auto label = placed_.rbegin(); label != placed_.rend() && labels_[std::to_underlying(*label)] > at; ++label)
    labels_[std::to_underlying(*label)]++;
  for (auto each = code.variables.rbegin(); each != code.variables.rend() && each->firstInstruction > at; ++each) {
    each->firstInstruction++;
    each->endInstruction += each->endInstruction == 0 ? 0 : 1;
  }
}

Label Builder::newLabel() {
  labels_.push_back(unplaced);
  return static_cast<Label>(labels_.size() - 1);
}

void Builder::place(Label label) {
  labels_[std::to_underlying(label)] = position();
  placed_.push_back(label);
}

bool Builder::isPlaced(Label label) const { return labels_[std::to_underlying(label)] != unplaced; }

void Builder::jump(Label label, Op op, Register a, Register b) { emit(op, a, b, 0, static_cast<i32>(label)); }

void Builder::jumpComparing(Label label, Op op, Register a, i32 comparand) {
  jump(label, op, a);
  code.instructions.back().setNumber(comparand);
}

i32 Builder::constant(Symbol symbol, i64 offset) {
  const auto index = static_cast<u32>(code.constants.size());
  code.constants.push_back(static_cast<u64>(offset));
  code.relocations.push_back({index, symbol});
  return static_cast<i32>(index);
}

void Builder::move(Register to, Register from) {
  if (to != from) emit(Op::move, to, from);
}

void Builder::loadInteger(Register to, i64 value) {
  if (std::in_range<i32>(value)) return emit(Op::loadInteger, to, 0, 0, static_cast<i32>(value));
  emit(Op::loadConstant, to, 0, 0, static_cast<i32>(code.constants.size()));
  code.constants.push_back(static_cast<u64>(value));
}

void Builder::loadSymbol(Register to, Symbol symbol, i64 offset) {
  emit(Op::loadConstant, to, 0, 0, constant(symbol, offset));
}

Register Builder::integer(i64 value) {
  const Register result = scratch();
  loadInteger(result, value);
  return result;
}

Register Builder::frameAddress(i32 offset) {
  const Register result = scratch();
  emit(Op::frameAddress, result, 0, 0, offset);
  return result;
}

Register Builder::callSystem(std::string_view name, std::initializer_list<Register> arguments) {
  const Register result = scratch();
  const ScratchScope scope(*this);
  for (const Register argument : arguments) move(scratch(), argument);
  emit(Op::call, result, result + 1, static_cast<Register>(arguments.size()),
       constant(module.systemSymbol(SymbolKind::function, name)));
  return result;
}

Register Builder::send(Register receiver, std::string_view selector, std::initializer_list<Register> arguments) {
  const Register result = scratch();
  const ScratchScope scope(*this);
  move(scratch(), receiver);
  scratch();
  for (const Register argument : arguments) move(scratch(), argument);
  emit(Op::send, result, result + 1, static_cast<Register>(arguments.size() + 2),
       constant(module.symbol(SymbolKind::selector, selector)));
  return result;
}

void Builder::trap(Trap trap) {
  code.instructions.push_back({.op = Op::trap, .imm = static_cast<i32>(code.traps.size())});
  code.traps.push_back(std::move(trap));
}

void Builder::finish() {
  code.frameBytes = static_cast<u32>(alignUp(code.frameBytes, 16));
  const auto renumber = [this](u32 field) {
    return static_cast<Register>((field & scratchMark) != 0 ? field - scratchMark + pinnedCount_ : field);
  };
  for (Instruction& instruction : code.instructions) {
    instruction.a = renumber(instruction.a);
    if (!hasComparand(instruction.op)) {
      instruction.b = renumber(instruction.b);
      instruction.c = renumber(instruction.c);
    }
    if (instruction.op == Op::frameAddress) instruction.imm += static_cast<i32>(code.frameBytes);
    if (instruction.op == Op::callIndirect) instruction.imm = renumber(static_cast<u32>(instruction.imm));
    if (jumps(instruction.op)) instruction.imm = static_cast<i32>(labels_[static_cast<u32>(instruction.imm)]);
  }
  code.registerCount = static_cast<u16>(std::max(pinnedCount_ + scratchCount_, 1U));
  for (DebugVariable& variable : code.variables)
    if (variable.place == DebugVariable::Place::inFrame) variable.slot += code.frameBytes;
  module.instructionsLeft -= std::min<u64>(module.instructionsLeft, code.instructions.size());
  module.object.functions.push_back(std::move(code));
}

} // namespace lens::codegen
