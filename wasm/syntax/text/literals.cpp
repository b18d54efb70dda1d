#include "syntax/text/literals.hpp"

#include "syntax/syntax_messages.hpp"
#include "syntax/text/characters.hpp"

#include <cstdlib>

namespace lens::syntax {
namespace {

constexpr u32 notADigit = 99;

u32 digitValue(char c) {
  if (isDigit(c)) return static_cast<u32>(c - '0');
  return toLower(c) >= 'a' && toLower(c) <= 'f' ? static_cast<u32>(toLower(c) - 'a' + 10) : notADigit;
}

Number parseReal(std::string_view spelling, bool isHex) {
  const std::string text(spelling);
  char* end = nullptr;
  Number number{.type = Builtin::doubleType, .real = std::strtod(text.c_str(), &end)};
  const std::string_view suffix = end;
  if (suffix == "f" || suffix == "F") {
    number.type = Builtin::floatType;
    number.real = std::strtof(text.c_str(), nullptr);
  } else if (suffix == "l" || suffix == "L") {
    number.type = Builtin::longDouble;
  } else if (!suffix.empty()) {
    number.error = &messages::badNumber;
  }
  if (isHex && spelling.find_first_of("pP") == std::string_view::npos) number.error = &messages::badNumber;
  return number;
}

/// The first type that holds the value, among those that the suffix and base allow.
std::optional<Builtin> integerType(u64 value, std::string_view suffix, bool isDecimal) {
  bool isUnsigned = !suffix.empty();
  if (isUnsigned && toLower(suffix.front()) == 'u')
    suffix.remove_prefix(1);
  else if (isUnsigned && toLower(suffix.back()) == 'u')
    suffix.remove_suffix(1);
  else
    isUnsigned = false;
  if (suffix.empty()) {
    if (!isUnsigned && value <= INT32_MAX) return Builtin::signedInt;
    if ((isUnsigned || !isDecimal) && value <= UINT32_MAX) return Builtin::unsignedInt;
  } else if (!isListed("l L ll LL", suffix)) {
    return std::nullopt;
  }
  const bool isLongLong = suffix.size() == 2;
  if (!isUnsigned && value <= INT64_MAX) return isLongLong ? Builtin::signedLongLong : Builtin::signedLong;
  return isLongLong || (isDecimal && !isUnsigned) ? Builtin::unsignedLongLong : Builtin::unsignedLong;
}

Number parseNumber(std::string_view text) {
  const char marker = text.size() > 1 && text[0] == '0' ? toLower(text[1]) : '\0';
  const u32 base = marker == 'x' ? 16 : marker == 'b' ? 2 : marker ? 8 : 10;
  if (text.find_first_of(base == 16 ? ".pP" : ".eE") != std::string_view::npos) return parseReal(text, base == 16);
  const std::size_t first = base == 16 || base == 2 ? 2 : 0;
  Number number;
  std::size_t at = first;
  for (; at < text.size() && digitValue(text[at]) < base; at++) {
    const u64 digit = digitValue(text[at]);
    if (number.integer >> 59 && number.integer > (UINT64_MAX - digit) / base) number.error = &messages::numberTooLarge;
    number.integer = number.integer * base + digit;
  }
  const std::optional<Builtin> type = integerType(number.integer, text.substr(at), base == 10);
  if (at == first || !type) number.error = &messages::badNumber;
  number.type = type.value_or(Builtin::signedInt);
  return number;
}

struct Escape {
  u32 value = 0;
  bool isCodePoint = false;
};

/// `text` starts just after the backslash.
std::optional<Escape> takeEscape(std::string_view& text) {
  const char letter = text.front();
  const bool isUniversal = toLower(letter) == 'u';
  const bool isOctal = digitValue(letter) < 8;
  if (!isOctal) text.remove_prefix(1);
  if (!isOctal && !isUniversal && letter != 'x') {
    const std::size_t known = std::string_view("abefnrtvE").find(letter);
    return Escape{static_cast<u8>(known == std::string_view::npos ? letter : "\a\b\x1B\f\n\r\t\v\x1B"[known])};
  }
  const u32 base = isOctal ? 8 : 16;
  const std::size_t most = isOctal ? 3 : letter == 'u' ? 4 : letter == 'U' ? 8 : text.size();
  u64 value = 0;
  std::size_t count = 0;
  for (; count < std::min(most, text.size()) && digitValue(text[count]) < base && value <= UINT32_MAX; count++)
    value = value * base + digitValue(text[count]);
  text.remove_prefix(count);
  if (count == 0 || value > UINT32_MAX) return std::nullopt;
  if (isUniversal && (count < most || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000))) return std::nullopt;
  return Escape{static_cast<u32>(value), isUniversal};
}

std::string_view betweenQuotes(std::string_view spelling) {
  const std::size_t first = spelling.find(spelling.back()) + 1;
  return spelling.substr(first, spelling.size() - first - 1);
}

Number parseWideCharacter(std::string_view spelling) {
  std::string_view text = betweenQuotes(spelling);
  std::optional<u32> value;
  if (text.starts_with('\\')) {
    text.remove_prefix(1);
    if (const std::optional<Escape> escape = takeEscape(text)) value = escape->value;
  } else if (const CodePoint point = decodeUtf8(text); point.length) {
    text.remove_prefix(point.length);
    value = point.value;
  }
  if (!value || !text.empty() || (spelling[0] == 'u' && *value > UINT16_MAX)) return {.error = &messages::badCharacter};
  if (spelling[0] == 'L') return {.integer = static_cast<u64>(static_cast<i32>(*value))};
  return {.type = spelling[0] == 'u' ? Builtin::unsignedShort : Builtin::unsignedInt, .integer = *value};
}

Number parseCharacter(std::string_view spelling) {
  if (spelling[0] != '\'') return parseWideCharacter(spelling);
  std::string bytes;
  if (!appendDecoded(bytes, spelling)) return {.error = &messages::badEscape};
  if (bytes.empty() || !std::ranges::all_of(spelling, isAscii)) return {.error = &messages::badCharacter};
  u32 packed = 0;
  for (const char byte : bytes) packed = packed << 8 | static_cast<u8>(byte);
  return {.integer = static_cast<u64>(bytes.size() == 1 ? static_cast<i8>(packed) : static_cast<i32>(packed))};
}

} // namespace

Number valueOf(const Token& token) {
  return token.is(Tok::number) ? parseNumber(token.name.text()) : parseCharacter(token.name.text());
}

bool appendDecoded(std::string& bytes, std::string_view spelling) {
  std::string_view text = betweenQuotes(spelling);
  while (true) {
    const std::size_t backslash = text.find('\\');
    bytes += text.substr(0, backslash);
    if (backslash == std::string_view::npos) return true;
    text.remove_prefix(backslash + 1);
    const std::optional<Escape> escape = text.empty() ? std::nullopt : takeEscape(text);
    if (!escape || (!escape->isCodePoint && escape->value > UINT8_MAX)) return false;
    if (escape->isCodePoint)
      appendUtf8(bytes, escape->value);
    else
      bytes += static_cast<char>(escape->value);
  }
}

std::string quoted(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') literal += '\\';
    literal += c;
  }
  return literal + '"';
}

} // namespace lens::syntax
