// __block variables.
#include "codegen/block_layout.hpp"

namespace lens::codegen {
namespace {

constexpr i32 forwardingOffset = 8;
constexpr i32 flagsOffset = 16;
constexpr i32 keepOffset = 24;
constexpr i32 destroyOffset = 32;
constexpr u64 hasHelpers = 1U << 25;

Location valueIn(Register box, TypeRef type) {
  return Location::inMemory(type, box, static_cast<i32>(boxValueOffset(type)));
}

void storeHelpers(Builder& builder, Register box, TypeRef type) {
  const Symbol keep = generateHelper(builder.module, "__Block_byref_object_copy_", [type](Builder& helper) {
    adoptCopy(helper, valueIn(0, type), valueIn(1, type));
    destroyValue(helper, valueIn(1, type));
  });
  const Symbol destroy = generateHelper(builder.module, "__Block_byref_object_dispose_",
                                        [type](Builder& helper) { destroyValue(helper, valueIn(0, type)); });
  const Register address = builder.scratch();
  builder.loadSymbol(address, keep);
  builder.emit(Op::store64, address, box, 0, keepOffset);
  builder.loadSymbol(address, destroy);
  builder.emit(Op::store64, address, box, 0, destroyOffset);
}

} // namespace

TypeRef slotTypeOf(const Module& module, const sema::Variable& variable) {
  return variable.isByref ? module.unit.builtin(sema::Builtin::unsignedLong) : variable.type;
}

u32 boxValueOffset(TypeRef type) {
  const u64 header = sema::ownsObjects(type) ? destroyOffset + sizeof(Address) : keepOffset;
  return static_cast<u32>(alignUp(header, sema::alignOf(type)));
}

void makeBox(Builder& builder, Register box, TypeRef type) {
  const ScratchScope scope(builder);
  const u64 size = alignUp(boxValueOffset(type) + sema::sizeOf(type), sizeof(Address));
  const bool owns = sema::ownsObjects(type);
  builder.emit(Op::frameAddress, box, 0, 0, builder.allocateFrame(size, 16));
  builder.emit(Op::zeroBytes, box, 0, 0, static_cast<i32>(size));
  builder.emit(Op::store64, box, box, 0, forwardingOffset);
  builder.emit(Op::store64, builder.integer(static_cast<i64>(size << 32 | (owns ? hasHelpers : 0))), box, 0,
               flagsOffset);
  if (owns) storeHelpers(builder, box, type);
}

Location locateInBox(Builder& builder, const Location& boxPointer, TypeRef type) {
  const Register box = builder.scratch();
  loadBits(builder, box, boxPointer);
  builder.emit(Op::load64, box, box, 0, forwardingOffset);
  return valueIn(box, type);
}

void disposeBox(Builder& builder, Register box, TypeRef type) {
  builder.callSystem("_Block_byref_release", {box});
  destroyValue(builder, valueIn(box, type));
}

} // namespace lens::codegen
