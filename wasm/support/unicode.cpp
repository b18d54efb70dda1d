#include "support/unicode.hpp"

namespace lens {
namespace {

constexpr char32_t firstHighSurrogate = 0xD800;
constexpr char32_t firstLowSurrogate = 0xDC00;
constexpr char32_t firstSupplementary = 0x10000;
constexpr char32_t lastCodePoint = 0x10FFFF;
/// The smallest code point that takes 2, 3 and 4 bytes.
constexpr std::array<char32_t, 3> smallestOfLength{0x80, 0x800, firstSupplementary};

bool isSurrogate(char32_t value) { return value >> 11 == firstHighSurrogate >> 11; }

} // namespace

std::optional<char32_t> takeCodePoint(std::string_view& text) {
  const auto lead = static_cast<u8>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const auto following = static_cast<std::size_t>(std::countl_one(lead)) - 1;
  if (following == 0 || following > smallestOfLength.size() || following > text.size()) return {};
  char32_t value = lead & (0x3FU >> following);
  for (const char byte : text.substr(0, following)) {
    if ((byte & 0xC0) != 0x80) return {};
    value = value << 6 | (byte & 0x3F);
  }
  if (value < smallestOfLength[following - 1] || value > lastCodePoint || isSurrogate(value)) return {};
  text.remove_prefix(following);
  return value;
}

void appendUtf8(std::string& text, char32_t codePoint) {
  if (codePoint > lastCodePoint || isSurrogate(codePoint)) codePoint = replacementCharacter;
  auto following = static_cast<u32>(std::ranges::upper_bound(smallestOfLength, codePoint) - smallestOfLength.begin());
  text += static_cast<char>(following == 0 ? codePoint : (0xFF80U >> following) | (codePoint >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80 | ((codePoint >> (6 * following)) & 0x3F));
}

std::u16string toUtf16(std::string_view text) {
  std::u16string units;
  while (!text.empty()) {
    const char32_t value = takeCodePoint(text).value_or(replacementCharacter);
    if (value < firstSupplementary) {
      units += static_cast<char16_t>(value);
    } else {
      units += static_cast<char16_t>(firstHighSurrogate + ((value - firstSupplementary) >> 10));
      units += static_cast<char16_t>(firstLowSurrogate + (value & 0x3FF));
    }
  }
  return units;
}

std::string toUtf8(std::u16string_view units) {
  std::string text;
  for (std::size_t i = 0; i < units.size(); i++) {
    char32_t value = units[i];
    if (value >> 10 == firstHighSurrogate >> 10 && i + 1 < units.size() &&
        units[i + 1] >> 10 == firstLowSurrogate >> 10)
      value = firstSupplementary + ((value & 0x3FF) << 10 | (units[++i] & 0x3FF));
    appendUtf8(text, value);
  }
  return text;
}

} // namespace lens
