// What the files of the body checker offer each other.
//
// A check that cannot go on reports why and throws Abandoned, which costs the statement that it is in.
#pragma once

#include "sema/bodies/body_messages.hpp"
#include "sema/bodies/body_state.hpp"
#include "sema/declarations.hpp"
#include "sema/objc/lookup.hpp"
#include "support/scoped_value.hpp"

namespace lens::sema {

/// After a report. A warning means that the code may be right, and that we do not model it.
[[noreturn]] void abandon(const Unit& unit);
[[noreturn]] void fail(Unit& unit, const DiagnosticKind& kind, SourceRange range, MessageArguments arguments = {});

template <class T, class... Fields> T* makeExpr(Unit& unit, TypeRef type, SourceRange range, Fields... fields) {
  return unit.arena.make<T>(Expr{{T::tag, range}, type}, fields...);
}

template <class T, class... Fields> T* makeStmt(Unit& unit, SourceRange range, Fields... fields) {
  return unit.arena.make<T>(Stmt{{T::tag, range}}, fields...);
}

template <class T> T* markPlain(T* expr, bool isPlain = true) {
  expr->isPlain = isPlain;
  return expr;
}

// folding.cpp: builders that give a constant when their operands are constants.
const Expr* makeInteger(Unit& unit, TypeRef type, i64 value, SourceRange range);
const Expr* makeReal(Unit& unit, TypeRef type, double value, SourceRange range);
const SymbolExpr* makeSymbol(Unit& unit, TypeRef type, SymbolKind kind, Name name, bool isSystem, SourceRange range);
const Expr* makeConversion(Unit& unit, const Expr* operand, TypeRef type);
const Expr* makeUnary(Unit& unit, UnaryOp op, const Expr* operand, TypeRef type, SourceRange range);
const Expr* makeBinary(Unit& unit, BinaryOp op, const Expr* left, const Expr* right, TypeRef type, SourceRange range);

// places.cpp
const PlaceExpr* placeOf(Unit& unit, Variable& variable, SourceRange range);
const PlaceExpr* placeAt(Unit& unit, const Expr* pointer, SourceRange range);
const PlaceExpr* placeOfIvar(Unit& unit, const Expr* object, const Ivar& ivar, SourceRange range);
const PlaceExpr* placeOfField(Unit& unit, const PlaceExpr& record, syntax::Identifier name, SourceRange range);
const PlaceExpr* placeOfTemporary(Unit& unit, const Expr* value, PlaceExpr::Base base);
const Expr* addressOf(Unit& unit, const PlaceExpr& place, TypeRef pointerType, SourceRange range);
/// Reads a place or calls a getter; an array or function becomes its address.
const Expr* toValue(Unit& unit, const Expr* expr);
const PlaceExpr& requireAssignable(Unit& unit, const Expr* expr);

// conversions.cpp
bool isNullConstant(const Expr& expr);
void requireKnown(Unit& unit, TypeRef type, SourceRange range);
const Expr* promote(Unit& unit, const Expr* value);
TypeRef commonArithmeticType(Unit& unit, TypeRef first, TypeRef second);
const Expr* toCondition(Unit& unit, const Expr* value);
/// As assignment converts.
const Expr* convertTo(Unit& unit, const Expr* value, TypeRef type);
const Expr* checkCast(Unit& unit, const syntax::CastExpr& cast);

// expressions.cpp
/// May give a place or an accessor.
const Expr* checkExpr(Unit& unit, const syntax::Expr& expr);
const Expr* checkValue(Unit& unit, const syntax::Expr& expr);
const Expr* checkUnevaluated(Unit& unit, const syntax::Expr& expr);
i64 checkIntegerConstant(Unit& unit, const syntax::Expr& expr);

// names.cpp
const Expr* checkName(Unit& unit, const syntax::NameExpr& name);
const Expr* loadSelf(Unit& unit, SourceRange range);

// unknown_names.cpp
bool isSystemName(Name name);
/// Whether an undeclared name could be from the SDK, or from a header that is missing.
bool mayBeUnmodelled(const Unit& unit, Name name);
[[noreturn]] void failUndeclared(Unit& unit, const syntax::NameExpr& name);
/// Reports `kind`; but abandons the statement as unsupported if the receiver may have members that we do not know of.
void reportMissingMember(Unit& unit, const Receiver& receiver, syntax::Identifier member, const DiagnosticKind& kind);

// warnings.cpp
void warnIfResultIsMissing(Unit& unit, const Function& function);
/// `value` is about to be stored in `holder`: a place, or the object that a setter is sent to.
void warnOfRetainCycle(Unit& unit, const Expr& holder, const Expr& value);
/// The last of the fixed arguments is a printf format.
void checkFormat(Unit& unit, List<const Expr*> arguments, std::size_t fixedCount);

// operators.cpp
const Expr* checkUnary(Unit& unit, const syntax::UnaryExpr& unary);
const Expr* applyBinary(Unit& unit, BinaryOp op, const Expr* left, const Expr* right, SourceRange range);
const Expr* checkConditional(Unit& unit, const syntax::ConditionalExpr& conditional);

// assignment.cpp
const Expr* checkAssignment(Unit& unit, const syntax::AssignExpr& assignment, bool isResultUsed = true);
const Expr* applyUpdate(Unit& unit, const Expr* target, BinaryOp op, const Expr* operand, bool yieldsOld,
                        SourceRange range);
void warnIfReleasedAtOnce(Unit& unit, Ownership ownership, const Expr& value);
const BoundExpr* makeBound(Unit& unit, TypeRef type, SourceRange range);

/// Evaluates `value` once, then whatever `makeBody` builds from it.
template <class MakeBody> const Expr* withValue(Unit& unit, const Expr* value, MakeBody makeBody) {
  if (value->kind == ExprKind::integer || value->kind == ExprKind::symbol) return makeBody(value);
  const BoundExpr* name = makeBound(unit, value->type, value->range);
  const Expr* body = makeBody(name);
  return makeExpr<LetExpr>(unit, body->type, body->range, name, value, body);
}

// calls.cpp
const Expr* checkCall(Unit& unit, const syntax::CallExpr& call);
const Expr* checkVaArg(Unit& unit, const syntax::VaArgExpr& vaArg);
void requireUsableResult(Unit& unit, TypeRef result, SourceRange range);
std::span<const Expr*> checkValues(Unit& unit, List<const syntax::Expr*> values);
/// An argument for a parameter of this type, or for `...` if the type is null.
const Expr* convertArgument(Unit& unit, const Expr* value, TypeRef parameter);

// messages.cpp
Receiver checkReceiver(Unit& unit, const syntax::Expr& expr);
Receiver receiverOf(Unit& unit, const Expr* value);
Receiver receiverOfClass(Unit& unit, const Interface& interface, SourceRange range);
Receiver receiverOfSuper(Unit& unit, SourceRange range);
const SymbolExpr* classSymbol(Unit& unit, const Interface& interface, SymbolKind kind, SourceRange range);
void rejectManualOwnership(Unit& unit, syntax::Identifier selector);
const Method* findMethod(Unit& unit, const Receiver& receiver, Name selector);
const Expr* makeSend(Unit& unit, const Receiver& receiver, syntax::Identifier selector,
                     std::span<const Expr*> arguments, SourceRange range);
const Expr* checkMessage(Unit& unit, const syntax::MessageExpr& message);

// members.cpp
const Expr* checkMember(Unit& unit, const syntax::MemberExpr& member);
const Expr* checkSubscript(Unit& unit, const syntax::SubscriptExpr& subscript, bool isAccessed = true);
const Expr* callGetter(Unit& unit, const AccessorExpr& accessor);
const Expr* callSetter(Unit& unit, const AccessorExpr& accessor, const Expr* value);
TypeRef typeForSetter(Unit& unit, const AccessorExpr& accessor);

// literals.cpp
const Interface& requireClass(Unit& unit, std::string_view name, SourceRange range);
const Expr* makeCString(Unit& unit, std::string_view bytes, SourceRange range);
const Expr* checkString(Unit& unit, const syntax::StringExpr& string);
const Expr* checkProtocolLiteral(Unit& unit, const syntax::ProtocolExpr& protocol);
const Expr* checkBoxed(Unit& unit, const syntax::BoxedExpr& boxed);
const Expr* checkCollection(Unit& unit, const syntax::CollectionExpr& collection);

// initializers.cpp
/// The result's type is complete even where `type` is an array of unknown length.
const Expr* checkInitializer(Unit& unit, TypeRef type, const syntax::Expr& initializer);
const Expr* checkCompoundLiteral(Unit& unit, const syntax::CompoundLiteralExpr& literal);
const Expr* checkOffsetOf(Unit& unit, const syntax::OffsetOfExpr& offsetOf);

// variables.cpp
TypeRef withInferredOwnership(Unit& unit, TypeRef type);
void requireStorable(Unit& unit, TypeRef type, SourceRange range);
Variable* makeLocal(Unit& unit, syntax::Identifier name, TypeRef type);
void declareLocal(Unit& unit, const syntax::DeclaratorsDecl& decl, const syntax::Declarator& declarator,
                  std::vector<const Stmt*>& statements);
/// A global or a function; a redeclaration gives the same variable.
Variable* declareLinked(Unit& unit, const syntax::Declarator& declarator, TypeRef type, syntax::Storage storage);
void declareGlobal(Unit& unit, const syntax::DeclaratorsDecl& decl, const syntax::Declarator& declarator);
Variable* defineAnonymousGlobal(Unit& unit, const Expr* initializer);

// statements.cpp
/// Checks statements in the current scope, after those in `checked`.
const CompoundStmt* checkStatements(Unit& unit, List<const syntax::Stmt*> statements, SourceRange range,
                                    std::vector<const Stmt*> checked = {});
/// The body of an if, a loop or a switch.
const Stmt* checkSubstatement(Unit& unit, const syntax::Stmt& statement, const JumpContext& jumps);
const Expr* checkStatementsExpr(Unit& unit, const syntax::StatementsExpr& expr);

// jumps.cpp
const Stmt* checkSwitch(Unit& unit, const syntax::SwitchStmt& statement);
const Stmt* checkCase(Unit& unit, const syntax::CaseStmt& statement);
const Stmt* checkLabel(Unit& unit, const syntax::LabelStmt& statement);
const Stmt* checkJump(Unit& unit, const syntax::JumpStmt& statement);
void checkGotos(Unit& unit);

// probe.cpp
/// Checks the console's expression, if the checker has now passed its place.
void offerProbe(Unit& unit, SourceLoc reached);

// functions.cpp
const Expr* checkBlock(Unit& unit, const syntax::BlockExpr& block);
void checkImplicitMain(Unit& unit);

} // namespace lens::sema
