// Declarations of variables and prototypes, local and global.
#include "sema/bodies/checker.hpp"
#include "support/limits.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;
using syntax::Storage;

void bindVariable(Unit& unit, Variable& variable) {
  unit.bind(variable.name, {.kind = Entity::Kind::variable,
                            .isSystem = !unit.system,
                            .scopeDepth = unit.scopeDepth(),
                            .variable = &variable});
}

void reportRedefinition(Unit& unit, syntax::Identifier name, const Variable* earlier) {
  Diagnostic& report = unit.diagnostics.report(variableRedefined, name.range, {name.name});
  if (earlier) report.note(earlierDeclaration, earlier->range);
}

bool isDeclaredInThisScope(const Unit& unit, const Entity& entity) {
  return entity.kind != Entity::Kind::none && !entity.isSystem && entity.scopeDepth == unit.scopeDepth();
}

bool isAutoType(const syntax::TypeSyntax& type) {
  const auto* builtin = type.tryAs<syntax::BuiltinType>();
  return builtin && builtin->builtin == Builtin::autoType;
}

/// The type of an __auto_type variable.
TypeRef deduceType(Unit& unit, const syntax::TypeSyntax& written, const Expr& initializer) {
  Type type = *unqualified(unit, initializer.type);
  type.qualifiers |= written.qualifiers;
  if (type.isRetainable()) type.ownership = written.ownership;
  return withInferredOwnership(unit, unit.make(type));
}

void defineGlobal(Unit& unit, Variable& variable, const syntax::Declarator& declarator) {
  if (!variable.isDefined) unit.code->globals.push_back(&variable);
  variable.isDefined = true;
  variable.isSystem = false;
  variable.requestedAlignment = alignmentAttribute(unit, declarator.attributes);
  variable.range = declarator.name.range;
  if (!declarator.initializer) {
    if (!variable.type->is(TypeKind::unknown)) requireStorable(unit, variable.type, variable.range);
    return;
  }
  if (variable.initializer) return reportRedefinition(unit, declarator.name, nullptr);

  // A static local's initializer is checked as if it stood at file scope.
  const ScopedValue<bool> isStatic(unit.code->isStaticInitializer, true);
  const Expr* value = checkInitializer(unit, variable.type, *declarator.initializer);
  if (!isConstant(*value)) fail(unit, notConstant, declarator.initializer->range);
  if (variable.type->is(TypeKind::array)) variable.type = value->type;
  variable.initializer = value;
}

void declareStaticLocal(Unit& unit, const syntax::Declarator& declarator, TypeRef type) {
  BodyState& outermost = *unit.code->body->outermost;
  const Name name = declarator.name.name;
  const u32 namesakes = outermost.staticLocals[name]++;
  const std::string suffix = namesakes == 0 ? "" : concat(".", std::to_string(namesakes));
  auto* variable = unit.arena.make<Variable>(Variable{
      .kind = Variable::Kind::global,
      .name = name,
      .type = type,
      .range = declarator.name.range,
      .symbol = unit.names.intern(concat(outermost.function.symbol.text(), ".", name.text(), suffix)),
  });
  if (const Entity earlier = unit.lookUp(name); isDeclaredInThisScope(unit, earlier))
    reportRedefinition(unit, declarator.name, earlier.variable);
  bindVariable(unit, *variable);
  defineGlobal(unit, *variable, declarator);
}

/// Declares `T name[count]` if the count is no constant.
bool declareDynamicArray(Unit& unit, const syntax::Declarator& declarator, std::vector<const Stmt*>& statements) {
  const auto* array = declarator.type->tryAs<syntax::ArrayType>();
  const Expr* count = array && array->count ? checkValue(unit, *array->count) : nullptr;
  if (!count || count->kind == ExprKind::integer) return false;
  const SourceRange range = declarator.name.range;
  if (!count->type->is(TypeKind::integer)) fail(unit, integerNeeded, count->range, {spell(count->type)});
  TypeRef element = unit.resolve(*array->element, TypeUse::storage);
  const bool isModelled = isComplete(element) && !declarator.initializer;
  const Type type = isModelled ? Type{.kind = TypeKind::array, .inner = element}
                               : Type{.alias = unit.names.intern(concat(spell(element), "[*]"))};
  Variable* variable = makeLocal(unit, declarator.name, unit.make(type));
  if (!isModelled) fail(unit, variableArrayNotModelled, range);

  TypeRef sizeType = unit.builtin(Builtin::unsignedLong);
  const Expr* bytes = applyBinary(unit, BinaryOp::multiply, count,
                                  makeInteger(unit, sizeType, static_cast<i64>(sizeOf(element)), range), range);
  variable->dynamicSize = makeLocal(unit, {}, sizeType);
  statements.push_back(makeStmt<DeclareStmt>(unit, range, variable->dynamicSize, bytes));
  statements.push_back(makeStmt<DeclareStmt>(unit, range, variable));
  unit.code->body->addGuard(range);
  return true;
}

const Expr* checkCleanup(Unit& unit, const syntax::Declarator& declarator) {
  const syntax::Attribute* attribute = findAttribute(declarator.attributes, "cleanup");
  if (!attribute || !attribute->word) return nullptr;
  using Kind = syntax::ExprKind;
  const SourceRange range = attribute->name.range;
  const syntax::NameExpr function{{{Kind::name, range}}, attribute->word};
  const syntax::NameExpr variable{{{Kind::name, range}}, declarator.name.name};
  const syntax::UnaryExpr address{{{Kind::unary, range}}, UnaryOp::addressOf, &variable};
  const syntax::Expr* argument = &address;
  return checkCall(unit, {{{Kind::call, range}}, &function, {&argument, 1}});
}

const Stmt* declareAutomatic(Unit& unit, const syntax::DeclaratorsDecl& decl, const syntax::Declarator& declarator,
                             TypeRef type) {
  const Expr* value = nullptr;
  Variable* variable = makeLocal(unit, declarator.name, type);
  variable->isByref = decl.isByref;
  variable->requestedAlignment = alignmentAttribute(unit, declarator.attributes);
  if (!type) {
    variable->type = unit.make({.kind = TypeKind::unknown, .alias = unit.names.intern("__auto_type")});
    if (!declarator.initializer) fail(unit, incompleteValueType, declarator.name.range, {"__auto_type"});
    value = checkValue(unit, *declarator.initializer);
    variable->type = deduceType(unit, *declarator.type, *value);
  } else if (declarator.initializer) {
    if (!type->is(TypeKind::array)) requireStorable(unit, type, declarator.name.range);
    value = checkInitializer(unit, type, *declarator.initializer);
    if (type->is(TypeKind::array)) variable->type = value->type;
  }
  requireStorable(unit, variable->type, declarator.name.range);
  variable->isUsedInOwnInitializer = variable->isUsed;
  if (value) warnIfReleasedAtOnce(unit, variable->type->ownership, *value);
  if (value && isConstant(*value)) variable->initializer = value;
  const Expr* cleanup = checkCleanup(unit, declarator);
  if (cleanup || variable->isByref || ownsObjects(variable->type)) unit.code->body->addGuard(declarator.name.range);

  const SourceLoc begin = &declarator == decl.declarators.data() ? decl.range.begin : declarator.name.range.begin;
  const SourceLoc end = declarator.initializer ? declarator.initializer->range.end : declarator.name.range.end;
  return makeStmt<DeclareStmt>(unit, {begin, end}, variable, value, cleanup);
}

} // namespace

TypeRef withInferredOwnership(Unit& unit, TypeRef type) {
  if (!unit.arc || !type->isRetainable() || type->ownership != Ownership::none) return type;
  return withOwnership(unit, type, type->isClass ? Ownership::unretained : Ownership::strong);
}

void requireStorable(Unit& unit, TypeRef type, SourceRange range) {
  requireKnown(unit, type, range);
  if (type->is(TypeKind::interface)) fail(unit, objectVariable, range, {spell(type)});
  if (!isComplete(type)) fail(unit, incompleteValueType, range, {spell(type)});
  if (sizeOf(type) > limits::heapBytes) fail(unit, variableTooLarge, range, {spell(type)});
}

Variable* makeLocal(Unit& unit, syntax::Identifier name, TypeRef type) {
  Function& function = unit.code->body->function;
  auto* variable = unit.arena.make<Variable>(Variable{
      .name = name.name, .type = type, .range = name.range, .owner = &function, .index = function.localCount++});
  if (!name.name) return variable;
  if (const Entity earlier = unit.lookUp(name.name); isDeclaredInThisScope(unit, earlier))
    reportRedefinition(unit, name, earlier.variable);
  bindVariable(unit, *variable);
  return variable;
}

void declareLocal(Unit& unit, const syntax::DeclaratorsDecl& decl, const syntax::Declarator& declarator,
                  std::vector<const Stmt*>& statements) {
  if (decl.storage == Storage::none && declareDynamicArray(unit, declarator, statements)) return;
  const bool isDeduced = decl.storage == Storage::none && isAutoType(*declarator.type);
  TypeRef type = isDeduced ? nullptr : unit.resolve(*declarator.type, TypeUse::storage);
  if (decl.storage == Storage::isExtern || (type && type->is(TypeKind::function)))
    declareLinked(unit, declarator, type, decl.storage);
  else if (decl.storage == Storage::isStatic)
    declareStaticLocal(unit, declarator, type);
  else
    statements.push_back(declareAutomatic(unit, decl, declarator, type));
}

Variable* declareLinked(Unit& unit, const syntax::Declarator& declarator, TypeRef type, Storage storage) {
  const syntax::Identifier name = declarator.name;
  const Entity earlier = unit.lookUp(name.name);
  Variable* variable = earlier.isSystem ? nullptr : earlier.variable;
  if (variable && variable->kind != Variable::Kind::local && variable->symbol == name.name) {
    const bool isKnown = !type->is(TypeKind::unknown) && !variable->type->is(TypeKind::unknown);
    if (isKnown && !sameType(type, variable->type))
      unit.diagnostics.report(conflictingDeclaration, name.range, {name.name, spell(variable->type), spell(type)})
          .note(earlierDeclaration, variable->range);
    else if (type->is(TypeKind::array) ? type->hasCount : type->hasPrototype)
      variable->type = type;
  } else {
    if (isDeclaredInThisScope(unit, earlier)) reportRedefinition(unit, name, earlier.variable);
    variable = unit.arena.make<Variable>(Variable{
        .kind = type->is(TypeKind::function) ? Variable::Kind::function : Variable::Kind::global,
        .name = name.name,
        .type = type,
        .range = name.range,
        .symbol = name.name,
        .isExported = storage != Storage::isStatic,
        // People declare the runtime's private functions themselves.
        .isSystem = unit.code->file->isSystem || (earlier.isSystem && earlier.variable) || isSystemName(name.name),
    });
  }
  variable->returnsRetained |= hasAttribute(declarator.attributes, "ns_returns_retained");
  variable->isDestructor |= hasAttribute(declarator.attributes, "destructor");
  variable->neverReturns |=
      hasAttribute(declarator.attributes, "noreturn") || name.name.text() == "abort" || name.name.text() == "exit";
  variable->takesFormat |=
      hasAttribute(declarator.attributes, "format") || (variable->isSystem && name.name.text().ends_with("printf"));
  variable->isConstructor |= hasAttribute(declarator.attributes, "constructor");
  bindVariable(unit, *variable);
  return variable;
}

void declareGlobal(Unit& unit, const syntax::DeclaratorsDecl& decl, const syntax::Declarator& declarator) {
  Variable* variable = declareLinked(unit, declarator, unit.resolve(*declarator.type, TypeUse::storage), decl.storage);
  if (variable->kind == Variable::Kind::function) return;
  if (decl.storage != Storage::isExtern || declarator.initializer) defineGlobal(unit, *variable, declarator);
}

Variable* defineAnonymousGlobal(Unit& unit, const Expr* initializer) {
  auto* variable = unit.arena.make<Variable>(Variable{
      .kind = Variable::Kind::global,
      .type = initializer->type,
      .range = initializer->range,
      .initializer = initializer,
      .symbol = unit.names.intern(concat(".compoundliteral.", std::to_string(unit.code->generatedNames++))),
      .isDefined = true,
  });
  unit.code->globals.push_back(variable);
  return variable;
}

} // namespace lens::sema
