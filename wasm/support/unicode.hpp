#pragma once

#include "support/base.hpp"

namespace lens {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr char32_t replacementCharacter = 0xFFFD;

/// Removes the first character from non-empty `text`. A byte that starts no valid UTF-8 sequence is removed alone, and
/// gives nothing.
std::optional<char32_t> takeCodePoint(std::string_view& text);
void appendUtf8(std::string& text, char32_t codePoint);

/// Both turn what is not valid into U+FFFD.
std::u16string toUtf16(std::string_view text);
std::string toUtf8(std::u16string_view units);

} // namespace lens
