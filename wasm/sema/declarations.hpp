// The state behind Unit, and what the files that declare things share.
#pragma once

#include "sema/objc/container.hpp"
#include "sema/scopes.hpp"

namespace lens::sema {

/// A type parameter in scope.
struct TypeParameter {
  Name name;
  TypeRef type = nullptr;
};

/// Made with the SDK's headers, and shared by every unit on top of them.
struct BuiltinTypes {
  std::array<TypeRef, static_cast<std::size_t>(Builtin::autoType) + 1> scalars{};
  TypeRef objcBool = nullptr;
  TypeRef id = nullptr;
  TypeRef anyClass = nullptr;
  TypeRef selector = nullptr;
  TypeRef unknown = nullptr;
};

struct Declarations {
  explicit Declarations(Arena& arena) : scopes(arena) {}

  const syntax::TranslationUnit* tree = nullptr;
  const BuiltinTypes* builtins = nullptr;
  /// The SDK's headers, or one of its sources.
  bool isSystem = false;
  /// Whether the file is a snippet or a lone header. Found out when first needed.
  std::optional<bool> isFragment;
  /// While set, diagnostics are dropped.
  bool isQuiet = false;
  Diagnostic dropped;

  Scopes scopes;
  /// Struct and enum bodies that have been defined.
  std::unordered_map<const syntax::TypeSyntax*, TypeRef> tagBodies;
  /// Of the @interface being declared.
  std::vector<TypeParameter> typeParameters;
  /// Unknown names that have been used as no class can be.
  NameIndex<bool> guessedCTypes;

  /// This unit's own, the assumed ones included.
  NameIndex<Interface*> classes;
  NameIndex<Protocol*> protocols;
  /// By name: this unit's parts for a class of the SDK.
  NameIndex<ClassParts*> systemClassParts;
  /// The first declaration of each selector.
  NameIndex<const Method*> methodPool;

  /// Every @interface, @implementation and @protocol, in order.
  std::vector<const Container*> containers;
  std::vector<const Implementation*> implementations;
  /// Named by @protocol().
  std::vector<const Protocol*> usedProtocols;
};

/// As clang does, says nothing of a warning whose place is in the SDK.
Diagnostic& report(Unit& unit, const DiagnosticKind& kind, SourceRange range, MessageArguments arguments = {});
bool hasAttribute(List<syntax::Attribute> attributes, std::string_view name);

// types/
void declareBuiltinTypes(Unit& unit);
TypeRef resolveRecord(Unit& unit, const syntax::RecordType& written);
TypeRef resolveEnum(Unit& unit, const syntax::EnumType& written);
/// `struct S;`, which hides the S of an outer scope.
void declareTag(Unit& unit, const syntax::RecordType& written);
void declareTypeAlias(Unit& unit, const syntax::Declarator& declarator);
/// The type of an ivar or property, which may be __weak even without ARC as long as nothing implements it.
TypeRef resolveMemberType(Unit& unit, const syntax::TypeSyntax& written, TypeUse use);
/// A struct member or an ivar, not yet placed.
Field resolveField(Unit& unit, const syntax::Field& written, bool isIvar);
/// The value of an `aligned` attribute, or 0.
u16 alignmentAttribute(Unit& unit, List<syntax::Attribute> attributes);
TypeRef withOwnership(Unit& unit, TypeRef type, Ownership ownership);
/// Without qualifiers and ownership.
TypeRef unqualified(Unit& unit, TypeRef type);
/// Whether this unit may declare `name` in the innermost scope. Reports it if not.
bool checkNameIsFree(Unit& unit, const syntax::Identifier& name);

// assumptions.cpp: pasted code names things whose declarations we never get to see. Each of these reports the name.
const Interface* assumeClass(Unit& unit, const syntax::Identifier& name);
const Protocol* assumeProtocol(Unit& unit, const syntax::Identifier& name);
/// A class if it is used like one and nothing has shown otherwise; else a type of unknown size.
TypeRef assumeType(Unit& unit, const syntax::Identifier& name, bool isUsedLikeClass);
/// Whether `name` may well be declared in a header that we do not have.
bool mayBeDeclaredElsewhere(const Unit& unit, Name name);
/// Gives a class that has no @interface an empty one, below NSObject.
void assumeDefinition(Unit& unit, Interface& interface, SourceRange range);

} // namespace lens::sema
