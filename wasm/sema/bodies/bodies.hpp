// What declarations need from expressions, variables and bodies. None of these throws.
#pragma once

#include "sema/unit.hpp"

namespace lens::sema {

/// Nothing, after a diagnostic, if it is no integer constant expression.
std::optional<i64> evaluateInteger(Unit& unit, const syntax::Expr& expr);
/// For typeof and sizeof: before arrays decay, and with its qualifiers.
TypeRef typeOfExpression(Unit& unit, const syntax::Expr& expr);

/// Variables and prototypes at file scope, in or out of an @implementation.
void declareGlobals(Unit& unit, const syntax::DeclaratorsDecl& decl);
void declareFunction(Unit& unit, const syntax::FunctionDecl& decl);
/// Inside an @implementation, bodies wait for its @end, when every method and synthesized ivar is known.
void checkFunctionBody(Unit& unit, const syntax::FunctionDecl& decl, const Implementation* within);
void checkMethodBody(Unit& unit, const Method& method, const Implementation& within);
void addTopLevelStatement(Unit& unit, const syntax::StatementDecl& decl);

/// First and last in Unit::check.
void beginCode(Unit& unit, const syntax::TranslationUnit& tree);
void finishCode(Unit& unit);

} // namespace lens::sema
