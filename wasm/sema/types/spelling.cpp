// Types as text. A declarator grows outwards from the name, so each step wraps what it was given.
#include "sema/objc.hpp"

namespace lens::sema {
namespace {

/// In the order of Builtin.
constexpr std::array<std::string_view, 19> builtinNames{"void",
                                                        "bool",
                                                        "char",
                                                        "signed char",
                                                        "unsigned char",
                                                        "short",
                                                        "unsigned short",
                                                        "int",
                                                        "unsigned int",
                                                        "long",
                                                        "unsigned long",
                                                        "long long",
                                                        "unsigned long long",
                                                        "__int128",
                                                        "unsigned __int128",
                                                        "float",
                                                        "double",
                                                        "long double",
                                                        "__auto_type"};

template <class Item, class Spell> std::string commaList(List<Item> items, Spell spellItem) {
  std::string text;
  for (const Item& item : items) text += concat(text.empty() ? "" : ", ", spellItem(item));
  return text;
}

std::string angleLists(TypeRef type) {
  std::string text;
  if (!type->arguments.empty()) text += concat("<", commaList(type->arguments, spell), ">");
  if (!type->protocols.empty())
    text += concat("<", commaList(type->protocols, [](const Protocol* each) { return each->name.text(); }), ">");
  return text;
}

std::string tagged(std::string_view keyword, Name name) { return concat(keyword, name ? name.text() : "(unnamed)"); }

std::string specifier(TypeRef type) {
  if (type->alias) return std::string(type->alias.text());
  switch (type->kind) {
  case TypeKind::unknown: return "?";
  case TypeKind::voidType: return "void";
  case TypeKind::selector: return "SEL";
  case TypeKind::record: return tagged(type->record->isUnion ? "union " : "struct ", type->record->name);
  case TypeKind::object:
  case TypeKind::interface:
    if (type->interface) return concat(type->interface->name.text(), angleLists(type));
    return concat(type->isClass ? "Class" : "id", angleLists(type));
  default:
    if (type->enumeration && type->enumeration->name) return tagged("enum ", type->enumeration->name);
    return std::string(builtinNames[static_cast<std::size_t>(type->builtin)]);
  }
}

std::string star(TypeRef type, std::string_view declarator) {
  const std::string_view constant = declarator.empty() ? "const" : "const ";
  return concat(type->is(TypeKind::block) ? "^" : "*", type->isConst() ? constant : "", declarator);
}

std::string parameters(TypeRef function) {
  if (function->arguments.empty()) return function->hasPrototype ? "void" : "";
  return concat(commaList(function->arguments, spell), function->isVariadic ? ", ..." : "");
}

} // namespace

std::string spellDeclaration(TypeRef type, std::string_view name) {
  if (type->alias || !type->inner) {
    if (!type->alias && type->is(TypeKind::object) && type->interface)
      return concat(specifier(type), " ", star(type, name));
    return concat(type->isConst() ? "const " : "", specifier(type), name.empty() ? "" : " ", name);
  }
  if (type->is(TypeKind::array))
    return spellDeclaration(type->inner, concat(name, "[", type->hasCount ? std::to_string(type->count) : "", "]"));
  if (type->is(TypeKind::function)) return spellDeclaration(type->inner, concat(name, "(", parameters(type), ")"));
  const bool bindsTighter =
      !type->inner->alias && (type->inner->is(TypeKind::array) || type->inner->is(TypeKind::function));
  return spellDeclaration(type->inner, bindsTighter ? concat("(", star(type, name), ")") : star(type, name));
}

std::string spell(TypeRef type) { return spellDeclaration(type, ""); }

} // namespace lens::sema
