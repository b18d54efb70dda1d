#pragma once

#include "sema/types.hpp"
#include "support/limits.hpp"

namespace lens::sema {

/// The largest array, struct or instance.
constexpr u64 largestTypeSize = 0x7fffffff;

/// Places fields one after another, as Apple's ABIs do for a struct, a union and the ivars of a class.
struct FieldLayout {
  /// Sets the field's offset.
  void place(Field& field);
  /// Without padding at the end.
  u64 dataSize() const { return alignUp(bits, 8) / 8; }

  bool isUnion = false;
  bool isPacked = false;
  /// From #pragma pack; 0 for none.
  u32 largestAlignment = 0;
  /// The end of the last field.
  u64 bits = 0;
  u32 alignment = 1;

private:
  void placeBitField(Field& field);
  u32 limited(u32 fieldAlignment) const;
};

} // namespace lens::sema
