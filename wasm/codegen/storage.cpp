#include "codegen/storage.hpp"

namespace lens::codegen {
namespace {

Op loadFor(TypeRef type) {
  if (type->is(TypeKind::real)) return type->scalarSize == 4 ? Op::loadFloat : Op::load64;
  switch (sema::sizeOf(type)) {
  case 1: return type->isSigned ? Op::loadI8 : Op::loadU8;
  case 2: return type->isSigned ? Op::loadI16 : Op::loadU16;
  case 4: return type->isSigned ? Op::loadI32 : Op::loadU32;
  default: return Op::load64;
  }
}

Op storeFor(TypeRef type) {
  if (type->is(TypeKind::real)) return type->scalarSize == 4 ? Op::storeFloat : Op::store64;
  switch (sema::sizeOf(type)) {
  case 1: return Op::store8;
  case 2: return Op::store16;
  case 4: return Op::store32;
  default: return Op::store64;
  }
}

/// Left for a positive distance, right for a negative one.
void shift(Builder& builder, Register to, Register from, i32 distance) {
  const ScratchScope scope(builder);
  builder.emit(distance < 0 ? Op::shiftRightUnsigned : Op::shiftLeft, to, from, builder.integer(std::abs(distance)),
               63);
}

// Bit-fields go a byte at a time, since a wider access could reach past the end of their object.
void loadBitField(Builder& builder, Register to, const Location& from) {
  const ScratchScope scope(builder);
  const sema::Field& field = *from.bitField;
  const Register bits = builder.integer(0);
  const Register byte = builder.scratch();
  for (i32 i = 0; i * 8 < field.firstBit + field.bitWidth; i++) {
    builder.emit(Op::loadU8, byte, from.base, 0, from.offset + i);
    shift(builder, byte, byte, i * 8 - field.firstBit);
    builder.emit(Op::bitOr, bits, bits, byte);
  }
  if (field.bitWidth >= 64) return builder.move(to, bits);
  builder.emit(from.type->isSigned ? Op::signExtend : Op::zeroExtend, to, bits, 0, field.bitWidth);
}

void storeBitField(Builder& builder, const Location& to, Register from) {
  const ScratchScope scope(builder);
  const i32 first = to.bitField->firstBit;
  const i32 end = first + to.bitField->bitWidth;
  const Register byte = builder.scratch();
  const Register part = builder.scratch();
  for (i32 i = 0; i * 8 < end; i++) {
    const i32 mask = ((1 << std::min(end - i * 8, 8)) - 1) & -(1 << std::max(first - i * 8, 0));
    shift(builder, part, from, first - i * 8);
    builder.emit(Op::andImmediate, part, part, 0, mask);
    builder.emit(Op::loadU8, byte, to.base, 0, to.offset + i);
    builder.emit(Op::andImmediate, byte, byte, 0, ~mask);
    builder.emit(Op::bitOr, byte, byte, part);
    builder.emit(Op::store8, byte, to.base, 0, to.offset + i);
  }
}

Location partOf(const Location& whole, TypeRef type, u32 offset) {
  return Location::inMemory(type, whole.base, whole.offset + static_cast<i32>(offset));
}

/// Calls `visit(offset)` in a loop that counts down through the elements of an array.
template <class Visit> void forEachElement(Builder& builder, TypeRef element, Register bytes, Visit visit) {
  const ScratchScope scope(builder);
  const Register offset = builder.scratch();
  const Label next = builder.newLabel();
  const Label done = builder.newLabel();
  builder.move(offset, bytes);
  builder.place(next);
  builder.jump(done, Op::jumpIfZero, offset);
  builder.emit(Op::poll);
  builder.emit(Op::addImmediate, offset, offset, 0, -byteCount(element));
  visit(offset);
  builder.jump(next);
  builder.place(done);
}

Location elementAt(Builder& builder, const Location& array, Register offset) {
  const Register address = builder.scratch();
  builder.emit(Op::add, address, array.base, offset);
  return Location::inMemory(array.type->inner, address, array.offset);
}

void copyWeak(Builder& builder, const Location& to, const Location& from) {
  const Register object = builder.scratch();
  builder.emit(Op::loadWeak, object, addressOf(builder, from));
  initializeScalar(builder, to, object);
  builder.emit(Op::release, object);
}

} // namespace

Location locateIvar(Builder& builder, Register object, const sema::Ivar& ivar, SourceLoc usedAt) {
  const Name name = builder.module.unit.names.intern(concat(ivar.owner->runtimeName.text(), ".", ivar.name.text()));
  Location location = Location::inMemory(ivar.type, object);
  location.ivar = builder.constant({SymbolKind::ivarOffset, ivar.owner->isSystem, name, usedAt});
  if (ivar.type->isScalar() && byteCount(ivar.type) == 8 && !ivar.isBitField) return location;
  return Location::inMemory(ivar.type, addressOf(builder, location), 0, ivar.isBitField ? &ivar : nullptr);
}

Register addressOf(Builder& builder, const Location& location) {
  if (location.offset == 0 && !location.ivar) return location.base;
  const Register address = builder.scratch();
  builder.emit(location.ivar ? Op::ivarAddress : Op::addImmediate, address, location.base, 0,
               location.ivar.value_or(location.offset));
  return address;
}

void loadBits(Builder& builder, Register to, const Location& from) {
  if (from.isRegister)
    builder.move(to, from.base);
  else if (from.ivar)
    builder.emit(Op::loadIvar, to, from.base, 0, *from.ivar);
  else if (from.bitField)
    loadBitField(builder, to, from);
  else
    builder.emit(loadFor(from.type), to, from.base, 0, from.offset);
}

void storeBits(Builder& builder, const Location& to, Register from) {
  if (to.isRegister)
    builder.move(to.base, from);
  else if (to.ivar)
    builder.emit(Op::storeIvar, from, to.base, 0, *to.ivar);
  else if (to.bitField)
    storeBitField(builder, to, from);
  else
    builder.emit(storeFor(to.type), from, to.base, 0, to.offset);
}

void normalize(Builder& builder, Register to, Register from, TypeRef type) {
  if (!type->is(TypeKind::integer) || type->scalarSize >= 8) return builder.move(to, from);
  builder.emit(type->isSigned ? Op::signExtend : Op::zeroExtend, to, from, 0, type->scalarSize * 8);
}

void takeOwnership(Builder& builder, Register value, TypeRef type) {
  if (!type->is(TypeKind::block)) return builder.emit(Op::retain, value);
  const ScratchScope scope(builder);
  builder.move(value, builder.callSystem("_Block_copy", {value}));
}

void initializeScalar(Builder& builder, const Location& to, Register value) {
  if (to.ownership == Ownership::strong) return storeBits(builder, to, value);
  if (to.ownership == Ownership::weak) zero(builder, to);
  assignScalar(builder, to, value);
}

void assignScalar(Builder& builder, const Location& to, Register value) {
  const ScratchScope scope(builder);
  switch (to.ownership) {
  case Ownership::strong: {
    if (to.isRegister) return builder.emit(Op::storeStrong, to.base, value);
    const Register old = builder.scratch();
    loadBits(builder, old, to);
    storeBits(builder, to, value);
    return builder.emit(Op::release, old);
  }
  case Ownership::weak: return builder.emit(Op::storeWeak, value, addressOf(builder, to));
  case Ownership::autoreleasing: builder.emit(Op::autorelease, value); break;
  case Ownership::none:
  case Ownership::unretained: break;
  }
  storeBits(builder, to, value);
}

void zero(Builder& builder, const Location& location) {
  const ScratchScope scope(builder);
  if (location.isRegister)
    builder.loadInteger(location.base, 0);
  else if (!isAggregate(location.type))
    storeBits(builder, location, builder.integer(0));
  else if (byteCount(location.type) > 0)
    builder.emit(Op::zeroBytes, addressOf(builder, location), 0, 0, byteCount(location.type));
}

void copyValue(Builder& builder, const Location& to, const Location& from) {
  const ScratchScope scope(builder);
  if (to.ownership == Ownership::weak) return copyWeak(builder, to, from);
  if (!isAggregate(to.type)) {
    const Register value = builder.scratch();
    loadBits(builder, value, from);
    if (to.ownership == Ownership::strong) builder.emit(Op::retain, value);
    return storeBits(builder, to, value);
  }
  if (byteCount(to.type) == 0) return;
  const Register target = addressOf(builder, to);
  builder.emit(Op::copyBytes, target, addressOf(builder, from), 0, byteCount(to.type));
  adoptCopy(builder, to, from);
}

void adoptCopy(Builder& builder, const Location& to, const Location& from) {
  const ScratchScope scope(builder);
  if (to.ownership == Ownership::weak) return copyWeak(builder, to, from);
  if (to.ownership == Ownership::strong) {
    const Register value = builder.scratch();
    loadBits(builder, value, to);
    takeOwnership(builder, value, to.type);
    return storeBits(builder, to, value);
  }
  if (!isAggregate(to.type) || !sema::ownsObjects(to.type)) return;
  if (to.type->is(TypeKind::array))
    return forEachElement(builder, to.type->inner, builder.integer(byteCount(to.type)), [&](Register offset) {
      const Location element = elementAt(builder, to, offset);
      adoptCopy(builder, element, elementAt(builder, from, offset));
    });
  for (const sema::Field& field : to.type->record->fields)
    adoptCopy(builder, partOf(to, field.type, field.offset), partOf(from, field.type, field.offset));
}

void destroyValue(Builder& builder, const Location& location) {
  const ScratchScope scope(builder);
  if (location.ownership == Ownership::strong && location.isRegister)
    return builder.emit(Op::releaseVariable, location.base);
  if (location.ownership == Ownership::strong || location.ownership == Ownership::weak)
    return assignScalar(builder, location, builder.integer(0));
  if (!isAggregate(location.type) || !sema::ownsObjects(location.type)) return;
  if (location.type->is(TypeKind::array))
    return destroyElements(builder, location, builder.integer(byteCount(location.type)));
  for (const sema::Field& field : location.type->record->fields)
    destroyValue(builder, partOf(location, field.type, field.offset));
}

void destroyElements(Builder& builder, const Location& first, Register bytes) {
  forEachElement(builder, first.type->inner, bytes,
                 [&](Register offset) { destroyValue(builder, elementAt(builder, first, offset)); });
}

} // namespace lens::codegen
