#include "inspect/encoding.hpp"

#include "support/limits.hpp"

#include <charconv>

namespace lens::inspect {
namespace {

struct Scalar {
  char code;
  u8 size;
  std::string_view spelling;
};

constexpr std::array<Scalar, 21> scalars{{
    {'c', 1, "char"},
    {'C', 1, "unsigned char"},
    {'B', 1, "bool"},
    {'s', 2, "short"},
    {'S', 2, "unsigned short"},
    {'i', 4, "int"},
    {'I', 4, "unsigned int"},
    {'l', 4, "int32_t"},
    {'L', 4, "uint32_t"},
    {'q', 8, "long"},
    {'Q', 8, "unsigned long"},
    {'t', 16, "__int128"},
    {'T', 16, "unsigned __int128"},
    {'f', 4, "float"},
    {'d', 8, "double"},
    {'D', 0, "long double"},
    {'v', 0, "void"},
    {'*', 8, "char *"},
    {'#', 8, "Class"},
    {':', 8, "SEL"},
    {'@', 8, "id"},
}};

const Scalar* findScalar(char code) {
  const auto found = std::ranges::find(scalars, code, &Scalar::code);
  return found == scalars.end() ? nullptr : &*found;
}

bool skip(std::string_view& text, char wanted) {
  const bool isThere = text.starts_with(wanted);
  if (isThere) text.remove_prefix(1);
  return isThere;
}

std::string_view takePrefix(std::string_view& text, std::size_t length) {
  const std::string_view prefix = text.substr(0, length);
  text.remove_prefix(prefix.size());
  return prefix;
}

std::string takeQuoted(std::string_view& text) {
  if (!skip(text, '"')) return {};
  const std::string_view inside = takePrefix(text, text.find('"'));
  skip(text, '"');
  return std::string(inside);
}

u32 takeNumber(std::string_view& text) {
  const std::string_view digits = takeDigits(text);
  u32 number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

EncodedType take(std::string_view& text, u32 depth, bool amongNamedFields);

/// Among named fields, a quoted name after `@` is a class only if another name or the end of the struct follows it.
void takeClassName(EncodedType& type, std::string_view& text, bool amongNamedFields) {
  if (skip(text, '?')) {
    type.name = "?";
    return;
  }
  std::string_view rest = text;
  std::string name = takeQuoted(rest);
  if (amongNamedFields && !rest.empty() && !std::string_view("\"})]").contains(rest.front())) return;
  type.name = std::move(name);
  text = rest;
}

void takeMembers(EncodedType& type, std::string_view& text, u32 depth) {
  const char closer = type.code == '{' ? '}' : ')';
  type.name = takePrefix(text, text.find_first_of("=})"));
  skip(text, '=');
  bool isSized = true;
  while (!text.empty() && !skip(text, closer)) {
    const bool isNamed = text.starts_with('"');
    std::string fieldName = takeQuoted(text);
    EncodedType& member = type.parts.emplace_back(take(text, depth + 1, isNamed));
    member.fieldName = std::move(fieldName);
    member.offset = type.code == '{' ? alignUp(type.size, member.alignment) : 0;
    type.size = std::max(type.size, member.offset + member.size);
    type.alignment = std::max(type.alignment, member.alignment);
    isSized = isSized && member.size != 0;
  }
  type.size = isSized ? alignUp(type.size, type.alignment) : 0;
}

EncodedType take(std::string_view& text, u32 depth, bool amongNamedFields) {
  EncodedType type;
  type.isConst = takePrefix(text, text.find_first_not_of("rnNoORVA")).contains('r');
  if (depth > limits::nesting) text = {};
  if (text.empty()) return type;
  type.code = takePrefix(text, 1).front();
  if (const Scalar* scalar = findScalar(type.code)) {
    type.size = scalar->size;
    type.alignment = std::max<u32>(scalar->size, 1);
  }
  switch (type.code) {
  case '@': takeClassName(type, text, amongNamedFields); break;
  case 'b': type.count = takeNumber(text); break;
  case '{':
  case '(': takeMembers(type, text, depth); break;
  case '^':
    type.parts.push_back(take(text, depth + 1, amongNamedFields));
    type.size = type.alignment = 8;
    break;
  case '[':
    type.count = takeNumber(text);
    type.parts.push_back(take(text, depth + 1, false));
    type.size = type.count * type.parts[0].size;
    type.alignment = type.parts[0].alignment;
    skip(text, ']');
    break;
  default: break;
  }
  return type;
}

std::string unqualifiedSpelling(const EncodedType& type) {
  const std::string tag = type.name == "?" ? "{…}" : type.name;
  switch (type.code) {
  case '@':
    if (type.name == "?") return "(^)(…)";
    return type.name.empty() || type.name.starts_with('<') ? "id" + type.name : type.name + " *";
  case 'b': return concat("unsigned : ", std::to_string(type.count));
  case '{': return "struct " + tag;
  case '(': return "union " + tag;
  case '[': {
    std::string element = type.parts[0].spelling();
    return element.insert(std::min(element.find('['), element.size()), concat("[", std::to_string(type.count), "]"));
  }
  case '^': {
    if (type.parts[0].code == '?') return "(*)(…)";
    const std::string pointee = type.parts[0].spelling();
    return pointee + (pointee.ends_with('*') ? "*" : " *");
  }
  default: return std::string(findScalar(type.code) ? findScalar(type.code)->spelling : "?");
  }
}

} // namespace

std::string EncodedType::spelling() const { return (isConst ? "const " : "") + unqualifiedSpelling(*this); }

EncodedType takeType(std::string_view& encoding) { return take(encoding, 0, false); }

std::string_view takeDigits(std::string_view& text) { return takePrefix(text, text.find_first_not_of("0123456789")); }

std::vector<std::string_view> splitAttributes(std::string_view attributes) {
  std::vector<std::string_view> pieces;
  while (!attributes.empty()) {
    const std::string_view piece = takePrefix(attributes, attributes.find(','));
    if (!piece.empty()) pieces.push_back(piece);
    skip(attributes, ',');
  }
  return pieces;
}

std::optional<std::string_view> findAttribute(std::string_view attributes, char letter) {
  for (const std::string_view piece : splitAttributes(attributes))
    if (piece.front() == letter) return piece.substr(1);
  return {};
}

std::string quoted(std::string_view text) {
  constexpr std::string_view special("\"\\\n\r\t\0", 6);
  std::string literal = "\"";
  for (const char character : text) {
    const std::size_t index = special.find(character);
    if (index != std::string_view::npos) literal += '\\';
    literal += index == std::string_view::npos ? character : "\"\\nrt0"[index];
  }
  return literal + '"';
}

} // namespace lens::inspect
