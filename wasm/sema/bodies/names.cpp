// What an identifier in an expression means, and why it may mean nothing.
#include "sema/bodies/checker.hpp"

namespace lens::sema {
namespace {

using namespace body_messages;

/// Searching the text of every file is for the first few unknown names only.
constexpr u32 sourceSearchBudget = 64;

bool isWordCharacter(char c) { return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }

bool declaresMember(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + word.size())) {
    const std::size_t end = at + word.size();
    if (at == 0 || isWordCharacter(text[at - 1]) || (end < text.size() && isWordCharacter(text[end]))) continue;
    constexpr std::size_t longestHead = 200;
    std::string_view head = text.substr(0, at).substr(at - std::min(at, longestHead));
    head.remove_prefix(head.find_last_of("\n;{") + 1);
    head.remove_prefix(std::min(head.find_first_not_of(" \t"), head.size()));
    if (head.starts_with('-') || head.starts_with('+') || head.starts_with("@property")) return true;
  }
  return false;
}

/// `_name` inside a method, where `name` is a property without that ivar.
void explainMissingIvar(Unit& unit, Diagnostic& report, Name ivar) {
  const BodyState* body = unit.code->body;
  if (!body || !body->method || !ivar.text().starts_with('_')) return;
  const Name name = unit.names.intern(ivar.text().substr(1));
  const Property* property = unit.findProperty(body->within->interface, {}, name, false);
  if (!property) return;
  const bool inCategory = property->origin.kind == OriginKind::category;
  report.note(inCategory ? categoryPropertyHasNoIvar : propertyHasNoIvarHere, property->origin.range, {name});

  const Method* getter = unit.findMethod(body->within->interface->superclass, {}, property->getter, false);
  if (inCategory || body->within->category || getter) return;
  const SourceLoc start = body->within->methods.front()->syntax->range.begin;
  report.fix(synthesizeIvarFix, {{{start, start}, concat("@synthesize ", name.text(), " = ", ivar.text(), ";\n")}},
             {name, ivar});
}

[[noreturn]] void failUndeclared(Unit& unit, const syntax::NameExpr& name) {
  const std::string_view text = name.name.text();
  if (text == "self" || text == "super" || text == "_cmd") fail(unit, selfOutsideMethod, name.range, {text});
  if (mayBeUnmodelled(unit, name.name)) fail(unit, nameNotModelled, name.range, {text});
  explainMissingIvar(unit, unit.diagnostics.report(undeclaredName, name.range, {text}), name.name);
  abandon(unit);
}

const Expr* checkFunctionName(Unit& unit, const syntax::NameExpr& name) {
  const std::string_view text = name.name.text();
  if (text != "__func__" && text != "__FUNCTION__" && text != "__PRETTY_FUNCTION__") return nullptr;
  const BodyState* body = unit.code->body;
  if (!body) return makeCString(unit, "", name.range);
  const Function& outermost = body->outermost->function;
  std::string spelled(outermost.symbol.text());
  if (body->function.isBlock && !outermost.isBlock)
    spelled += body->function.symbol.text().substr(body->function.symbol.text().rfind("_block_invoke"));
  else if (text == "__PRETTY_FUNCTION__" && !body->method) {
    // The function's name goes before its parameter list: "int main(void)".
    const std::string type = spell(outermost.type);
    const std::size_t parameters = std::min(type.find('('), type.size());
    spelled = concat(type.substr(0, parameters), spelled, type.substr(parameters));
  }
  return makeCString(unit, spelled, name.range);
}

} // namespace

bool isSystemName(Name name) {
  constexpr std::string_view prefixes[] = {
      "NS",    "UI",     "CG",      "CF",      "CA",   "AV",        "WK",        "kC",    "OS",      "os_",
      "objc_", "_objc_", "class_",  "object_", "sel_", "method_",   "protocol_", "ivar_", "mach_",   "dispatch_",
      "dyld_", "_dyld_", "malloc_", "atomic_", "__",   "DISPATCH_", "pthread_",  "QOS_",  "PTHREAD_"};
  return std::ranges::any_of(prefixes, [name](std::string_view prefix) { return name.text().starts_with(prefix); });
}

bool mayBeUnmodelled(const Unit& unit, Name name) { return unit.missesHeaders || isSystemName(name); }

bool isDeclaredElsewhere(Unit& unit, Name selector) {
  const std::string_view word = selector.text().substr(0, selector.text().find(':'));
  if (word.empty() || unit.code->sourceSearches++ >= sourceSearchBudget) return false;
  return std::ranges::any_of(unit.sources.files(),
                             [word](const auto& file) { return declaresMember(file->text, word); });
}

const Expr* loadSelf(Unit& unit, SourceRange range) {
  return toValue(unit, placeOf(unit, *unit.code->body->self, range));
}

const Expr* checkName(Unit& unit, const syntax::NameExpr& name) {
  const Entity entity = unit.lookUp(name.name);
  const BodyState* body = unit.code->body;
  // An ivar hides what is declared at file scope.
  if (entity.scopeDepth == 0 && body && body->method) {
    const Ivar* ivar = unit.findIvar(body->within->interface, name.name);
    if (ivar && !body->method->isClassMethod) return placeOfIvar(unit, loadSelf(unit, name.range), *ivar, name.range);
    if (ivar && entity.kind == Entity::Kind::none) fail(unit, ivarInClassMethod, name.range, {name.name});
  }
  switch (entity.kind) {
  case Entity::Kind::variable: return placeOf(unit, *entity.variable, name.range);
  case Entity::Kind::enumConstant: return makeInteger(unit, entity.type, entity.value, name.range);
  case Entity::Kind::typeAlias:
  case Entity::Kind::interface: fail(unit, nameIsType, name.range, {name.name});
  case Entity::Kind::none: break;
  }
  if (const Expr* functionName = checkFunctionName(unit, name)) return functionName;
  failUndeclared(unit, name);
}

} // namespace lens::sema
