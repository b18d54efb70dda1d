// What stands in for declarations that pasted code does not bring along.
#include "sema/declarations.hpp"
#include "sema/objc/declare.hpp"
#include "sema/objc/fixes.hpp"
#include "sema/objc/lookup.hpp"
#include "sema/type_messages.hpp"

namespace lens::sema {
namespace {

/// Apple's names start with a prefix in capitals, or look like dispatch_io_t.
bool looksLikeSystemName(std::string_view name) {
  const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  return (name.size() > 2 && isCapital(name[0]) && isCapital(name[1])) || name.ends_with("_t") ||
         name.ends_with("Ref") || name.starts_with("os_") || name.starts_with("simd_");
}

/// A snippet imports nothing, and a header relies on whoever imports it.
bool isFragment(const SourceFile& file) {
  return file.name.ends_with(".h") ||
         !(file.text.contains("#import") || file.text.contains("#include") || file.text.contains("@import"));
}

void reportUndeclared(Unit& unit, const DiagnosticKind& kind, const syntax::Identifier& name) {
  Diagnostic& diagnostic = report(unit, kind, name.range, {name.name});
  if (!mayBeDeclaredElsewhere(unit, name.name)) diagnostic.severity = Severity::error;
  offerImport(unit, diagnostic, name.name);
}

} // namespace

bool mayBeDeclaredElsewhere(const Unit& unit, Name name) {
  Declarations& declared = *unit.declared;
  if (declared.isSystem) return false;
  if (!declared.isFragment) declared.isFragment = !declared.tree || isFragment(*declared.tree->file);
  return unit.missesHeaders || *declared.isFragment || looksLikeSystemName(name.text());
}

void assumeDefinition(Unit& unit, Interface& interface, SourceRange range) {
  const Interface* root = unit.lookUp(unit.names.intern("NSObject")).interface;
  interface.isDefined = interface.isAssumed = true;
  if (root && root->isDefined && !inheritsFrom(root, &interface)) interface.superclass = root;
  Container* body = newContainer(unit, Container::Kind::interface, nullptr);
  body->interface = &interface;
  body->range = range;
  interface.body = body;
}

const Interface* assumeClass(Unit& unit, const syntax::Identifier& name) {
  reportUndeclared(unit, messages::classAssumed, name);
  Interface& interface = ownClass(unit, name.name);
  assumeDefinition(unit, interface, name.range);
  return &interface;
}

const Protocol* assumeProtocol(Unit& unit, const syntax::Identifier& name) {
  reportUndeclared(unit, messages::protocolAssumed, name);
  Protocol& protocol = ownProtocol(unit, name.name);
  protocol.isAssumed = true;
  return &protocol;
}

TypeRef assumeType(Unit& unit, const syntax::Identifier& name, bool isUsedLikeClass) {
  NameIndex<bool>& cTypes = unit.declared->guessedCTypes;
  const std::string_view text = name.name.text();
  const bool isNamedLikeClass = (text.front() < 'a' || text.front() > 'z') && !text.ends_with("Ref");
  if (!isUsedLikeClass || !isNamedLikeClass || cTypes.get(name.name)) {
    if (!std::exchange(cTypes.entry(unit.arena, name.name), true)) reportUndeclared(unit, messages::typeGuessed, name);
    return unit.make({.alias = name.name});
  }
  Interface& interface = ownClass(unit, name.name);
  if (!interface.isAssumed) assumeClass(unit, name);
  interface.mayBeCType = true;
  return unit.make({.kind = TypeKind::interface, .interface = &interface});
}

} // namespace lens::sema
