// Sends each kind of expression to its checker.
#include "sema/bodies/bodies.hpp"
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;
using Kind = syntax::ExprKind;

const Expr* checkInteger(Unit& unit, const syntax::IntegerExpr& literal) {
  TypeRef type = literal.type == Builtin::boolType ? unit.objcBool() : unit.builtin(literal.type);
  return makeInteger(unit, type, static_cast<i64>(literal.value), literal.range);
}

const Expr* checkBinary(Unit& unit, const syntax::BinaryExpr& binary) {
  const Expr* left = checkValue(unit, *binary.left);
  return applyBinary(unit, binary.op, left, checkValue(unit, *binary.right), binary.range);
}

/// `sizeof array`, where the array's length is known only at run time.
const Expr* dynamicSizeOf(Unit& unit, const syntax::TypeQueryExpr& query) {
  const auto* typeOf = query.type->tryAs<syntax::TypeOfType>();
  const auto* name = typeOf && typeOf->expr ? typeOf->expr->tryAs<syntax::NameExpr>() : nullptr;
  const Variable* variable = name ? unit.lookUp(name->name).variable : nullptr;
  if (!variable || !variable->dynamicSize) return nullptr;
  return toValue(unit, placeOf(unit, *variable->dynamicSize, query.range));
}

const Expr* checkTypeQuery(Unit& unit, const syntax::TypeQueryExpr& query) {
  using Query = syntax::TypeQueryExpr::Query;
  if (query.query == Query::sizeOf)
    if (const Expr* size = dynamicSizeOf(unit, query)) return size;
  TypeRef type = unit.resolve(*query.type, TypeUse::typeName);
  if (type->is(TypeKind::unknown)) requireKnown(unit, type, query.range);
  if (query.query == Query::encode) return makeCString(unit, encode(type), query.range);
  if (query.query == Query::typesCompatible) {
    const bool areSame = sameType(type, unit.resolve(*query.other, TypeUse::typeName));
    return makeInteger(unit, unit.builtin(Builtin::signedInt), areSame, query.range);
  }
  if (type->is(TypeKind::interface)) fail(unit, objectVariable, query.range, {spell(type)});
  // GNU C gives void and functions a size of 1.
  const bool isSizeless = type->is(TypeKind::voidType) || type->is(TypeKind::function);
  if (!isSizeless && !isComplete(type)) fail(unit, incompleteValueType, query.range, {spell(type)});
  const u64 measure = query.query == Query::sizeOf ? sizeOf(type) : alignOf(type);
  return makeInteger(unit, unit.builtin(Builtin::unsignedLong), isSizeless ? 1 : static_cast<i64>(measure),
                     query.range);
}

const Expr* checkGeneric(Unit& unit, const syntax::GenericExpr& generic) {
  TypeRef type = checkUnevaluated(unit, *generic.control)->type;
  if (type->is(TypeKind::array)) type = unit.pointerTo(type->inner);
  if (type->is(TypeKind::function)) type = unit.pointerTo(type);
  const syntax::Expr* chosen = nullptr;
  for (const syntax::GenericChoice& choice : generic.choices)
    if (choice.type ? sameType(type, unit.resolve(*choice.type, TypeUse::typeName)) : !chosen) chosen = choice.value;
  if (!chosen) fail(unit, noGenericChoice, generic.range, {spell(type)});
  return checkExpr(unit, *chosen);
}

const Expr* checkSelector(Unit& unit, const syntax::SelectorExpr& literal) {
  rejectManualOwnership(unit, {literal.selector, literal.range});
  return makeSymbol(unit, unit.selectorType(), SymbolKind::selector, literal.selector, false, literal.range);
}

} // namespace

void abandon(const Unit& unit) { throw Abandoned{static_cast<u32>(unit.diagnostics.all().size() - 1)}; }

void fail(Unit& unit, const DiagnosticKind& kind, SourceRange range, MessageArguments arguments) {
  unit.diagnostics.report(kind, range, arguments);
  abandon(unit);
}

const Expr* checkExpr(Unit& unit, const syntax::Expr& expr) {
  switch (expr.kind) {
  case Kind::integer: return checkInteger(unit, expr.as<syntax::IntegerExpr>());
  case Kind::real: {
    const auto& literal = expr.as<syntax::RealExpr>();
    return makeReal(unit, unit.builtin(literal.type), literal.value, expr.range);
  }
  case Kind::string: return checkString(unit, expr.as<syntax::StringExpr>());
  case Kind::name: return checkName(unit, expr.as<syntax::NameExpr>());
  case Kind::unary: return checkUnary(unit, expr.as<syntax::UnaryExpr>());
  case Kind::binary: return checkBinary(unit, expr.as<syntax::BinaryExpr>());
  case Kind::assign: return checkAssignment(unit, expr.as<syntax::AssignExpr>());
  case Kind::conditional: return checkConditional(unit, expr.as<syntax::ConditionalExpr>());
  case Kind::cast: return checkCast(unit, expr.as<syntax::CastExpr>());
  case Kind::call: return checkCall(unit, expr.as<syntax::CallExpr>());
  case Kind::subscript: return checkSubscript(unit, expr.as<syntax::SubscriptExpr>());
  case Kind::member: return checkMember(unit, expr.as<syntax::MemberExpr>());
  case Kind::typeQuery: return checkTypeQuery(unit, expr.as<syntax::TypeQueryExpr>());
  case Kind::offsetOf: return checkOffsetOf(unit, expr.as<syntax::OffsetOfExpr>());
  case Kind::vaArg: return checkVaArg(unit, expr.as<syntax::VaArgExpr>());
  case Kind::compoundLiteral: return checkCompoundLiteral(unit, expr.as<syntax::CompoundLiteralExpr>());
  case Kind::statements: return checkStatementsExpr(unit, expr.as<syntax::StatementsExpr>());
  case Kind::generic: return checkGeneric(unit, expr.as<syntax::GenericExpr>());
  case Kind::block: return checkBlock(unit, expr.as<syntax::BlockExpr>());
  case Kind::message: return checkMessage(unit, expr.as<syntax::MessageExpr>());
  case Kind::selector: return checkSelector(unit, expr.as<syntax::SelectorExpr>());
  case Kind::protocol: return checkProtocolLiteral(unit, expr.as<syntax::ProtocolExpr>());
  case Kind::boxed: return checkBoxed(unit, expr.as<syntax::BoxedExpr>());
  case Kind::collection: return checkCollection(unit, expr.as<syntax::CollectionExpr>());
  case Kind::initList: break;
  }
  fail(unit, bracesAreNoValue, expr.range);
}

const Expr* checkValue(Unit& unit, const syntax::Expr& expr) { return toValue(unit, checkExpr(unit, expr)); }

const Expr* checkUnevaluated(Unit& unit, const syntax::Expr& expr) {
  const ScopedValue unevaluated(unit.code->isUnevaluated, true);
  const Expr* checked = checkExpr(unit, expr);
  return checked->kind == ExprKind::accessor ? toValue(unit, checked) : checked;
}

i64 checkIntegerConstant(Unit& unit, const syntax::Expr& expr) {
  const Expr* value = checkValue(unit, expr);
  if (!value->type->is(TypeKind::integer)) fail(unit, integerNeeded, expr.range, {spell(value->type)});
  if (value->kind != ExprKind::integer) fail(unit, notConstant, expr.range);
  return value->as<IntegerExpr>().value;
}

std::optional<i64> evaluateInteger(Unit& unit, const syntax::Expr& expr) {
  try {
    return checkIntegerConstant(unit, expr);
  } catch (const Abandoned&) {
    return std::nullopt;
  }
}

TypeRef typeOfExpression(Unit& unit, const syntax::Expr& expr) {
  try {
    const Expr* checked = checkUnevaluated(unit, expr);
    return checked->kind == ExprKind::place ? checked->type : unqualified(unit, checked->type);
  } catch (const Abandoned&) {
    return unit.make({.kind = TypeKind::unknown, .alias = unit.names.intern(unit.sources.text(expr.range))});
  }
}

} // namespace lens::sema
