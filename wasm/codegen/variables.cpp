// Where variables live, and finding the place that an lvalue names.
#include "codegen/block_layout.hpp"
#include "codegen/emitter.hpp"

namespace lens::codegen {
namespace {

using Place = DebugVariable::Place;
using Base = sema::PlaceExpr::Base;

} // namespace

bool Emitter::fitsRegister(const sema::Variable& variable) {
  const bool isExposed = variable.isAddressTaken || (variable.name && variable.owner->exposesFrame);
  return variable.type->isScalar() && !isExposed && variable.type->ownership != Ownership::weak;
}

void Emitter::allocate(const sema::Variable& variable) {
  Home& home = homes_[variable.index];
  if (variable.dynamicSize)
    home = {Place::indirect, builder_.pin()};
  else if (variable.isByref || fitsRegister(variable))
    home = {Place::inRegister, builder_.pin()};
  else
    home = {Place::inFrame,
            static_cast<u32>(builder_.allocateFrame(sema::sizeOf(variable.type), variable.alignment()))};
}

void Emitter::activate(const sema::Variable& variable) {
  const bool isOwn = variable.owner == &function_;
  if (isOwn && !variable.isBorrowed && (variable.isByref || variable.dynamicSize || sema::ownsObjects(variable.type)))
    cleanups_.push_back({.kind = Cleanup::Kind::variable, .variable = &variable});
  if (module_.isSystem || !variable.name) return;

  DebugVariable described = describeVariable(module_, variable);
  const Home home = homeOf(variable);
  described.place = home.place;
  described.slot = home.slot;
  described.boxOffset = variable.isByref ? boxValueOffset(variable.type) : 0;
  described.firstInstruction = builder_.position();
  if (isOwn && variable.isBorrowed && described.reference != Reference::none)
    described.reference = Reference::unretained;
  if (!isOwn && !variable.isByref && !arc_ && variable.type->isRetainable()) described.reference = Reference::strong;
  openVariables_.push_back(builder_.code.variables.size());
  builder_.code.variables.push_back(described);
}

void Emitter::declare(const sema::DeclareStmt& declaration) {
  const sema::Variable& variable = *declaration.variable;
  const Expr* initializer = declaration.initializer;
  if (initializer && variable.name) step(declaration.range);
  allocate(variable);
  const auto slot = static_cast<Register>(homeOf(variable).slot);
  fullExpression([&] {
    if (variable.dynamicSize) {
      const auto bytes = static_cast<Register>(homeOf(*variable.dynamicSize).slot);
      builder_.emit(Op::allocateStack, slot, bytes);
      if (sema::ownsObjects(variable.type)) builder_.callSystem("memset", {slot, builder_.integer(0), bytes});
    } else if (variable.isByref) {
      makeBox(builder_, slot, variable.type);
      // The initializer may move the box to the heap, so the value goes in by assignment.
      if (initializer) assignVariable(variable, *initializer);
    } else if (initializer) {
      const Location location = locateVariable(variable);
      if (variable.isUsedInOwnInitializer) zero(builder_, location);
      initialize(location, *initializer);
    } else if (fitsRegister(variable) || variable.type->isRetainable() || sema::ownsObjects(variable.type)) {
      zero(builder_, locateVariable(variable));
    }
  });
  activate(variable);
  if (declaration.cleanup) cleanups_.push_back({.kind = Cleanup::Kind::expression, .expression = declaration.cleanup});
}

void Emitter::destroyVariable(const sema::Variable& variable) {
  const Location home = locateHome(variable);
  if (!variable.dynamicSize)
    return variable.isByref ? disposeBox(builder_, home.base, variable.type) : destroyValue(builder_, home);
  const Register bytes = locateHome(*variable.dynamicSize).base;
  if (sema::ownsObjects(variable.type)) destroyElements(builder_, home, bytes);
  builder_.emit(Op::freeStack, home.base, bytes);
}

Home Emitter::homeOf(const sema::Variable& variable) const {
  return variable.owner == &function_ ? homes_[variable.index] : captured_.at(&variable);
}

Location Emitter::locateHome(const sema::Variable& variable) {
  TypeRef type = slotTypeOf(module_, variable);
  const Home home = homeOf(variable);
  const auto offset = static_cast<i32>(home.slot);
  switch (home.place) {
  case Place::inRegister: return Location::inRegister(type, static_cast<Register>(home.slot));
  case Place::inFrame: return Location::inMemory(type, builder_.frameAddress(offset));
  case Place::inBlock: return Location::inMemory(type, 0, offset);
  default: return Location::inMemory(type, static_cast<Register>(home.slot));
  }
}

Location Emitter::locateVariable(const sema::Variable& variable) {
  Location home = locateHome(variable);
  if (variable.isBorrowed) home.ownership = Ownership::unretained;
  return variable.isByref ? locateInBox(builder_, home, variable.type) : home;
}

Location Emitter::locate(const sema::PlaceExpr& place) {
  const auto offset = static_cast<i32>(place.offset);
  if (place.base == Base::pointer) return Location::inMemory(place.type, value(*place.operand), offset, place.bitField);
  Location whole;
  if (place.base == Base::ivar)
    whole = locateIvar(builder_, value(*place.operand), *place.ivar, place.range.begin);
  else if (place.base == Base::local)
    whole = locateVariable(*place.variable);
  else
    whole = makeTemporary(*place.operand, place.base == Base::compoundLiteral);
  return isAggregate(whole.type) ? Location::inMemory(place.type, whole.base, whole.offset + offset, place.bitField)
                                 : whole;
}

} // namespace lens::codegen
