// A name that means nothing here may be a typing mistake, may be declared out of sight, or may be from a part of the
// SDK that we do not model. Each deserves another message.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

/// Searching the text of every file, or every name in scope, is for the first few unknown names only.
constexpr u32 searchBudget = 64;

constexpr std::string_view systemPrefixes =
    "NS UI CG CF CA AV WK kC OS os_ objc_ _objc_ class_ object_ sel_ method_ protocol_ ivar_ mach_ dispatch_ dyld_ "
    "_dyld_ malloc_ atomic_ __ DISPATCH_ pthread_ QOS_ PTHREAD_ ";

constexpr std::string_view libraryNames =
    " access alloca asctime backtrace backtrace_symbols chdir clock_gettime close ctime difftime dladdr dlclose dlopen "
    "dlsym errno fclose feof ferror fgetc fgets fork fread fscanf fseek ftell fwrite getc getchar getcwd getenv getpid "
    "gets gettimeofday gmtime kill localtime longjmp mkdir mktime mmap munmap open perror pipe popen raise read remove "
    "rename rewind scanf setenv setjmp setlocale signal socket sscanf stat strerror strftime sysctl sysctlbyname "
    "system "
    "unlink write ";

/// What Foundation and UIKit add to NSObject, beyond what we model.
constexpr std::string_view rootMemberPrefixes =
    "performSelector cancelPrevious accessibility isAccessibility awake classFor className observationInfo "
    "replacementObject validateValue mutableArrayValue mutableSetValue dictionaryWithValues ";

bool startsWithAny(std::string_view name, std::string_view prefixes) {
  for (; !prefixes.empty(); prefixes.remove_prefix(prefixes.find(' ') + 1))
    if (name.starts_with(prefixes.substr(0, prefixes.find(' ')))) return true;
  return false;
}

bool isWordCharacter(char c) { return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }

/// Whether `word` stands in `text` as a whole word.
bool mentions(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + word.size())) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !isWordCharacter(text[at - 1])) && (end == text.size() || !isWordCharacter(text[end]))) return true;
  }
  return false;
}

/// Whether an @interface of the class or an ancestor (of any class, for null) has the word in it.
bool declaresMember(std::string_view text, const Interface* interface, std::string_view word) {
  constexpr std::string_view keyword = "@interface";
  for (std::size_t at = text.find(keyword); at != std::string_view::npos; at = text.find(keyword)) {
    text.remove_prefix(at + keyword.size());
    const std::string_view declaration = text.substr(0, text.find("@end"));
    text.remove_prefix(declaration.size());
    const std::string_view name = declaration.substr(0, declaration.find_first_of(":(<{\n"));
    const Interface* owner = interface;
    while (owner && !mentions(name, owner->name.text())) owner = owner->superclass;
    if ((owner || !interface) && mentions(declaration, word)) return true;
  }
  return false;
}

bool isDeclaredOutOfSight(Unit& unit, const Interface* interface, Name selector) {
  const std::string_view word = selector.text().substr(0, selector.text().find(':'));
  if (word.empty() || unit.code->searches++ >= searchBudget) return false;
  return std::ranges::any_of(unit.sources.files(),
                             [&](const auto& file) { return declaresMember(file->text, interface, word); });
}

bool hasUnknownMembers(const Interface* interface) {
  for (const Interface* each = interface; each; each = each->superclass)
    if (each->isAssumed || (each->isSystem && (each->superclass || each == interface))) return true;
  return false;
}

/// Whether at most `edits` insertions, deletions and replacements turn one text into the other.
bool isWithinEdits(std::string_view first, std::string_view second, std::size_t edits) {
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
  first.remove_prefix(shared);
  second.remove_prefix(shared);
  if (first.empty() || second.empty()) return first.size() + second.size() <= edits;
  return edits > 0 &&
         (isWithinEdits(first.substr(1), second, edits - 1) || isWithinEdits(first, second.substr(1), edits - 1) ||
          isWithinEdits(first.substr(1), second.substr(1), edits - 1));
}

void offerSpelling(Unit& unit, Diagnostic& report, const syntax::NameExpr& name) {
  const std::string_view text = name.name.text();
  if (unit.code->searches++ >= searchBudget || unit.sources.text(name.range) != text) return;
  for (std::size_t edits = 1; edits <= std::min<std::size_t>(text.size() / 4, 2); edits++)
    for (const Unit* each = &unit; each; each = each->system)
      for (const Scopes::Binding& binding : each->declared->scopes.bindings()) {
        if (binding.space != Scopes::Space::ordinary || !isWithinEdits(text, binding.name.text(), edits)) continue;
        report.fix(changeSpellingFix, {{name.range, std::string(binding.name.text())}}, {binding.name});
        return;
      }
}

/// `_name` inside a method, where `name` is a property without that ivar.
bool explainMissingIvar(Unit& unit, Diagnostic& report, Name ivar) {
  const BodyState* body = unit.code->body;
  if (!body || !body->method || !ivar.text().starts_with('_')) return false;
  const Name name = unit.names.intern(ivar.text().substr(1));
  const Property* property = unit.findProperty(body->within->interface, {}, name, false);
  if (!property) return false;
  const bool inCategory = property->origin.kind == OriginKind::category;
  report.note(inCategory ? categoryPropertyHasNoIvar : propertyHasNoIvarHere, property->origin.range, {name});

  const Method* inherited = unit.findMethod(body->within->interface->superclass, {}, property->getter, false);
  if (inCategory || body->within->category || inherited) return true;
  const SourceLoc start = body->method->syntax->range.begin;
  report.fix(synthesizeIvarFix, {{{start, start}, concat("@synthesize ", name.text(), " = ", ivar.text(), ";\n")}},
             {name, ivar});
  return true;
}

} // namespace

bool isSystemName(Name name) {
  return startsWithAny(name.text(), systemPrefixes) || libraryNames.contains(concat(" ", name.text(), " "));
}

bool mayBeUnmodelled(const Unit& unit, Name name) { return unit.missesHeaders || isSystemName(name); }

void failUndeclared(Unit& unit, const syntax::NameExpr& name) {
  const std::string_view text = name.name.text();
  if (text == "self" || text == "super" || text == "_cmd") fail(unit, selfOutsideMethod, name.range, {text});
  Diagnostic& report =
      unit.diagnostics.report(mayBeUnmodelled(unit, name.name) ? nameNotModelled : undeclaredName, name.range, {text});
  if (!explainMissingIvar(unit, report, name.name)) offerSpelling(unit, report, name);
  abandon(unit);
}

void reportMissingMember(Unit& unit, const Receiver& receiver, syntax::Identifier member, const DiagnosticKind& kind) {
  const Interface* interface = receiver.interface;
  const bool isProperty = &kind == &noSuchProperty;
  const std::string owner = interface ? std::string(interface->name.text()) : spell(receiver.value->type);
  const std::string name = concat(isProperty ? "" : receiver.isClass ? "+" : "-", member.name.text());
  const bool isOutOfSight = isDeclaredOutOfSight(unit, interface, member.name);
  const bool mayExist =
      interface ? hasUnknownMembers(interface) || startsWithAny(member.name.text(), rootMemberPrefixes) : !isProperty;
  if (unit.missesHeaders || (mayExist && !isOutOfSight)) fail(unit, memberNotModelled, member.range, {name, owner});
  if (kind.severity == Severity::error && interface && !interface->isDefined)
    fail(unit, receiverOnlyForward, member.range, {owner});
  Diagnostic& report = unit.diagnostics.report(kind, member.range, {name, owner});
  if (isOutOfSight && (interface || !isProperty)) report.note(declaredInUnseenPlace, {}, {member.name});
}

} // namespace lens::sema
