#include "inspect/json.hpp"

#include <charconv>

namespace lens::inspect {

namespace {

constexpr std::size_t longestHex = 16;

char* putHex(char* place, u64 number) {
  for (int shift = (std::bit_width(number | 1) - 1) & ~3; shift >= 0; shift -= 4)
    *place++ = "0123456789abcdef"[number >> shift & 15];
  return place;
}

} // namespace

[[gnu::always_inline]] inline char* Json::begin(std::size_t size) {
  if (size_ + size >= text_.size()) grow(size);
  char* place = text_.data() + size_;
  if (needsComma_) *place++ = ',';
  return place;
}

[[gnu::always_inline]] inline void Json::end(const char* place, bool needsComma) {
  size_ = static_cast<std::size_t>(place - text_.data());
  needsComma_ = needsComma;
}

void Json::grow(std::size_t extra) {
  text_.resize_and_overwrite(2 * (size_ + extra) + 1, [](char* /*bytes*/, std::size_t size) { return size; });
}

std::string Json::take() {
  text_.resize(size_);
  return std::move(text_);
}

void Json::literal(std::string_view text) { end(putText(begin(text.size()), text)); }

void Json::close(char closer) {
  needsComma_ = false;
  literal({&closer, 1});
}

Json::Scope Json::object() {
  end(putText(begin(1), "{"), false);
  return {*this, '}'};
}

Json::Scope Json::array() {
  end(putText(begin(1), "["), false);
  return {*this, ']'};
}

Json& Json::key(std::string_view name) {
  end(putText(putText(putText(begin(name.size() + 3), "\""), name), "\":"), false);
  return *this;
}

void Json::value(std::string_view text) {
  constexpr std::size_t longestEscape = 6;
  const auto mayBeEscaped = [](char byte) { return static_cast<u8>(byte) <= '"' || byte == '\\'; };
  const auto escapes = static_cast<std::size_t>(std::ranges::count_if(text, mayBeEscaped));
  char* place = putText(begin(text.size() + escapes * longestEscape + 2), "\"");
  for (const char character : text) {
    const auto byte = static_cast<u8>(character);
    if (byte < ' ') {
      place = putText(place, byte < 16 ? "\\u000" : "\\u001");
      *place++ = "0123456789abcdef"[byte % 16];
      continue;
    }
    if (byte == '"' || byte == '\\') *place++ = '\\';
    *place++ = character;
  }
  end(putText(place, "\""));
}

void Json::value(i64 number) {
  constexpr std::size_t longestNumber = 20;
  char* place = begin(longestNumber);
  end(std::to_chars(place, place + longestNumber, number).ptr);
}

void Json::value(Hex word) { end(putText(putHex(putText(begin(longestHex + 4), "\"0x"), word.value), "\"")); }

void Json::words(char letter, std::span<const u64> numbers) {
  char* place = putText(begin(numbers.size() * (longestHex + 1) + 3), "\"");
  *place++ = letter;
  for (const u64 number : numbers) place = putHex(putText(place, ":"), number);
  end(putText(place, "\""));
}

void Json::value(Name name) { name ? value(name.text()) : value(nullptr); }

std::pair<Position, Position> Json::positionsOf(SourceRange range) const {
  const Position first = range.begin ? sources_->position(range.begin) : Position{};
  if (!first.file || first.file->isSystem) return {};
  const Position last = range.end > range.begin ? sources_->position(range.end) : first;
  return {first, last.file == first.file ? last : first};
}

Json& Json::fields(SourceRange range) {
  const auto [first, last] = positionsOf(range);
  field("file", first.file ? std::string_view(first.file->name) : "");
  return field("line", first.line)
      .field("column", first.column)
      .field("endLine", last.line)
      .field("endColumn", last.column);
}

void Json::value(SourceRange range) {
  const SourceFile* file = range.begin ? sources_->fileAt(range.begin) : nullptr;
  if (file && !file->isSystem)
    object()->fields(range);
  else
    value(nullptr);
}

void Json::pack(const Origin& origin) {
  const Scope packed = array();
  value(std::to_underlying(origin.kind) * 4 + (origin.synthesized ? 2 : 0) + (origin.merged ? 1 : 0));
  value(origin.name);
  const auto [first, last] = positionsOf(origin.range);
  if (!first.file) return;
  const auto files = sources_->files();
  value(std::ranges::lower_bound(files, first.file->start, {}, [](const auto& file) { return file->start; }) -
        files.begin());
  for (const u32 number : {first.line, first.column, last.line, last.column}) value(number);
}

void Json::value(const Origin& origin) {
  if (origins_ == Origins::packed) return pack(origin);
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

bool Repeats::write(Json& json, u64 subject) {
  const auto [entry, isNew] = numbers_.emplace(subject, numbers_.size());
  if (!isNew) json.value(entry->second);
  return !isNew;
}

u64 parseHex(std::string_view text) {
  if (text.starts_with("0x")) text.remove_prefix(2);
  u64 value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value, 16);
  return value;
}

} // namespace lens::inspect
