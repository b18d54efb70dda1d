// What stands outside functions: globals and, in a pasted snippet, the statements that run as main.
#include "sema/bodies/bodies.hpp"
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

/// Judges by form alone, before any name is known.
bool needsRunTime(const syntax::Expr& expr) {
  switch (expr.kind) {
  case syntax::ExprKind::call: {
    const auto* callee = expr.as<syntax::CallExpr>().callee->tryAs<syntax::NameExpr>();
    return !callee || !callee->name.text().starts_with("__builtin_");
  }
  case syntax::ExprKind::message:
  case syntax::ExprKind::boxed:
  case syntax::ExprKind::collection:
  case syntax::ExprKind::selector: return true;
  case syntax::ExprKind::cast: return needsRunTime(*expr.as<syntax::CastExpr>().operand);
  default: return false;
  }
}

bool isPlainVariables(const syntax::DeclaratorsDecl& decl) {
  return decl.storage == syntax::Storage::none && !decl.declarators.empty() &&
         decl.declarators.front().type->kind != syntax::TypeKind::function;
}

bool needsRunTime(const syntax::DeclaratorsDecl& decl) {
  return isPlainVariables(decl) && std::ranges::any_of(decl.declarators, [](const syntax::Declarator& each) {
           return each.initializer && needsRunTime(*each.initializer);
         });
}

/// What a snippet declares after its last function or @implementation, nothing else could see: so it is main's own.
bool belongsToMain(const Unit& unit, const syntax::DeclaratorsDecl& decl) {
  const Code& code = *unit.code;
  if (!code.isSnippet || !isPlainVariables(decl)) return false;
  const bool isLate = unit.sources.fileAt(decl.range.begin) == code.file && decl.range.begin >= code.lastDefinition;
  return isLate || decl.isByref || needsRunTime(decl);
}

} // namespace

void beginCode(Unit& unit, const syntax::TranslationUnit& tree) {
  Code& code = *(unit.code = unit.arena.make<Code>(unit.arena));
  code.file = tree.file;
  const auto isSource = [](const auto& file) { return file->name.ends_with(".m"); };
  const bool isAlone = std::ranges::count_if(unit.sources.files(), isSource) <= 1;
  bool hasMain = false;
  bool hasStatements = false;
  for (const syntax::Decl* decl : tree.declarations) {
    const auto* function = decl->tryAs<syntax::FunctionDecl>();
    const auto* container = decl->tryAs<syntax::ContainerDecl>();
    const auto* variables = decl->tryAs<syntax::DeclaratorsDecl>();
    const bool isDefinition = function || (container && container->form == syntax::ContainerDecl::Form::implementation);
    if (isDefinition && unit.sources.fileAt(decl->range.begin) == tree.file) code.lastDefinition = decl->range.end;
    hasMain |= function && function->declarator.name.name.text() == "main";
    hasStatements |= decl->kind == syntax::DeclKind::statement;
    // Among several files, such a variable is more likely a mistake than a program.
    hasStatements |= variables && isAlone && needsRunTime(*variables);
  }
  code.isSnippet = hasStatements && !hasMain;
}

void declareGlobals(Unit& unit, const syntax::DeclaratorsDecl& decl) {
  if (belongsToMain(unit, decl)) {
    const syntax::Stmt header{{syntax::StmtKind::declaration, decl.range}};
    unit.code->topLevelStatements.push_back(unit.arena.make<syntax::DeclarationStmt>(header, &decl));
    return;
  }
  for (const syntax::Declarator& declarator : decl.declarators) {
    try {
      declareGlobal(unit, decl, declarator);
    } catch (const Abandoned&) {
      // The variable has no value that we can give it, so whatever uses it is unsupported in turn.
      if (Variable* variable = unit.lookUp(declarator.name.name).variable)
        variable->type = unit.make({.kind = TypeKind::unknown, .alias = unit.names.intern(spell(variable->type))});
    }
  }
}

void addTopLevelStatement(Unit& unit, const syntax::StatementDecl& decl) {
  Code& code = *unit.code;
  if (!code.isSnippet) {
    unit.diagnostics.report(statementBesideMain, decl.range);
    return;
  }
  if (!code.topLevelError) code.topLevelError = decl.firstError;
  const syntax::Stmt nothing{{syntax::StmtKind::compound, decl.range}};
  code.topLevelStatements.push_back(decl.statement ? decl.statement : unit.arena.make<syntax::CompoundStmt>(nothing));
}

void finishCode(Unit& unit) {
  if (!unit.code->topLevelStatements.empty()) checkImplicitMain(unit);
  offerProbe(unit, {});
}

} // namespace lens::sema
