// Assembles one function: instructions, labels, constants, registers and the frame.
//
// A call destroys every register above its arguments. So there are two kinds: pinned registers, for variables and for
// temporaries that ARC will release, and scratch registers, which are stacked above all of those once their number
// is known.
#pragma once

#include "codegen/module.hpp"

namespace lens::codegen {

/// Thrown when a function needs more registers, frame or instructions than there are.
struct TooLarge {};

enum class Label : u32 {};

class Builder {
public:
  /// The parameters arrive in the first pinned registers.
  Builder(Module& owner, Name name, SourceRange range, u32 parameterCount);

  Register pin();
  /// A pinned register that no instruction so far has used.
  Register pinFresh();
  Register scratch();
  /// Bytes that nothing else in the frame uses. As on a device, later ones lie lower: the offset is from the top.
  i32 allocateFrame(u64 size, u32 alignment);

  u32 position() const { return static_cast<u32>(code.instructions.size()); }
  void emit(Op op, Register a = 0, Register b = 0, Register c = 0, i32 imm = 0);
  /// Puts an instruction at an earlier position, after any label there.
  void insert(u32 at, Instruction instruction);

  Label newLabel();
  void place(Label label);
  bool isPlaced(Label label) const;
  void jump(Label label, Op op = Op::jump, Register a = 0, Register b = 0);
  void jumpComparing(Label label, Op op, Register a, i32 comparand);

  i32 constant(Symbol symbol, i64 offset = 0);
  void move(Register to, Register from);
  void loadInteger(Register to, i64 value);
  void loadSymbol(Register to, Symbol symbol, i64 offset = 0);
  /// These two give a new scratch register.
  Register integer(i64 value);
  Register frameAddress(i32 offset);

  /// Calls an SDK function. The result is in the scratch register returned.
  Register callSystem(std::string_view name, std::initializer_list<Register> arguments);
  Register send(Register receiver, std::string_view selector, std::initializer_list<Register> arguments);
  void trap(Trap trap);

  /// Adds the function to the module.
  void finish();

  Module& module;
  FunctionCode code;
  u32 pinnedTop;
  u32 scratchTop = 0;

private:
  static constexpr u32 scratchMark = 0x8000;
  static constexpr u32 unplaced = ~0U;

  u32 pinnedCount_;
  u32 scratchCount_ = 0;
  std::vector<u32> labels_;
  /// In the order placed.
  std::vector<Label> placed_;
};

/// Frees the scratch registers taken during its life.
class ScratchScope {
public:
  explicit ScratchScope(Builder& builder) : builder_(builder), top_(builder.scratchTop) {}
  ~ScratchScope() { builder_.scratchTop = top_; }
  ScratchScope(const ScratchScope&) = delete;
  ScratchScope& operator=(const ScratchScope&) = delete;

private:
  Builder& builder_;
  u32 top_;
};

} // namespace lens::codegen
