// Assignment and initialization.
#include "codegen/emitter.hpp"

namespace lens::codegen {
namespace {

Want wantFor(Ownership ownership) {
  return ownership == Ownership::strong || ownership == Ownership::autoreleasing ? Want::owned : Want::borrowed;
}

} // namespace

template <class Locate>
void Emitter::assign(TypeRef type, const Expr& source, Locate locateTarget, Register to, Want want) {
  if (!isAggregate(type)) {
    const Register stored = value(source, wantFor(type->ownership));
    const Location target = locateTarget();
    assignScalar(builder_, target, stored);
    return yieldStored(target, stored, to, want);
  }
  // Destroying the old value might free what the source refers to, so an owning source is copied first.
  const Location from =
      sema::ownsObjects(type) ? makeTemporary(source, false) : Location::inMemory(type, value(source));
  const Location target = locateTarget();
  destroyValue(builder_, target);
  copyValue(builder_, target, from);
  if (want != Want::nothing) builder_.move(to, addressOf(builder_, target));
}

void Emitter::assignVariable(const sema::Variable& variable, const Expr& source) {
  assign(variable.type, source, [&] { return locateVariable(variable); }, 0, Want::nothing);
}

void Emitter::yieldStored(const Location& location, Register stored, Register to, Want want) {
  if (want == Want::nothing) return;
  if (location.bitField)
    loadBits(builder_, to, location);
  else
    builder_.move(to, stored);
  if (want == Want::owned) takeOwnership(builder_, to, location.type);
}

void Emitter::emitAssign(const sema::AssignExpr& assignment, Register to, Want want) {
  const sema::PlaceExpr& target = *assignment.target;
  const bool isPlainLocal = target.base == sema::PlaceExpr::Base::local && target.variable->owner == &function_ &&
                            !target.variable->isByref && fitsRegister(*target.variable) &&
                            target.type->ownership == Ownership::none;
  if (!isPlainLocal) return assign(target.type, *assignment.value, [&] { return locate(target); }, to, want);
  const Location location = locate(target);
  emit(*assignment.value, location.base);
  yieldStored(location, location.base, to, want);
}

void Emitter::emitUpdate(const sema::UpdateExpr& update, Register to, Want want) {
  const Location location = locate(*update.target);
  const bool keepsOld = update.yieldsOld && want != Want::nothing;
  const Register old = location.isRegister && !keepsOld ? location.base : builder_.scratch();
  const Register updated = location.isRegister ? location.base : builder_.scratch();
  loadBits(builder_, old, location);
  bound_.emplace_back(update.old, old);
  emit(*update.value, updated);
  bound_.pop_back();
  storeBits(builder_, location, updated);
  if (keepsOld)
    builder_.move(to, old);
  else
    yieldStored(location, updated, to, want);
}

void Emitter::initialize(const Location& location, const Expr& initializer) {
  const ScratchScope scope(builder_);
  if (const auto* list = initializer.tryAs<sema::InitializerExpr>()) {
    zero(builder_, location);
    for (const sema::InitializerItem& item : list->items) {
      const i32 offset = location.offset + static_cast<i32>(item.offset);
      initialize(Location::inMemory(item.type, location.base, offset, item.bitField), *item.value);
    }
  } else if (isAggregate(location.type)) {
    copyValue(builder_, location, Location::inMemory(location.type, value(initializer)));
  } else if (location.isRegister) {
    emit(initializer, location.base, wantFor(location.ownership));
    initializeScalar(builder_, location, location.base);
  } else {
    initializeScalar(builder_, location, value(initializer, wantFor(location.ownership)));
  }
}

i32 Emitter::copyToFrame(const Expr& expr) {
  const ScratchScope scope(builder_);
  const i32 offset = builder_.allocateFrame(sema::sizeOf(expr.type), sema::alignOf(expr.type));
  initialize(Location::inMemory(expr.type, builder_.frameAddress(offset)), expr);
  return offset;
}

Location Emitter::makeTemporary(const Expr& expr, bool outlivesExpression) {
  const i32 offset = copyToFrame(expr);
  destroyLater(expr.type, offset, outlivesExpression);
  return Location::inMemory(expr.type, builder_.frameAddress(offset));
}

} // namespace lens::codegen
