// The bodies of functions, methods and blocks.
#include "sema/bodies/bodies.hpp"
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

Function& makeFunction(Unit& unit, Name symbol, TypeRef type, SourceRange range) {
  auto* function = unit.arena.make<Function>(unit.arena);
  function->symbol = symbol;
  function->type = type;
  function->range = range;
  return *function;
}

Variable& addParameter(Unit& unit, syntax::Identifier name, TypeRef type) {
  Variable* parameter = makeLocal(unit, name, withInferredOwnership(unit, type));
  unit.code->body->function.parameters.push_back(parameter);
  return *parameter;
}

template <class Parameter> void addParameters(Unit& unit, List<Parameter> written, TypeRef function) {
  for (std::size_t i = 0; i < std::min(written.size(), function->arguments.size()); i++) {
    TypeRef type = function->arguments[i];
    // A prototype's type may have lost the qualifiers that the definition gives a parameter.
    if (written[i].type && type->isRetainable()) type = unit.resolve(*written[i].type, TypeUse::parameter);
    addParameter(unit, written[i].name, type).isConsumed = hasAttribute(written[i].attributes, "ns_consumed");
  }
  if (function->isVariadic)
    unit.code->body->function.variadicArguments = makeLocal(unit, {}, unit.pointerTo(unit.builtin(Builtin::plainChar)));
}

void checkBody(Unit& unit, const syntax::CompoundStmt& body) {
  Function& function = unit.code->body->function;
  // What is left of a body that did not parse would only draw more errors.
  function.firstError = body.firstError;
  if (body.firstError) return;
  function.body = checkStatements(unit, body.statements, body.range);
  checkGotos(unit);
  warnIfResultIsMissing(unit, function);
}

/// Checks a function or method, which loses its body to any error reported meanwhile.
template <class Check> void define(Unit& unit, Function& function, Check check) {
  const ScopedValue insideBody(unit.diagnostics.insideBody, true);
  const std::size_t firstReport = unit.diagnostics.all().size();
  {
    BodyState state(unit, function);
    check(state);
  }
  for (const Diagnostic& report : std::span(unit.diagnostics.all()).subspan(firstReport))
    if (report.severity == Severity::error && !function.firstError) function.firstError = report.range.begin;
  if (function.firstError) function.body = nullptr;
  unit.code->functions.push_back(&function);
}

const Expr* makeSuperDealloc(Unit& unit, Name selector, SourceRange range) {
  const Interface& own = *unit.code->body->within->interface;
  return makeExpr<MessageExpr>(unit, unit.builtin(Builtin::voidType), range, loadSelf(unit, range), selector,
                               List<const Expr*>(), classSymbol(unit, own, SymbolKind::classObject, range));
}

Name nameNextBlock(Unit& unit) {
  BodyState* outermost = unit.code->body ? unit.code->body->outermost : nullptr;
  if (!outermost) return unit.names.intern(concat("__block_invoke_", std::to_string(++unit.code->generatedNames)));
  const u32 number = ++outermost->blockCount;
  const std::string_view owner = outermost->function.symbol.text();
  return unit.names.intern(concat("__", outermost->method ? std::to_string(owner.size()) : "", owner, "_block_invoke",
                                  number == 1 ? "" : concat("_", std::to_string(number))));
}

/// The block's type, with void for a result that is not written.
TypeRef resolveSignature(Unit& unit, const syntax::FunctionType& written) {
  const syntax::BuiltinType voidType{{{syntax::TypeKind::builtin, written.range}}, Builtin::voidType};
  auto* signature = unit.arena.make<syntax::FunctionType>(written);
  if (!signature->result) signature->result = unit.arena.make<syntax::BuiltinType>(voidType);
  signature->hasPrototype = true;
  TypeRef type = unit.resolve(*signature, TypeUse::typeName);
  requireKnown(unit, type, written.range);
  return type;
}

} // namespace

BodyState::BodyState(Unit& checking, Function& checked)
    : unit(checking), function(checked), outer(std::exchange(checking.code->body, this)),
      outermost(outer ? outer->outermost : this), result(checked.type->inner) {
  if (outer) {
    within = outer->within;
    method = outer->method;
    self = outer->self;
  }
  unit.pushScope();
}

BodyState::~BodyState() {
  unit.popScope();
  unit.code->body = outer;
}

void declareFunction(Unit& unit, const syntax::FunctionDecl& decl) {
  TypeRef type = unit.resolve(*decl.declarator.type, TypeUse::storage);
  Variable* variable =
      declareLinked(unit, decl.declarator, type, decl.isInline ? syntax::Storage::isStatic : decl.storage);
  if (std::exchange(variable->isDefined, true))
    unit.diagnostics.report(variableRedefined, decl.declarator.name.range, {variable->name})
        .note(earlierDeclaration, variable->range);
  if (variable->isConstructor) unit.code->constructors.push_back(variable->symbol);
  if (variable->isDestructor) unit.code->destructors.push_back(variable->symbol);
}

void checkFunctionBody(Unit& unit, const syntax::FunctionDecl& decl, const Implementation* within) {
  const Variable* variable = unit.lookUp(decl.declarator.name.name).variable;
  if (!variable || !variable->type->is(TypeKind::function)) return;
  Function& function = makeFunction(unit, variable->symbol, variable->type, decl.range);
  function.isExported = variable->isExported;
  function.returnsRetained = variable->returnsRetained;
  define(unit, function, [&](BodyState& state) {
    state.within = within;
    addParameters(unit, decl.declarator.type->as<syntax::FunctionType>().parameters, function.type);
    checkBody(unit, *decl.body);
  });
}

void checkMethodBody(Unit& unit, const Method& method, const Implementation& within) {
  const syntax::MethodDecl& decl = *method.syntax;
  Function& function = makeFunction(unit, method.symbol, method.type, decl.range);
  function.isExported = method.isDirect;
  function.method = &method;
  function.returnsRetained = method.returnsRetained;
  define(unit, function, [&](BodyState& state) {
    state.within = &within;
    state.method = &method;
    if (state.result->isInstancetype) state.result = unit.idType();
    TypeRef selfType = method.isClassMethod ? unit.classType() : unit.objectOf(within.interface);
    state.self = &addParameter(unit, {unit.names.intern("self"), decl.selector.range}, selfType);
    state.self->isConsumed = unit.arc && method.family == MethodFamily::init;
    state.self->isBorrowed = unit.arc && !state.self->isConsumed;
    addParameter(unit, {unit.names.intern("_cmd"), decl.selector.range}, unit.selectorType());
    addParameters(unit, decl.parameters, method.type);
    const bool needsSuper =
        !method.isClassMethod && method.selector.text() == "dealloc" && within.interface->superclass;
    if (needsSuper && unit.arc) function.superDealloc = makeSuperDealloc(unit, method.selector, decl.range);
    checkBody(unit, *decl.body);
    if (needsSuper && !unit.arc && function.body && !state.callsSuper && !unit.code->file->isSystem)
      unit.diagnostics.report(missingSuperDealloc, SourceLoc{decl.body->range.end.offset - 1});
  });
}

const Expr* checkBlock(Unit& unit, const syntax::BlockExpr& block) {
  Function& function = makeFunction(unit, nameNextBlock(unit), resolveSignature(unit, *block.signature), block.range);
  function.isBlock = true;
  {
    const ScopedValue evaluated(unit.code->isUnevaluated, false);
    const ScopedValue atRunTime(unit.code->isStaticInitializer, false);
    BodyState state(unit, function);
    state.infersResult = !block.signature->result;
    if (state.infersResult) state.result = nullptr;
    addParameters(unit, block.signature->parameters, function.type);
    checkBody(unit, *block.body);
    Type inferred = *function.type;
    if (state.result) inferred.inner = state.result;
    function.type = unit.make(inferred);
  }
  // The copies that the block holds are destroyed where the scope ends, so no jump may skip their making.
  const auto owns = [](const Variable* captured) { return !captured->isByref && ownsObjects(captured->type); };
  if (std::ranges::any_of(function.captures, owns)) unit.code->body->addGuard(block.range);
  return makeExpr<BlockExpr>(unit, unit.make({.kind = TypeKind::block, .inner = function.type}), block.range,
                             &function);
}

void checkImplicitMain(Unit& unit) {
  const List<const syntax::Stmt*> statements = unit.code->topLevelStatements;
  const SourceRange range{statements.front()->range.begin, statements.back()->range.end};
  TypeRef type = unit.make({.kind = TypeKind::function, .inner = unit.builtin(Builtin::signedInt)});
  Function& function = makeFunction(unit, unit.names.intern("main"), type, range);
  function.isExported = true;
  // As in the template of a command-line tool, the statements run inside a pool.
  const syntax::CompoundStmt inner{{{syntax::StmtKind::compound, range}}, statements};
  const syntax::AutoreleasePoolStmt pool{{{syntax::StmtKind::autoreleasePool, range}}, &inner};
  const syntax::Stmt* only = &pool;
  const syntax::CompoundStmt body{{{syntax::StmtKind::compound, range}}, {&only, 1}, unit.code->topLevelError};
  define(unit, function, [&](BodyState&) { checkBody(unit, body); });
}

} // namespace lens::sema
