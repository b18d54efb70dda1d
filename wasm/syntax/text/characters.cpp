#include "syntax/text/characters.hpp"

namespace lens::syntax {

CodePoint decodeUtf8(std::string_view text) {
  const std::size_t size = text.size();
  const std::optional<char32_t> value = text.empty() ? std::nullopt : takeCodePoint(text);
  return value ? CodePoint{*value, static_cast<u32>(size - text.size())} : CodePoint{};
}

std::string codePointName(std::string_view text) {
  const u32 point = decodeUtf8(text).value;
  std::string name = "U+";
  for (int shift = 12; shift >= 0; shift -= 4) name += "0123456789ABCDEF"[point >> shift & 15];
  return name;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && (isBlank(text.front()) || isNewline(text.front()))) text.remove_prefix(1);
  while (!text.empty() && (isBlank(text.back()) || isNewline(text.back()))) text.remove_suffix(1);
  return text;
}

bool isListed(std::string_view list, std::string_view word) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

const char* afterSplice(const char* at) {
  if (*at != '\\') return at;
  const char* next = at + 1;
  while (isBlank(*next)) next++;
  if (!isNewline(*next)) return at;
  return next + (next[0] == '\r' && next[1] == '\n' ? 2 : 1);
}

const char* endOfLine(const char* at) {
  while (*at && !isNewline(*at)) at = *at == '\\' ? std::max(afterSplice(at), at + 1) : at + 1;
  return at;
}

const char* afterBlockComment(const char* at) {
  for (at += 2; *at; at++)
    if (at[0] == '*' && at[1] == '/') return at + 2;
  return nullptr;
}

const char* closingQuote(const char* at) {
  const char quote = *at++;
  bool escaped = false;
  while (*at && !isNewline(*at) && (escaped || *at != quote)) {
    if (*at == '\\' && afterSplice(at) != at) {
      at = afterSplice(at);
    } else {
      escaped = !escaped && *at == '\\';
      at++;
    }
  }
  return at;
}

} // namespace lens::syntax
