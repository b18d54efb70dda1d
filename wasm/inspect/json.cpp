#include "inspect/json.hpp"

#include "runtime/outcome.hpp"

#include <charconv>

namespace lens::inspect {

void Json::literal(std::string_view text) {
  if (std::exchange(needsComma_, true)) text_ += ',';
  text_ += text;
}

void Json::close(char closer) {
  text_ += closer;
  needsComma_ = true;
}

Json::Scope Json::object() {
  literal("{");
  needsComma_ = false;
  return {*this, '}'};
}

Json::Scope Json::array() {
  literal("[");
  needsComma_ = false;
  return {*this, ']'};
}

Json& Json::key(std::string_view name) {
  literal("\"");
  text_.append(name).append("\":");
  needsComma_ = false;
  return *this;
}

void Json::value(std::string_view text) {
  literal("\"");
  std::size_t plainFrom = 0;
  for (std::size_t i = 0; i < text.size(); i++) {
    const auto byte = static_cast<u8>(text[i]);
    if (byte >= ' ' && byte != '"' && byte != '\\') continue;
    text_.append(text, plainFrom, i - plainFrom).append("\\u00");
    text_ += static_cast<char>('0' + byte / 16);
    text_ += "0123456789abcdef"[byte % 16];
    plainFrom = i + 1;
  }
  text_.append(text, plainFrom) += '"';
}

void Json::value(i64 number) {
  std::array<char, 20> digits;
  literal({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void Json::value(Hex word) { value(hexAddress(word.value)); }

void Json::value(Name name) { name ? value(name.text()) : value(nullptr); }

bool Json::isUsers(SourceLoc loc) const {
  const SourceFile* file = loc ? sources_->fileAt(loc) : nullptr;
  return file && !file->isSystem;
}

Json& Json::fields(SourceRange range) {
  const Position begin = isUsers(range.begin) ? sources_->position(range.begin) : Position{};
  Position end = range.end > range.begin ? sources_->position(range.end) : begin;
  if (end.file != begin.file) end = begin;
  field("file", begin.file ? std::string_view(begin.file->name) : "");
  return field("line", begin.line)
      .field("column", begin.column)
      .field("endLine", end.line)
      .field("endColumn", end.column);
}

void Json::value(SourceRange range) {
  if (isUsers(range.begin))
    object()->fields(range);
  else
    value(nullptr);
}

void Json::value(const Origin& origin) {
  static constexpr std::array kinds{"class", "extension", "category", "protocol", "runtime"};
  object()
      ->field("kind", kinds[static_cast<std::size_t>(origin.kind)])
      .field("name", origin.name)
      .field("synthesized", origin.synthesized)
      .field("merged", origin.merged)
      .field("range", origin.range);
}

Json& Json::fields(const Message& message) {
  return field("code", message.code).field("args", message.arguments).field("message", message.text());
}

void Json::value(const Message& message) { object()->fields(message); }

u64 parseHex(std::string_view text) {
  if (text.starts_with("0x")) text.remove_prefix(2);
  u64 value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value, 16);
  return value;
}

} // namespace lens::inspect
