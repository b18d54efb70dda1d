#include "sema/bodies/bodies.hpp"
#include "sema/declarations.hpp"
#include "sema/objc/declare.hpp"
#include "sema/type_messages.hpp"

namespace lens::sema {
namespace {

void declareTypeNames(Unit& unit, const syntax::DeclaratorsDecl& decl) {
  if (decl.storage == syntax::Storage::typeAlias)
    for (const syntax::Declarator& each : decl.declarators) declareTypeAlias(unit, each);
  if (!decl.declarators.empty() || !decl.specifier) return;
  const auto* record = decl.specifier->tryAs<syntax::RecordType>();
  if (record && !record->hasBody)
    declareTag(unit, *record);
  else
    unit.resolve(*decl.specifier, TypeUse::typeName);
}

void checkStaticAssert(Unit& unit, const syntax::StaticAssertDecl& decl) {
  if (evaluateInteger(unit, *decl.condition) == 0)
    report(unit, messages::staticAssertFailed, decl.condition->range, {decl.text});
}

} // namespace

Unit::Unit(const Unit* system, NameTable& names, const SourceMap& sources, Arena& arena, Diagnostics& diagnostics,
           Arch arch, bool arc)
    : system(system), names(names), sources(sources), arena(arena), diagnostics(diagnostics), arch(arch), arc(arc),
      declared(std::make_unique<Declarations>(arena)) {
  if (system) {
    declared->builtins = system->declared->builtins;
    return;
  }
  declared->isSystem = true;
  declareBuiltinTypes(*this);
  declareForwardClass(*this, {names.intern("Protocol")});
}

Unit::~Unit() = default;

void Unit::check(const syntax::TranslationUnit& tree) {
  declared->tree = &tree;
  declared->isSystem = !system || tree.file->isSystem;
  missesHeaders = !tree.missingHeaders.empty() || tree.importsUnmodelled;
  beginCode(*this, tree);
  for (const syntax::Decl* each : tree.declarations) declareAtFileScope(*this, *each);
  finishCode(*this);
}

void declareAtFileScope(Unit& unit, const syntax::Decl& decl) {
  if (const auto* container = decl.tryAs<syntax::ContainerDecl>()) {
    declareContainer(unit, *container);
  } else if (const auto* function = decl.tryAs<syntax::FunctionDecl>()) {
    declareFunction(unit, *function);
    checkFunctionBody(unit, *function, nullptr);
  } else if (const auto* statement = decl.tryAs<syntax::StatementDecl>()) {
    addTopLevelStatement(unit, *statement);
  } else if (const auto* variables = decl.tryAs<syntax::DeclaratorsDecl>();
             variables && variables->storage != syntax::Storage::typeAlias && !variables->declarators.empty()) {
    declareGlobals(unit, *variables);
  } else {
    unit.declareTypes(decl);
  }
}

void Unit::declareTypes(const syntax::Decl& decl) {
  if (const auto* declarators = decl.tryAs<syntax::DeclaratorsDecl>()) declareTypeNames(*this, *declarators);
  if (const auto* assertion = decl.tryAs<syntax::StaticAssertDecl>()) checkStaticAssert(*this, *assertion);
  if (const auto* forward = decl.tryAs<syntax::ForwardDecl>()) declareForward(*this, *forward);
  if (const auto* alias = decl.tryAs<syntax::AliasDecl>()) declareClassAlias(*this, *alias);
}

void Unit::pushScope() { declared->scopes.push(); }
void Unit::popScope() { declared->scopes.pop(); }
u16 Unit::scopeDepth() const { return declared->scopes.depth(); }

Entity Unit::lookUp(Name name) const {
  if (const Entity* own = declared->scopes.find(name, Scopes::Space::ordinary)) return *own;
  if (const Entity* shared = system ? system->declared->scopes.find(name, Scopes::Space::ordinary) : nullptr)
    return *shared;
  const Interface* assumed = declared->classes.get(name);
  return assumed ? Entity{.kind = Entity::Kind::interface, .interface = assumed} : Entity{};
}

void Unit::bind(Name name, Entity entity) {
  entity.isSystem = system == nullptr;
  declared->scopes.bind(name, Scopes::Space::ordinary, entity);
}

TypeRef Unit::builtin(Builtin which) const { return declared->builtins->scalars[static_cast<std::size_t>(which)]; }
TypeRef Unit::objcBool() const { return declared->builtins->objcBool; }
TypeRef Unit::idType() const { return declared->builtins->id; }
TypeRef Unit::classType() const { return declared->builtins->anyClass; }
TypeRef Unit::selectorType() const { return declared->builtins->selector; }

TypeRef Unit::make(const Type& type) {
  Type* made = arena.make<Type>(type);
  u32 parts = 1U + (type.inner ? type.inner->parts : 0U);
  for (const TypeRef each : type.arguments) parts += each->parts;
  made->parts = static_cast<u16>(std::min<u32>(parts, UINT16_MAX));
  return made;
}

TypeRef Unit::pointerTo(TypeRef pointee) { return make({.kind = TypeKind::pointer, .inner = pointee}); }

TypeRef Unit::arrayOf(TypeRef element, u32 count) {
  return make({.kind = TypeKind::array, .hasCount = true, .count = count, .inner = element});
}

TypeRef Unit::objectOf(const Interface* interface) { return make({.kind = TypeKind::object, .interface = interface}); }

void Unit::useProtocol(const Protocol* protocol) { declared->usedProtocols.push_back(protocol); }

List<const Implementation*> Unit::implementations() const { return declared->implementations; }

Diagnostic& report(Unit& unit, const DiagnosticKind& kind, SourceRange range, MessageArguments arguments) {
  const SourceFile* file = unit.sources.fileAt(range.begin);
  if (unit.declared->isQuiet ||
      (kind.severity != Severity::error && !unit.declared->isSystem && file && file->isSystem))
    return unit.declared->dropped = {};
  return unit.diagnostics.report(kind, range, arguments);
}

bool hasAttribute(List<syntax::Attribute> attributes, std::string_view name) {
  return syntax::findAttribute(attributes, name) != nullptr;
}

bool checkNameIsFree(Unit& unit, const syntax::Identifier& name) {
  const Entity* earlier = unit.declared->scopes.find(name.name, Scopes::Space::ordinary);
  if (!earlier || earlier->scopeDepth != unit.scopeDepth()) return true;
  report(unit, messages::redefinition, name.range, {name.name});
  return false;
}

} // namespace lens::sema
