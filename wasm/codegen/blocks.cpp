// Block literals.
#include "codegen/block_layout.hpp"
#include "codegen/emitter.hpp"
#include "support/sorting.hpp"

namespace lens::codegen {
namespace {

using Capture = BlockLayout::Capture;

constexpr u32 hasCopyAndDispose = 1U << 25;
constexpr u32 isGlobal = 1U << 28;
constexpr u32 hasSignature = 1U << 30;
constexpr u32 hasExtendedLayout = 1U << 31;

/// Without ARC, the heap copy of a block retains every object that it captured by value.
Location captureIn(const Module& module, Register block, const Capture& capture) {
  Location location =
      Location::inMemory(slotTypeOf(module, *capture.variable), block, static_cast<i32>(capture.offset));
  if (!module.unit.arc && location.type->isRetainable() && location.ownership == Ownership::none)
    location.ownership = Ownership::strong;
  return location;
}

bool needsHelpers(const Module& module, const Capture& capture) {
  const Location location = captureIn(module, 0, capture);
  return capture.variable->isByref || location.ownership == Ownership::strong || sema::ownsObjects(location.type);
}

/// clang's order: by alignment, and then strong objects, blocks, boxes, weak references and the rest.
i64 rankOf(const Module& module, const Capture& capture) {
  const Location location = captureIn(module, 0, capture);
  int kind = location.ownership == Ownership::weak ? 3 : 4;
  if (location.ownership == Ownership::strong) kind = location.type->is(TypeKind::block) ? 1 : 0;
  constexpr i64 kindCount = 5;
  return (capture.variable->isByref ? 2 : kind) - kindCount * sema::alignOf(location.type);
}

void layOut(const Module& module, const sema::Function& block, BlockLayout& layout) {
  for (const sema::Variable* variable : block.captures) layout.captures.push_back({variable});
  sortBy(layout.captures, [&](const Capture& each) { return rankOf(module, each); });
  layout.size = blockHeaderBytes;
  layout.flags = hasSignature | (layout.captures.empty() ? isGlobal : hasExtendedLayout);
  for (Capture& capture : layout.captures) {
    TypeRef type = slotTypeOf(module, *capture.variable);
    capture.offset = static_cast<u32>(alignUp(layout.size, sema::alignOf(type)));
    layout.size = capture.offset + static_cast<u32>(sema::sizeOf(type));
    if (needsHelpers(module, capture)) layout.flags |= hasCopyAndDispose;
  }
}

/// Calls a function of the blocks runtime on a captured box.
Register callOnBox(Builder& builder, std::string_view function, const Location& pointer) {
  const Register box = builder.scratch();
  loadBits(builder, box, pointer);
  return builder.callSystem(function, {box});
}

void appendHelpers(Module& module, const BlockLayout& layout, DataDefinition& descriptor) {
  appendAddress(descriptor, generateHelper(module, "__copy_helper_block_", [&](Builder& builder) {
                  for (const Capture& capture : layout.captures) {
                    const ScratchScope scope(builder);
                    const Location copy = captureIn(module, 0, capture);
                    if (capture.variable->isByref)
                      storeBits(builder, copy, callOnBox(builder, "_Block_byref_copy", copy));
                    else
                      adoptCopy(builder, copy, captureIn(module, 1, capture));
                  }
                }));
  appendAddress(descriptor, generateHelper(module, "__destroy_helper_block_", [&](Builder& builder) {
                  for (auto capture = layout.captures.rbegin(); capture != layout.captures.rend(); ++capture) {
                    const ScratchScope scope(builder);
                    const Location held = captureIn(module, 0, *capture);
                    if (capture->variable->isByref)
                      callOnBox(builder, "_Block_byref_release", held);
                    else
                      destroyValue(builder, held);
                  }
                }));
}

DataDefinition startData(Symbol symbol) { return {.name = symbol.name, .alignment = alignof(Address)}; }

} // namespace

const BlockLayout& generateBlock(Module& module, const sema::Function& block) {
  const auto [entry, isNew] = module.blocks.try_emplace(&block);
  BlockLayout& layout = entry->second;
  if (!isNew) return layout;
  layOut(module, block, layout);
  layout.descriptor = module.symbol(SymbolKind::data, concat(block.symbol.text(), ".descriptor"));
  DataDefinition descriptor = startData(layout.descriptor);
  appendWord(descriptor, 0);
  appendWord(descriptor, layout.size);
  if ((layout.flags & hasCopyAndDispose) != 0) appendHelpers(module, layout, descriptor);
  appendAddress(descriptor, module.symbol(SymbolKind::cString, sema::encodeBlockSignature(block.type)));
  appendWord(descriptor, 0);
  module.object.data.push_back(std::move(descriptor));
  generateFunction(module, block);
  return layout;
}

Symbol generateGlobalBlock(Module& module, const sema::Function& block) {
  const Symbol symbol = module.symbol(SymbolKind::data, concat(block.symbol.text(), ".literal"));
  if (module.blocks.contains(&block)) return symbol;
  const BlockLayout& layout = generateBlock(module, block);
  DataDefinition literal = startData(symbol);
  appendAddress(literal, module.systemSymbol(SymbolKind::classObject, "__NSGlobalBlock__"));
  appendWord(literal, layout.flags);
  appendAddress(literal, {SymbolKind::function, false, block.symbol});
  appendAddress(literal, layout.descriptor);
  module.object.data.push_back(std::move(literal));
  return symbol;
}

void Emitter::emitBlock(const sema::BlockExpr& block, Register to) {
  const sema::Function& body = *block.function;
  if (body.captures.empty()) return builder_.loadSymbol(to, generateGlobalBlock(module_, body));
  const BlockLayout& layout = generateBlock(module_, body);
  const i32 offset = builder_.allocateFrame(layout.size, 16);
  const Register literal = builder_.frameAddress(offset);
  const Register field = builder_.scratch();
  const auto storeAddress = [&](i32 at, Symbol symbol) {
    builder_.loadSymbol(field, symbol);
    builder_.emit(Op::store64, field, literal, 0, at);
  };
  storeAddress(0, module_.systemSymbol(SymbolKind::classObject, "__NSStackBlock__"));
  builder_.emit(Op::store64, builder_.integer(layout.flags), literal, 0, blockFlagsOffset);
  storeAddress(blockInvokeOffset, {SymbolKind::function, false, body.symbol});
  storeAddress(blockDescriptorOffset, layout.descriptor);
  for (const Capture& capture : layout.captures) {
    const ScratchScope scope(builder_);
    const Location source = locateHome(*capture.variable);
    const auto at = static_cast<i32>(capture.offset);
    copyValue(builder_, Location::inMemory(source.type, literal, at), source);
    destroyLater(source.type, offset + at, true);
  }
  builder_.move(to, literal);
}

} // namespace lens::codegen
