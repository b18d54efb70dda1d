// Globals and statics, as bytes and relocations.
#include "codegen/block_layout.hpp"

namespace lens::codegen {
namespace {

using sema::Expr;

void writeBytes(DataDefinition& data, u32 offset, u64 bits, u64 size) {
  if (data.bytes.size() < offset + size) data.bytes.resize(offset + size);
  std::memcpy(&data.bytes[offset], &bits, size);
}

void writeBitField(DataDefinition& data, u32 offset, const sema::Field& field, u64 bits) {
  for (u32 i = 0; i < field.bitWidth; i++) {
    const u32 bit = field.firstBit + i;
    const u32 at = offset + bit / 8;
    const u64 old = at < data.bytes.size() ? static_cast<u8>(data.bytes[at]) : 0;
    writeBytes(data, at, (old & ~(1U << bit % 8)) | (bits >> i & 1) << bit % 8, 1);
  }
}

void writeAddress(DataDefinition& data, u32 offset, Symbol symbol, i64 addend) {
  writeBytes(data, offset, static_cast<u64>(addend), sizeof(Address));
  data.relocations.push_back({offset, symbol});
}

void writeConstant(Module& module, DataDefinition& data, const sema::InitializerItem& item) {
  const Expr& value = *item.value;
  const u64 size = std::min<u64>(sema::sizeOf(item.type), sizeof(u64));
  if (const auto* integer = value.tryAs<sema::IntegerExpr>()) {
    const auto bits = static_cast<u64>(integer->value);
    item.bitField ? writeBitField(data, item.offset, *item.bitField, bits) : writeBytes(data, item.offset, bits, size);
  } else if (const auto* real = value.tryAs<sema::RealExpr>()) {
    const u64 bits = size == 4 ? std::bit_cast<u32>(static_cast<float>(real->value)) : std::bit_cast<u64>(real->value);
    writeBytes(data, item.offset, bits, size);
  } else if (const auto* symbol = value.tryAs<sema::SymbolExpr>()) {
    writeAddress(data, item.offset, symbol->symbol, symbol->offset);
  } else if (const auto* block = value.tryAs<sema::BlockExpr>()) {
    writeAddress(data, item.offset, generateGlobalBlock(module, *block->function), 0);
  } else if (const auto* conversion = value.tryAs<sema::ConvertExpr>()) {
    writeConstant(module, data, {item.offset, item.type, nullptr, conversion->operand});
  } else {
    for (sema::InitializerItem part : value.as<sema::InitializerExpr>().items) {
      part.offset += item.offset;
      writeConstant(module, data, part);
    }
  }
}

Reference referenceOf(TypeRef type) {
  while (type->is(TypeKind::array)) type = type->inner;
  if (!type->isRetainable()) return Reference::none;
  if (type->ownership == Ownership::strong) return Reference::strong;
  return type->ownership == Ownership::weak ? Reference::weak : Reference::unretained;
}

} // namespace

void appendWord(DataDefinition& data, u64 value) {
  writeBytes(data, data.size, value, sizeof value);
  data.size += sizeof value;
}

void appendAddress(DataDefinition& data, Symbol symbol) {
  data.relocations.push_back({data.size, symbol});
  appendWord(data, 0);
}

DebugVariable describeVariable(const Module& module, const sema::Variable& variable) {
  NameTable& names = module.unit.names;
  return {.name = variable.name,
          .typeName = names.intern(sema::spell(variable.type)),
          .encoding = names.intern(sema::encodeWithNames(variable.type)),
          .size = static_cast<u32>(sema::sizeOf(variable.type)),
          .reference = referenceOf(variable.type),
          .place = DebugVariable::Place::global,
          .range = variable.range};
}

void generateGlobal(Module& module, const sema::Variable& variable) {
  TypeRef element = variable.type;
  while (element->is(TypeKind::array)) element = element->inner;
  DataDefinition data{.name = variable.symbol,
                      .isExported = variable.isExported,
                      .isReadOnly = element->isConst(),
                      .size = std::max(static_cast<u32>(sema::sizeOf(variable.type)), 1U),
                      .alignment = variable.alignment()};
  if (variable.name) data.variable = describeVariable(module, variable);
  if (variable.initializer) writeConstant(module, data, {0, variable.type, nullptr, variable.initializer});
  module.object.data.push_back(std::move(data));
}

} // namespace lens::codegen
