// Small questions about bytes and UTF-8 text.
#pragma once

#include "support/unicode.hpp"

namespace lens::syntax {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isLower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool isAscii(char c) { return static_cast<u8>(c) < 0x80; }
constexpr bool isNewline(char c) { return c == '\n' || c == '\r'; }
constexpr bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }
constexpr char toLower(char c) { return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

using ByteSet = std::array<bool, 256>;

template <class Test> consteval ByteSet bytesWhere(Test test) {
  ByteSet set{};
  for (std::size_t byte = 0; byte < set.size(); byte++) set[byte] = test(static_cast<char>(byte));
  return set;
}

inline constexpr ByteSet wordBytes =
    bytesWhere([](char c) { return isDigit(c) || isUpper(c) || isLower(c) || c == '_' || c == '$' || !isAscii(c); });

constexpr bool isWordByte(char c) { return wordBytes[static_cast<u8>(c)]; }

struct CodePoint {
  u32 value = 0;
  /// 0 if the bytes are not UTF-8.
  u32 length = 0;
};

CodePoint decodeUtf8(std::string_view text);

std::string_view trimmed(std::string_view text);
/// Whether `word` is in a list that is separated by single spaces.
bool isListed(std::string_view list, std::string_view word);

// These walk text that ends in a NUL.

/// Past a backslash that ends its line, or `at` if there is none.
const char* afterSplice(const char* at);
/// The newline or NUL that ends the line, which splices may continue.
const char* endOfLine(const char* at);
/// Past the `*/` of the comment that opens at `at`, or null.
const char* afterBlockComment(const char* at);
/// The quote that closes the literal that opens at `at`, or else the end of its line.
const char* closingQuote(const char* at);

/// Of the first character: "U+00A0".
std::string codePointName(std::string_view text);

} // namespace lens::syntax
