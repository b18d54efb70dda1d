// clang's warnings about code that compiles and then misbehaves.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

bool neverReturns(const Expr& expr) {
  if (const auto* message = expr.tryAs<MessageExpr>()) return message->selector.text().starts_with("raise");
  const auto* call = expr.tryAs<CallExpr>();
  return call && call->neverReturns;
}

/// Errs towards no, so that a correct function draws no warning.
bool canReachEnd(const Stmt& statement) {
  switch (statement.kind) {
  case StmtKind::compound: {
    bool isReached = true;
    for (const Stmt* each : statement.as<CompoundStmt>().statements)
      isReached = each->kind == StmtKind::label || (isReached && canReachEnd(*each));
    return isReached;
  }
  case StmtKind::ifElse: {
    const auto& branch = statement.as<IfStmt>();
    if (branch.condition->kind == ExprKind::integer) return false;
    return !branch.whenFalse || canReachEnd(*branch.whenTrue) || canReachEnd(*branch.whenFalse);
  }
  case StmtKind::loop: {
    const auto& loop = statement.as<LoopStmt>();
    const auto* known = loop.condition ? loop.condition->tryAs<IntegerExpr>() : nullptr;
    return loop.condition && !(known && known->value != 0) && (!loop.isDoWhile || canReachEnd(*loop.body));
  }
  case StmtKind::expression: return !neverReturns(*statement.as<ExpressionStmt>().expr);
  case StmtKind::switchOn: return canReachEnd(*statement.as<SwitchStmt>().body);
  case StmtKind::autoreleasePool: return canReachEnd(*statement.as<AutoreleasePoolStmt>().body);
  case StmtKind::synchronized: return canReachEnd(*statement.as<SynchronizedStmt>().body);
  case StmtKind::jump:
  case StmtKind::tryCatch:
  case StmtKind::unsupported: return false;
  default: return true;
  }
}

/// The strong variable that owns what is stored in a place, itself or through strong ivars.
const Variable* ownerOf(const Expr& expr) {
  if (const auto* load = expr.tryAs<LoadExpr>()) return ownerOf(*load->place);
  const auto* place = expr.tryAs<PlaceExpr>();
  if (!place || place->type->ownership != Ownership::strong) return nullptr;
  return place->base == PlaceExpr::Base::ivar ? ownerOf(*place->operand) : place->variable;
}

/// What a conversion such as `%ld` reads, or nothing for one that this does not know.
std::optional<bool> fitsConversion(TypeRef type, char conversion, bool isLong) {
  if (std::string_view("diouxXcC").contains(conversion))
    return type->is(TypeKind::integer) && (type->scalarSize == 8) == isLong;
  if (std::string_view("eEfFgGaA").contains(conversion)) return type->is(TypeKind::real);
  if (conversion == '@') return type->isRetainable() || type->is(TypeKind::pointer);
  if (conversion == 's') return type->is(TypeKind::pointer);
  if (conversion == 'p') return type->isPointerLike();
  return std::nullopt;
}

} // namespace

void warnIfResultIsMissing(Unit& unit, const Function& function) {
  const BodyState& body = *unit.code->body;
  if (!body.result || body.result->is(TypeKind::voidType) || function.symbol.text() == "main") return;
  const SourceLoc end = function.body->range.end;
  if (canReachEnd(*function.body))
    unit.diagnostics.report(resultMayBeMissing, SourceRange{{end.offset - 1}, end}, {spell(body.result)});
}

void warnOfRetainCycle(Unit& unit, const Expr& holder, const Expr& value) {
  const auto* copy = value.tryAs<OwnershipExpr>();
  const auto* block = (copy ? *copy->operand : value).tryAs<BlockExpr>();
  const Variable* owner = block && unit.arc ? ownerOf(holder) : nullptr;
  // Assigning to a variable that the block has only a copy of makes no cycle.
  if (!owner || (holder.kind == ExprKind::place && holder.as<PlaceExpr>().variable && !owner->isByref)) return;
  const auto& captures = block->function->captures;
  if (const auto found = std::ranges::find(captures, owner); found != captures.end())
    unit.diagnostics.report(likelyRetainCycle,
                            block->function->firstUses[static_cast<std::size_t>(found - captures.begin())],
                            {owner->name});
}

void checkFormat(Unit& unit, List<const Expr*> arguments, std::size_t fixedCount) {
  const Expr* written = fixedCount == 0 ? nullptr : arguments[fixedCount - 1];
  const auto* literal = written ? written->tryAs<SymbolExpr>() : nullptr;
  if (!literal || literal->symbol.kind == SymbolKind::data || literal->offset != 0) return;
  const std::string_view format = literal->symbol.name.text();
  std::size_t next = fixedCount;
  for (std::size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
    const std::size_t start = at;
    at = format.find_first_not_of("-+ #'0123456789.*hlqLzjt", at + 1);
    if (at == std::string_view::npos) return;
    const std::string_view specifier = format.substr(start, at + 1 - start);
    if (format[at] == '%') continue;
    next += static_cast<std::size_t>(std::ranges::count(specifier, '*'));
    const bool isLong = specifier.find_first_of("lqzjt") != std::string_view::npos;
    const std::optional<bool> fits =
        fitsConversion(arguments[std::min(next, arguments.size() - 1)]->type, format[at], isLong);
    if (!fits) return;
    if (next >= arguments.size()) {
      unit.diagnostics.report(formatLacksArgument, written->range, {specifier});
      return;
    }
    const Expr& argument = *arguments[next++];
    if (!*fits) unit.diagnostics.report(formatMismatch, argument.range, {specifier, spell(argument.type)});
  }
  if (next < arguments.size()) unit.diagnostics.report(formatLeavesArgument, arguments[next]->range);
}

} // namespace lens::sema
