// Reading, writing, copying and destroying values where they are stored, with the retains that ARC owes them.
#pragma once

#include "codegen/builder.hpp"

namespace lens::codegen {

/// A register, or memory at an offset from the address in one.
struct Location {
  static Location inRegister(TypeRef type, Register which) { return {type, type->ownership, true, which}; }
  static Location inMemory(TypeRef type, Register address, i32 offset = 0, const sema::Field* bitField = nullptr) {
    return {type, type->ownership, false, address, offset, bitField};
  }

  TypeRef type = nullptr;
  Ownership ownership = Ownership::none;
  bool isRegister = false;
  Register base = 0;
  i32 offset = 0;
  const sema::Field* bitField = nullptr;
  /// For a whole 8-byte ivar, the constant that leads to its offset; `base` is then the object.
  std::optional<i32> ivar;
};

inline bool isAggregate(TypeRef type) { return type->is(TypeKind::record) || type->is(TypeKind::array); }
inline i32 byteCount(TypeRef type) { return static_cast<i32>(sema::sizeOf(type)); }

/// These two may take a scratch register.
Location locateIvar(Builder& builder, Register object, const sema::Ivar& ivar, SourceLoc usedAt);
Register addressOf(Builder& builder, const Location& location);

// Scalars, as bits: these retain and release nothing.
void loadBits(Builder& builder, Register to, const Location& from);
void storeBits(Builder& builder, const Location& to, Register from);
/// Cuts a 64-bit value down to the integer type, as registers must hold it.
void normalize(Builder& builder, Register to, Register from, TypeRef type);

/// Retains an object in place; a block is copied to the heap.
void takeOwnership(Builder& builder, Register value, TypeRef type);
/// Whether `initializeScalar` and `assignScalar` expect a retained value.
inline bool consumesValue(const Location& location) {
  return location.ownership == Ownership::strong || location.ownership == Ownership::autoreleasing;
}
void initializeScalar(Builder& builder, const Location& to, Register value);
void assignScalar(Builder& builder, const Location& to, Register value);

void zero(Builder& builder, const Location& location);
/// Initializes `to` with a copy of a value of any type.
void copyValue(Builder& builder, const Location& to, const Location& from);
/// `to` is a bitwise copy of `from`: makes it own what it refers to.
void adoptCopy(Builder& builder, const Location& to, const Location& from);
void destroyValue(Builder& builder, const Location& location);
/// Destroys an array from its last element to its first.
void destroyElements(Builder& builder, const Location& first, Register bytes);

} // namespace lens::codegen
