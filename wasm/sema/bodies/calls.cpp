// Calls of functions, blocks and compiler built-ins.
#include "sema/bodies/checker.hpp"

#include <limits>

namespace lens::sema {
namespace {

using namespace body_messages;

/// Variadic arguments lie in slots of this size, and a va_list points at the next one.
constexpr i64 slotBytes = 8;

void requireArgumentCount(Unit& unit, const syntax::CallExpr& call, std::size_t count) {
  if (call.arguments.size() != count) fail(unit, wrongArgumentCount, call.range, {count, call.arguments.size()});
}

const Expr* assignList(Unit& unit, const syntax::CallExpr& call, const Expr* value) {
  const PlaceExpr& list = requireAssignable(unit, checkExpr(unit, *call.arguments[0]));
  const Expr* assignment = makeExpr<AssignExpr>(unit, list.type, call.range, &list, convertTo(unit, value, list.type));
  return makeConversion(unit, assignment, unit.builtin(Builtin::voidType));
}

const Expr* checkBuiltin(Unit& unit, const syntax::CallExpr& call, std::string_view name) {
  const auto argument = [&](std::size_t index) { return checkValue(unit, *call.arguments[index]); };
  if (name == "va_start") {
    requireArgumentCount(unit, call, 2);
    Variable* arguments = unit.code->body ? unit.code->body->function.variadicArguments : nullptr;
    if (!arguments) fail(unit, vaStartOutsideVariadic, call.range);
    return assignList(unit, call, toValue(unit, placeOf(unit, *arguments, call.range)));
  }
  if (name == "va_copy") return requireArgumentCount(unit, call, 2), assignList(unit, call, argument(1));
  if (name == "va_end")
    return requireArgumentCount(unit, call, 1), makeConversion(unit, argument(0), unit.builtin(Builtin::voidType));
  if (name == "expect")
    return requireArgumentCount(unit, call, 2), convertTo(unit, argument(0), unit.builtin(Builtin::signedLong));
  if (name == "choose_expr") {
    requireArgumentCount(unit, call, 3);
    return checkExpr(unit, *call.arguments[checkIntegerConstant(unit, *call.arguments[0]) != 0 ? 1 : 2]);
  }
  if (name == "constant_p") {
    requireArgumentCount(unit, call, 1);
    const bool isKnown = isConstant(*checkUnevaluated(unit, *call.arguments[0]));
    return makeInteger(unit, unit.builtin(Builtin::signedInt), isKnown, call.range);
  }
  TypeRef real =
      unit.builtin(name == "inff" || name == "huge_valf" || name == "nanf" ? Builtin::floatType : Builtin::doubleType);
  if (name == "inf" || name == "inff" || name.starts_with("huge_val"))
    return makeReal(unit, real, std::numeric_limits<double>::infinity(), call.range);
  if (name == "nan" || name == "nanf")
    return makeReal(unit, real, std::numeric_limits<double>::quiet_NaN(), call.range);
  return nullptr;
}

/// A built-in that the compiler does not treat specially is the library function of that name.
const Expr* checkBuiltinAsFunction(Unit& unit, const syntax::NameExpr& name, std::string_view stem) {
  const Entity function = unit.lookUp(unit.names.intern(stem == "trap" || stem == "unreachable" ? "abort" : stem));
  if (!function.variable || unit.lookUp(name.name).variable) return checkName(unit, name);
  return placeOf(unit, *function.variable, name.range);
}

const PlaceExpr* writebackTarget(const Unit& unit, const Expr& value, TypeRef parameter) {
  const auto* address = value.tryAs<AddressExpr>();
  if (!unit.arc || !address || !parameter->is(TypeKind::pointer)) return nullptr;
  const Ownership held = address->place->type->ownership;
  const bool isOwning = held == Ownership::strong || held == Ownership::weak;
  const bool isOut = parameter->inner->ownership == Ownership::autoreleasing && !parameter->inner->isConst();
  return isOwning && isOut && address->place->base == PlaceExpr::Base::local ? address->place : nullptr;
}

} // namespace

std::span<const Expr*> checkValues(Unit& unit, List<const syntax::Expr*> values) {
  const std::span<const Expr*> checked = unit.arena.makeArray<const Expr*>(values.size());
  for (std::size_t i = 0; i < values.size(); i++) checked[i] = checkValue(unit, *values[i]);
  return checked;
}

const Expr* convertArgument(Unit& unit, const Expr* value, TypeRef parameter) {
  if (!parameter) {
    if (value->type->is(TypeKind::voidType)) fail(unit, incompleteValueType, value->range, {spell(value->type)});
    // Registers hold every number widened already.
    return value;
  }
  if (const PlaceExpr* target = writebackTarget(unit, *value, parameter))
    return makeExpr<WritebackExpr>(unit, parameter, value->range, target);
  return convertTo(unit, value, parameter);
}

void requireUsableResult(Unit& unit, TypeRef result, SourceRange range) {
  requireKnown(unit, result, range);
  if (result->is(TypeKind::voidType) || result->isScalar()) return;
  if (!result->is(TypeKind::record) || !isComplete(result)) fail(unit, incompleteValueType, range, {spell(result)});
}

const Expr* checkCall(Unit& unit, const syntax::CallExpr& call) {
  constexpr std::string_view builtinPrefix = "__builtin_";
  const Expr* callee = nullptr;
  if (const auto* name = call.callee->tryAs<syntax::NameExpr>(); name && name->name.text().starts_with(builtinPrefix)) {
    const std::string_view stem = name->name.text().substr(builtinPrefix.size());
    if (const Expr* result = checkBuiltin(unit, call, stem)) return result;
    callee = checkBuiltinAsFunction(unit, *name, stem);
  } else {
    callee = checkExpr(unit, *call.callee);
  }
  const Variable* named = callee->kind == ExprKind::place ? callee->as<PlaceExpr>().variable : nullptr;
  callee = toValue(unit, callee);
  TypeRef function = callee->type->inner;
  if (function) requireKnown(unit, function, call.range);
  if (callee->type->interface && callee->type->interface->isAssumed)
    fail(unit, typeNotModelled, call.range, {spell(callee->type)});
  if (!function || !function->is(TypeKind::function)) fail(unit, notCallable, call.range, {spell(callee->type)});

  const std::size_t fixedCount = function->arguments.size();
  if (call.arguments.size() < fixedCount || (!function->isVariadic && function->hasPrototype))
    requireArgumentCount(unit, call, fixedCount);
  const std::span<const Expr*> arguments = checkValues(unit, call.arguments);
  for (std::size_t i = 0; i < arguments.size(); i++)
    arguments[i] = convertArgument(unit, arguments[i], i < fixedCount ? function->arguments[i] : nullptr);
  if (named && named->takesFormat && function->isVariadic) checkFormat(unit, arguments, fixedCount);
  requireUsableResult(unit, function->inner, call.range);
  return makeExpr<CallExpr>(unit, function->inner, call.range, callee, arguments, named && named->returnsRetained,
                            named && named->neverReturns);
}

const Expr* checkVaArg(Unit& unit, const syntax::VaArgExpr& vaArg) {
  TypeRef type = unqualified(unit, unit.resolve(*vaArg.type, TypeUse::typeName));
  requireKnown(unit, type, vaArg.range);
  const Expr* list = checkExpr(unit, *vaArg.list);
  if (!list->type->is(TypeKind::pointer)) fail(unit, notAPointer, list->range, {spell(list->type)});
  const Expr* stride = makeInteger(unit, unit.builtin(Builtin::signedLong), slotBytes, vaArg.range);
  const Expr* slot = applyUpdate(unit, list, BinaryOp::add, stride, true, vaArg.range);
  const auto read = [&](const Expr* address, TypeRef stored) {
    return toValue(unit, placeAt(unit, makeConversion(unit, address, unit.pointerTo(stored)), vaArg.range));
  };
  if (type->is(TypeKind::record)) return read(read(slot, unit.pointerTo(type)), type);
  if (type->is(TypeKind::real)) return makeConversion(unit, read(slot, unit.builtin(Builtin::doubleType)), type);
  return read(slot, type);
}

} // namespace lens::sema
