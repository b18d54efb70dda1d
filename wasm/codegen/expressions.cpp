// Evaluates expressions, and decides who owns the objects that they yield.
#include "codegen/emitter.hpp"

namespace lens::codegen {
namespace {

using Kind = sema::ExprKind;
using Action = sema::OwnershipExpr::Action;

/// Whether a value of one type is, in a register, already a value of the other.
bool keepsBits(TypeRef from, TypeRef to) {
  if (from->is(TypeKind::real) || to->is(TypeKind::real))
    return from->kind == to->kind && (to->scalarSize >= 8 || from->scalarSize == 4);
  if (to->isBool()) return from->isBool();
  if (!to->is(TypeKind::integer) || to->scalarSize == 8) return true;
  if (!from->is(TypeKind::integer)) return false;
  if (from->scalarSize == to->scalarSize) return from->isSigned == to->isSigned;
  return from->scalarSize < to->scalarSize && (!from->isSigned || to->isSigned);
}

const Expr& withoutFreeConversions(const Expr& expr) {
  const auto* conversion = expr.tryAs<sema::ConvertExpr>();
  if (!conversion || expr.type->is(TypeKind::voidType)) return expr;
  return keepsBits(conversion->operand->type, expr.type) ? withoutFreeConversions(*conversion->operand) : expr;
}

} // namespace

Register Emitter::boundRegister(const Expr& name) const {
  return std::ranges::find(bound_.rbegin(), bound_.rend(), &name, &decltype(bound_)::value_type::first)->second;
}

Register Emitter::value(const Expr& written, Want want) {
  const bool isBorrowed = want != Want::owned || !isManaged(written.type);
  const Expr& expr = withoutFreeConversions(written);
  if (isBorrowed && expr.kind == Kind::bound) return boundRegister(expr);
  if (isBorrowed && isNaturallyOwned(expr)) return produceTemporary(expr);
  if (const auto* load = expr.tryAs<sema::LoadExpr>(); isBorrowed && load) {
    const sema::PlaceExpr& place = *load->place;
    const bool isLocal = place.base == sema::PlaceExpr::Base::local && !place.variable->isByref;
    if (const Home home = isLocal ? homeOf(*place.variable) : Home{DebugVariable::Place::global};
        home.place == DebugVariable::Place::inRegister)
      return static_cast<Register>(home.slot);
  }
  if (isBorrowed && expr.kind == Kind::address) return addressOf(builder_, locate(*expr.as<sema::AddressExpr>().place));
  if (const auto* checked = expr.tryAs<sema::CheckedIndexExpr>()) {
    const Register index = value(*checked->index);
    builder_.emit(Op::checkIndex, index, 0, 0, static_cast<i32>(checked->count));
    return index;
  }
  const Register result = builder_.scratch();
  emit(written, result, want);
  return result;
}

void Emitter::discard(const Expr& expr) {
  if (expr.kind == Kind::bound || expr.kind == Kind::integer || expr.kind == Kind::symbol) return;
  const ScratchScope scope(builder_);
  emit(expr, builder_.scratch(), Want::nothing);
}

bool Emitter::isNaturallyOwned(const Expr& expr) const {
  if (!isManaged(expr.type)) return false;
  switch (expr.kind) {
  case Kind::call:
  case Kind::statements:
  case Kind::ownership: return true;
  case Kind::message: return !expr.as<sema::MessageExpr>().replacesSelf;
  case Kind::load: return expr.type->ownership == Ownership::weak;
  default: return false;
  }
}

void Emitter::emit(const Expr& written, Register to, Want want) {
  const ScratchScope scope(builder_);
  if (want == Want::owned && !isManaged(written.type)) want = Want::borrowed;
  const Expr& expr = withoutFreeConversions(written);
  // An object that came from a C pointer or a Class is retained here, as nothing below will.
  if (want == Want::owned && !isManaged(expr.type) && expr.kind != Kind::integer) {
    emit(expr, to);
    return builder_.emit(Op::retain, to);
  }
  switch (expr.kind) {
  case Kind::integer:
  case Kind::symbol: return produce(expr, to);
  case Kind::conditional: return emitConditional(expr.as<sema::ConditionalExpr>(), to, want);
  case Kind::let: return emitLet(expr.as<sema::LetExpr>(), to, want);
  case Kind::assign: return emitAssign(expr.as<sema::AssignExpr>(), to, want);
  case Kind::update: return emitUpdate(expr.as<sema::UpdateExpr>(), to, want);
  case Kind::sequence: {
    const auto& sequence = expr.as<sema::SequenceExpr>();
    discard(*sequence.first);
    return want == Want::nothing ? discard(*sequence.second) : emit(*sequence.second, to, want);
  }
  default: break;
  }

  const bool isOwned = isNaturallyOwned(expr);
  if (!isOwned || want == Want::owned) {
    produce(expr, to);
    if (!isOwned && want == Want::owned) takeOwnership(builder_, to, expr.type);
    return;
  }
  const Register temporary = produceTemporary(expr);
  if (want != Want::nothing) builder_.move(to, temporary);
}

Register Emitter::produceTemporary(const Expr& expr) {
  const ScratchScope scope(builder_);
  const Register temporary = pinTemporary();
  produce(expr, temporary);
  cleanups_.push_back({Cleanup::Kind::release, temporary});
  return temporary;
}

void Emitter::produce(const Expr& expr, Register to) {
  switch (expr.kind) {
  case Kind::integer: return builder_.loadInteger(to, expr.as<sema::IntegerExpr>().value);
  case Kind::real: return builder_.loadInteger(to, std::bit_cast<i64>(expr.as<sema::RealExpr>().value));
  case Kind::symbol:
    return builder_.loadSymbol(to, expr.as<sema::SymbolExpr>().symbol, expr.as<sema::SymbolExpr>().offset);
  case Kind::bound: return builder_.move(to, boundRegister(expr));
  case Kind::checkedIndex: return builder_.move(to, value(expr));
  case Kind::load: return emitLoad(expr.as<sema::LoadExpr>(), to);
  case Kind::address: return builder_.move(to, addressOf(builder_, locate(*expr.as<sema::AddressExpr>().place)));
  case Kind::convert: return emitConversion(expr.as<sema::ConvertExpr>(), to);
  case Kind::unary: return emitUnary(expr.as<sema::UnaryExpr>(), to);
  case Kind::binary: return emitBinary(expr.as<sema::BinaryExpr>(), to);
  case Kind::logical: return emitTruthValue(expr, to);
  case Kind::call: return emitCall(expr.as<sema::CallExpr>(), to);
  case Kind::message: return emitMessage(expr.as<sema::MessageExpr>(), to);
  case Kind::block: return emitBlock(expr.as<sema::BlockExpr>(), to);
  case Kind::statements: return emitStatementsExpr(expr.as<sema::StatementsExpr>(), to);
  case Kind::initializer: return builder_.move(to, makeTemporary(expr, false).base);
  case Kind::ownership: {
    const auto& ownership = expr.as<sema::OwnershipExpr>();
    return emit(*ownership.operand, to, ownership.action == Action::takeOver ? Want::borrowed : Want::owned);
  }
  default: std::unreachable();
  }
}

void Emitter::emitLoad(const sema::LoadExpr& load, Register to) {
  const Location location = locate(*load.place);
  if (isAggregate(load.type))
    builder_.move(to, addressOf(builder_, location));
  else if (location.ownership == Ownership::weak)
    builder_.emit(Op::loadWeak, to, addressOf(builder_, location));
  else
    loadBits(builder_, to, location);
}

void Emitter::emitConditional(const sema::ConditionalExpr& conditional, Register to, Want want) {
  const ScopedValue branching(branchStart_, branchStart_.value_or(builder_.position()));
  const Label otherwise = builder_.newLabel();
  const Label done = builder_.newLabel();
  branch(*conditional.condition, false, otherwise);
  emit(*conditional.whenTrue, to, want);
  builder_.jump(done);
  builder_.place(otherwise);
  emit(*conditional.whenFalse, to, want);
  builder_.place(done);
}

void Emitter::emitLet(const sema::LetExpr& let, Register to, Want want) {
  bound_.emplace_back(let.name, value(*let.value));
  emit(*let.body, to, want);
  bound_.pop_back();
}

void Emitter::emitStatementsExpr(const sema::StatementsExpr& expr, Register to) {
  std::optional<i32> aggregate;
  {
    const ScopedValue unconditional(branchStart_, std::nullopt);
    openScope(expr.body);
    emitStatements(*expr.body);
    if (expr.result)
      fullExpression([&] {
        if (isAggregate(expr.type))
          aggregate = copyToFrame(*expr.result);
        else
          emit(*expr.result, to, Want::owned);
      });
    closeScope();
  }
  if (!aggregate) return;
  destroyLater(expr.type, *aggregate, false);
  builder_.emit(Op::frameAddress, to, 0, 0, *aggregate);
}

} // namespace lens::codegen
