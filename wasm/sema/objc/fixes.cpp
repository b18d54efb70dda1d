#include "sema/objc/fixes.hpp"

#include "sema/objc/class_messages.hpp"
#include "sema/objc/property_messages.hpp"
#include "sema/type_messages.hpp"
#include "support/limits.hpp"

namespace lens::sema {
namespace {

/// The NSNumber method that gives each type back, in the order of Builtin.
constexpr std::array<std::string_view, 19> numberGetters{"",
                                                         "boolValue",
                                                         "charValue",
                                                         "charValue",
                                                         "unsignedCharValue",
                                                         "shortValue",
                                                         "unsignedShortValue",
                                                         "intValue",
                                                         "unsignedIntValue",
                                                         "longValue",
                                                         "unsignedLongValue",
                                                         "longLongValue",
                                                         "unsignedLongLongValue",
                                                         "",
                                                         "",
                                                         "floatValue",
                                                         "doubleValue",
                                                         "doubleValue",
                                                         ""};

/// Imports are looked for near the top only, so that many fixes in a long file stay cheap.
std::string_view openingOf(const SourceFile& file) {
  constexpr std::size_t bytes = 16384;
  return std::string_view(file.text).substr(0, bytes);
}

TextEdit insertion(SourceLoc at, std::string text) { return {{at, at}, std::move(text)}; }

std::string_view baseName(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// False if the range stands for the use of a macro, whose text is not ours to edit.
bool startsWith(const Unit& unit, SourceRange range, std::string_view text) {
  return unit.sources.text(range).starts_with(text);
}

std::string_view numberGetter(TypeRef type) {
  if (!type->isArithmetic()) return {};
  if (type->alias.text() == "BOOL") return "boolValue";
  if (type->alias.text() == "NSInteger") return "integerValue";
  if (type->alias.text() == "NSUInteger") return "unsignedIntegerValue";
  return numberGetters[static_cast<std::size_t>(type->builtin)];
}

/// The source of accessors that keep a property's value in an associated object.
class AssociatedAccessors {
public:
  AssociatedAccessors(Unit& unit, const Draft& draft, const Property& property)
      : property_(property), type_(unqualified(unit, property.type)), isArc_(unit.arc),
        // Subclasses share a class property, so its host is the one class and not `self`.
        hostAndKey_(concat(property.isClassProperty ? concat("[", draft.interface.name.text(), " class]") : "self",
                           ", @selector(", property.getter.text(), ")")) {}

  /// NSValue copies bytes, which would leave the objects in a struct unretained.
  bool isPossible() const {
    return isComplete(type_) && !guessedName(type_) && (type_->isRetainable() || !ownsObjects(type_));
  }

  std::string getter() const {
    return concat(sign(), " (", spell(type_), ")", property_.getter.text(), " {\n", getterBody(), "}\n\n");
  }

  std::string setter() const {
    return concat(
        sign(), " (void)", property_.setter.text(), "(", spell(type_), ")value {\n",
        isWeak() ? "    // No policy is weak, so a block holds the weak reference.\n    __weak id weakValue = value;\n"
                 : "",
        "    objc_setAssociatedObject(", hostAndKey_, ", ", boxedValue(), ", OBJC_ASSOCIATION_", policy(), ");\n}\n\n");
  }

private:
  std::string_view sign() const { return property_.isClassProperty ? "+" : "-"; }
  bool isWeak() const { return isArc_ && property_.setting == Property::Setting::weak; }

  std::string getterBody() const {
    const std::string stored = concat("objc_getAssociatedObject(", hostAndKey_, ")");
    if (isWeak())
      return concat("    id (^reference)(void) = ", stored, ";\n    return reference ? reference() : nil;\n");
    if (type_->isRetainable()) return concat("    return ", stored, ";\n");
    if (!numberGetter(type_).empty()) return concat("    return [", stored, " ", numberGetter(type_), "];\n");
    return concat("    ", spellDeclaration(type_, "value"), type_->isScalar() ? " = 0;\n    [" : " = {};\n    [",
                  stored, " getValue:&value];\n    return value;\n");
  }

  std::string boxedValue() const {
    if (isWeak()) return "^id { return weakValue; }";
    if (type_->isRetainable()) return "value";
    if (!numberGetter(type_).empty()) return type_->builtin == Builtin::longDouble ? "@((double)value)" : "@(value)";
    return concat("[NSValue valueWithBytes:&value objCType:@encode(", spell(type_), ")]");
  }

  std::string policy() const {
    if (type_->isRetainable() && !isWeak() && property_.setting != Property::Setting::retain &&
        property_.setting != Property::Setting::copy)
      return "ASSIGN";
    const bool copies = isWeak() || property_.setting == Property::Setting::copy;
    return concat(copies ? "COPY" : "RETAIN", property_.isAtomic ? "" : "_NONATOMIC");
  }

  const Property& property_;
  TypeRef type_;
  bool isArc_;
  std::string hostAndKey_;
};

std::vector<TextEdit> accessorEdits(Unit& unit, const Draft& draft, const Property& property,
                                    MissingAccessors missing) {
  const AssociatedAccessors accessors(unit, draft, property);
  const SourceFile* file = unit.sources.fileAt(draft.body.range.begin);
  if (!accessors.isPossible() || !file) return {};
  std::vector<TextEdit> edits;
  if (!openingOf(*file).contains("objc/runtime.h"))
    edits.push_back(importEdit(*file, draft.body.syntax->range.begin, "<objc/runtime.h>"));
  edits.push_back(insertion(draft.body.syntax->endKeyword, concat("\n", missing.getter ? accessors.getter() : "",
                                                                  missing.setter ? accessors.setter() : "")));
  return edits;
}

/// A directive with the rest of its line, if it names one property only.
std::optional<SourceRange> wholeDirective(const Unit& unit, const syntax::PropertyImplDecl& decl) {
  const SourceFile* file = unit.sources.fileAt(decl.property.range.begin);
  if (!file) return {};
  const std::string_view text = file->text;
  const std::size_t name = decl.property.range.begin.offset - file->start.offset;
  const std::size_t begin = text.rfind("@synthesize", name);
  const std::size_t end = text.find(';', name);
  if (begin == std::string_view::npos || end == std::string_view::npos) return {};
  if (text.substr(begin, end - begin).find_first_of(",;\n") != std::string_view::npos) return {};
  return SourceRange{file->start + static_cast<u32>(begin), file->start + static_cast<u32>(end + 1)};
}

} // namespace

TextEdit importEdit(const SourceFile& file, SourceLoc before, std::string_view header) {
  const std::string_view text = openingOf(file).substr(0, before.offset - file.start.offset);
  std::size_t place = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  int openConditions = 0;
  for (std::size_t start = place, end = 0; (end = text.find('\n', start)) != std::string_view::npos; start = end + 1) {
    const std::string_view line = text.substr(start, end - start);
    if (line.starts_with("#if")) ++openConditions;
    if (line.starts_with("#endif")) --openConditions;
    const bool isPreamble =
        line.starts_with("#import") || line.starts_with("#include") || line.starts_with("// objc-lens:");
    if (isPreamble && openConditions == 0) place = end + 1;
  }
  return insertion(file.start + static_cast<u32>(place), concat("#import ", header, "\n"));
}

std::string_view importName(const SourceFile& header, const SourceFile& file) {
  const std::string_view folder = std::string_view(file.name).substr(0, file.name.size() - baseName(file.name).size());
  return header.name.starts_with(folder) ? std::string_view(header.name).substr(folder.size()) : baseName(header.name);
}

void offerImport(const Unit& unit, Diagnostic& diagnostic, Name name) {
  const SourceFile* file = unit.sources.fileAt(diagnostic.range.begin);
  const std::string wanted = concat(name.text(), ".h");
  for (const auto& header : unit.sources.files()) {
    if (!file || header.get() == file || baseName(header->name) != wanted) continue;
    const std::string_view written = importName(*header, *file);
    diagnostic.fix(messages::importHeader, {importEdit(*file, diagnostic.range.begin, concat("\"", written, "\""))},
                   {written});
    return;
  }
}

void offerAttribute(const Unit& unit, Diagnostic& diagnostic, const Property& property, std::string_view attribute) {
  constexpr std::string_view keyword = "@property";
  const syntax::PropertyDecl& decl = *property.syntax;
  if (!startsWith(unit, decl.range, keyword) || (attribute == "nonatomic" && property.has(property_attribute::atomic)))
    return;
  diagnostic.fix(messages::addText,
                 {decl.propertyAttributes.empty()
                      ? insertion(decl.range.begin + keyword.size(), concat(" (", attribute, ")"))
                      : insertion(decl.propertyAttributes.front().name.range.begin, concat(attribute, ", "))},
                 {attribute});
}

void offerAttributeChange(Diagnostic& diagnostic, const Property& property, std::string_view from,
                          std::string_view to) {
  for (const syntax::PropertyAttribute& each : property.syntax->propertyAttributes)
    if (each.name.name.text() == from && each.name.range.begin + static_cast<u32>(from.size()) == each.name.range.end)
      diagnostic.fix(messages::replaceText, {{each.name.range, std::string(to)}}, {from, to});
}

void offerDirective(Diagnostic& diagnostic, const Draft& draft, const std::string& line) {
  if (!draft.body.syntax) return;
  // Bodies are checked at @end, so they see an ivar that is synthesized there.
  diagnostic.fix(messages::addText, {insertion(draft.body.syntax->endKeyword, concat(line, "\n"))}, {line});
}

void offerMethodStub(Diagnostic& diagnostic, const Draft& draft, const Method& method) {
  const TypeRef result = method.type->inner;
  std::string text = concat(method.isClassMethod ? "\n+ (" : "\n- (", spell(result), ")");
  std::string_view selector = method.selector.text();
  for (std::size_t index = 0; index < method.type->arguments.size(); ++index) {
    const std::size_t pieceLength = selector.find(':') + 1;
    text += concat(index == 0 ? "" : " ", selector.substr(0, pieceLength), "(", spell(method.type->arguments[index]),
                   ")", method.syntax ? method.syntax->parameters[index].name.name.text() : "value");
    selector.remove_prefix(pieceLength);
  }
  text += concat(selector, method.type->isVariadic ? ", ..." : "", " {\n");
  if (result->is(TypeKind::record))
    text += concat("    return (", spell(result), "){};\n");
  else if (!result->is(TypeKind::voidType))
    text += result->isRetainable() ? "    return nil;\n" : "    return 0;\n";
  diagnostic.fix(messages::addMethodStub, {insertion(draft.body.syntax->endKeyword, concat(text, "}\n\n"))},
                 {signedSelector(method)});
}

void reportMissingAccessor(Unit& unit, const Draft& draft, const Property& property, Name selector,
                           MissingAccessors missing) {
  const bool inCategory = draft.body.is(Container::Kind::categoryImplementation);
  Diagnostic& diagnostic = report(unit, inCategory ? messages::categoryAccessorMissing : messages::classAccessorMissing,
                                  draft.body.range, {property.name, selector});
  diagnostic.note(messages::declaredHere, property.origin.range, {property.name});
  if (inCategory) diagnostic.note(messages::categoriesHaveNoIvars);
  if (std::vector<TextEdit> edits = accessorEdits(unit, draft, property, missing); !edits.empty())
    diagnostic.fix(messages::writeAssociatedAccessors, std::move(edits), {property.name});
  offerDirective(diagnostic, draft,
                 concat("@dynamic ", property.isClassProperty ? "(class) " : "", property.name.text(), ";"));
}

void reportSynthesizeInCategory(Unit& unit, const Draft& draft, const syntax::PropertyImplDecl& decl) {
  const Name name = decl.property.name;
  Diagnostic& diagnostic = report(unit, messages::synthesizeInCategory, decl.property.range, {name});
  diagnostic.note(messages::categoriesHaveNoIvars);
  const Property* property = draft.declaration ? draft.declaration->findProperty(name, false) : nullptr;
  const std::optional<SourceRange> directive = wholeDirective(unit, decl);
  if (!property || !directive || draft.body.syntax->members.size() > limits::chainLength) return;
  const auto isMissing = [&](Name selector) {
    return std::ranges::none_of(draft.body.syntax->members, [&](const syntax::Decl* each) {
      const auto* method = each->tryAs<syntax::MethodDecl>();
      return method && !method->isClassMethod && method->selector.name == selector;
    });
  };
  std::vector<TextEdit> edits = accessorEdits(
      unit, draft, *property, {isMissing(property->getter), !property->isReadOnly && isMissing(property->setter)});
  if (edits.empty()) return;
  edits.insert(edits.end() - 1, {*directive, ""});
  diagnostic.fix(messages::writeAssociatedAccessors, std::move(edits), {name});
}

void reportLateExtension(Unit& unit, const Container& extension, const Container& implementation) {
  Diagnostic& diagnostic =
      report(unit, messages::extensionAfterImplementation, extension.range, {extension.interface->name});
  diagnostic.note(messages::implementedHere, implementation.range, {extension.interface->name});
  const SourceRange whole = extension.syntax->range;
  const SourceRange target = implementation.syntax->range;
  const std::string_view text = unit.sources.text(whole);
  if (text.ends_with("@end") && startsWith(unit, target, "@implementation") &&
      unit.sources.fileAt(whole.begin) == unit.sources.fileAt(target.begin))
    diagnostic.fix(messages::moveExtension, {insertion(target.begin, concat(text, "\n\n")), {whole, ""}});
}

} // namespace lens::sema
