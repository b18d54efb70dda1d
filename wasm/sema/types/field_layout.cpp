#include "sema/types/field_layout.hpp"

namespace lens::sema {

u32 FieldLayout::limited(u32 fieldAlignment) const {
  return largestAlignment == 0 ? fieldAlignment : std::min(fieldAlignment, largestAlignment);
}

void FieldLayout::place(Field& field) {
  if (field.isBitField) {
    placeBitField(field);
    return;
  }
  const u32 natural = isPacked || field.isPacked ? 1 : alignOf(field.type);
  const u32 fieldAlignment = limited(std::max<u32>(natural, field.alignment));
  const u64 offset = isUnion ? 0 : alignUp(dataSize(), fieldAlignment);
  field.offset = static_cast<u32>(offset);
  bits = std::max(bits, (offset + sizeOf(field.type)) * 8);
  alignment = std::max(alignment, fieldAlignment);
}

void FieldLayout::placeBitField(Field& field) {
  const bool isTight = isPacked || field.isPacked;
  const u64 natural = u64{std::max<u32>(alignOf(field.type), field.alignment)} * 8;
  u64 start = isUnion ? 0 : bits;
  // A field that would straddle a unit of its type starts the next one, unless it is packed in any way.
  const bool straddles = (start % natural) + field.bitWidth > sizeOf(field.type) * 8;
  if (field.bitWidth == 0 || (straddles && !isTight && largestAlignment == 0))
    start = alignUp(start, natural);
  else if (field.alignment != 0 && limited(field.alignment) == field.alignment)
    start = alignUp(start, u64{field.alignment} * 8);
  field.offset = static_cast<u32>(start / 8);
  field.firstBit = static_cast<u8>(start % 8);
  bits = std::max(bits, start + field.bitWidth);
  if (!field.name) return;
  const u32 wanted =
      isTight && largestAlignment == 0 ? std::max<u32>(field.alignment, 1) : static_cast<u32>(natural / 8);
  alignment = std::max(alignment, limited(wanted));
}

} // namespace lens::sema
