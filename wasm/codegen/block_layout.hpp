// Blocks and __block variables as data: Apple's layouts, and the helpers that move them to the heap.
#pragma once

#include "codegen/storage.hpp"

namespace lens::codegen {

// A block is {isa, flags, reserved, invoke, descriptor, captures...}.
constexpr i32 blockFlagsOffset = 8;
constexpr i32 blockInvokeOffset = 16;
constexpr i32 blockDescriptorOffset = 24;
constexpr u32 blockHeaderBytes = 32;

/// Generates the block's body, descriptor and helpers, the first time that it is asked for.
const BlockLayout& generateBlock(Module& module, const sema::Function& block);
/// A block that captures nothing is static data.
Symbol generateGlobalBlock(Module& module, const sema::Function& block);

/// What a variable's slot or capture holds: the value, or for a __block variable the address of its box.
TypeRef slotTypeOf(const Module& module, const sema::Variable& variable);

// A box is {isa, forwarding, flags, size, keep and destroy if the value owns objects, value}.
u32 boxValueOffset(TypeRef type);
/// Makes a box in the frame, with a zero value, and puts its address in `box`.
void makeBox(Builder& builder, Register box, TypeRef type);
Location locateInBox(Builder& builder, const Location& boxPointer, TypeRef type);
void disposeBox(Builder& builder, Register box, TypeRef type);

/// Generates `void helper(first, second)`, whose arguments are registers 0 and 1.
template <class Body> Symbol generateHelper(Module& module, std::string_view stem, Body body) {
  const Symbol symbol = module.symbol(SymbolKind::function, concat(stem, std::to_string(module.helperCount++)));
  Builder builder(module, symbol.name, {}, 2);
  body(builder);
  builder.emit(Op::returnVoid);
  builder.finish();
  return symbol;
}

} // namespace lens::codegen
