#include "sdk/strings.hpp"

#include "runtime/class_view.hpp"
#include "sdk/sdk_messages.hpp"

namespace lens::sdk {
namespace {

constexpr u64 longestString = u64{1} << 24;

/// The ivars of __NSCFString. A literal ends before `capacity`.
namespace field {
constexpr u32 flags = 8, characters = 16, length = 24, capacity = 32, size = 40;
}
constexpr u32 wideFlag = 0x10;

/// A tagged string's payload is its length in 4 bits, under its characters. Up to 7 take a byte each, first character
/// lowest. Longer ones take 6 or 5 bits each, first character highest, as indices into this alphabet.
constexpr std::u16string_view tagAlphabet = u"eilotrm.apdnsIc ufkMShjTRxgC4013bDNvwyUL2O856P-B79AFKEWV_zGJ/HYX";
constexpr u32 tagLengthBits = 4;
constexpr u64 longestTagged = 11;

constexpr u32 bitsPerCharacter(u64 length) {
  if (length <= 7) return 8;
  return length <= 9 ? 6 : 5;
}

bool isAscii(std::u16string_view text) {
  return std::ranges::all_of(text, [](char16_t unit) { return unit < 0x80; });
}

std::optional<u64> tagPayload(std::u16string_view text) {
  if (text.size() > longestTagged || !isAscii(text)) return std::nullopt;
  const u32 bits = bitsPerCharacter(text.size());
  u64 packed = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const u64 code = bits == 8 ? text[text.size() - 1 - index] : tagAlphabet.find(text[index]);
    if (code >> bits != 0) return std::nullopt;
    packed = packed << bits | code;
  }
  return packed << tagLengthBits | text.size();
}

Address heapStringClass(const Runtime& runtime) { return ClassView{runtime, runtime.constantStringClass}.superclass(); }

void writeUnits(Memory& memory, Address to, std::u16string_view text, bool isWide) {
  if (isWide)
    memory.write(to, text.data(), text.size() * 2);
  else
    memory.write(to, narrow(text).data(), text.size());
}

/// Moves a mutable string's characters to a new buffer with room to spare.
void regrow(NativeCall& call, Address string, u64 length, bool isWide) {
  Memory& memory = call.memory;
  const Text text = StringView(call.runtime, string).text();
  const u64 capacity = std::max(length, u64{text.size()}) * 3 / 2 + 16;
  const Address characters = call.malloc(capacity << (isWide ? 1 : 0));
  writeUnits(memory, characters, text, isWide);
  memory.free(memory.word(string + field::characters));
  memory.setWord(string + field::characters, characters);
  memory.setWord(string + field::capacity, capacity);
  if (isWide) memory.store<u32>(string + field::flags, memory.load<u32>(string + field::flags) | wideFlag);
}

} // namespace

void checkLength(u64 length) {
  if (length > longestString) passLimit(messages::stringLimit, longestString);
}

Text widen(std::string_view bytes) {
  Text units(bytes.size(), 0);
  std::ranges::transform(bytes, units.begin(), [](char byte) { return static_cast<u8>(byte); });
  return units;
}

std::string narrow(std::u16string_view units) {
  std::string bytes(units.size(), 0);
  std::ranges::transform(units, bytes.begin(), [](char16_t unit) { return static_cast<char>(unit); });
  return bytes;
}

StringView::StringView(const Runtime& runtime, Address string) : memory_(runtime.memory) {
  if (string == 0) return;
  if (!runtime.isTagged(string)) {
    isWide_ = (memory_.load<u32>(string + field::flags) & wideFlag) != 0;
    characters_ = memory_.word(string + field::characters);
    length_ = characters_ ? memory_.word(string + field::length) : 0;
    checkLength(length_);
    return;
  }
  const u64 payload = runtime.tags.payload(string);
  length_ = std::min(payload % (1U << tagLengthBits), longestTagged);
  const u32 bits = bitsPerCharacter(length_);
  for (u32 index = 0; index < length_; ++index) {
    const u64 code = (payload >> (tagLengthBits + index * bits)) % (1U << bits);
    if (bits == 8)
      unpacked_[index] = static_cast<char>(code);
    else
      unpacked_[length_ - 1 - index] = static_cast<char>(tagAlphabet[code]);
  }
}

char16_t StringView::at(u64 index) const {
  if (index >= length_) return 0;
  if (characters_ == 0) return static_cast<u8>(unpacked_[index]);
  return isWide_ ? memory_.load<u16>(characters_ + index * 2) : memory_.load<u8>(characters_ + index);
}

Text StringView::slice(u64 location, u64 length) const {
  location = std::min(location, length_);
  length = std::min(length, length_ - location);
  if (characters_ == 0) return widen({unpacked_.data() + location, static_cast<std::size_t>(length)});
  if (!isWide_) return widen(memory_.readBytes(characters_ + location, length));
  Text text(length, 0);
  memory_.read(characters_ + location * 2, text.data(), length * 2);
  return text;
}

bool isConcreteString(const Runtime& runtime, Address object) {
  if (runtime.isTagged(object)) return runtime.tags.tag(object) == TagLayout::stringTag;
  const Address cls = runtime.classOf(object);
  return cls == runtime.constantStringClass || cls == heapStringClass(runtime);
}

Address createString(NativeCall& call, std::u16string_view text) {
  checkLength(text.size());
  if (text.empty()) return call.runtime.catalog->find(SymbolKind::objcString, "");
  if (const auto payload = tagPayload(text)) return call.runtime.tags.make(TagLayout::stringTag, *payload);

  const bool isWide = !isAscii(text);
  const Address string = call.createInstance(heapStringClass(call.runtime), isWide ? text.size() * 2 : text.size() + 1);
  call.memory.store<u32>(string + field::flags, isWide ? wideFlag : 0);
  call.memory.setWord(string + field::characters, string + field::size);
  call.memory.setWord(string + field::length, text.size());
  writeUnits(call.memory, string + field::size, text, isWide);
  return string;
}

void splice(NativeCall& call, Address string, u64 location, u64 length, std::u16string_view replacement) {
  Memory& memory = call.memory;
  const u64 oldLength = memory.word(string + field::length);
  const u64 newLength = oldLength - length + replacement.size();
  checkLength(newLength);
  const bool wasWide = (memory.load<u32>(string + field::flags) & wideFlag) != 0;
  const bool isWide = wasWide || !isAscii(replacement);
  if (isWide != wasWide || newLength >= memory.word(string + field::capacity)) regrow(call, string, newLength, isWide);

  const u64 unit = isWide ? 2 : 1;
  const Address start = memory.word(string + field::characters) + location * unit;
  // The terminator moves with the tail.
  memory.copy(start + replacement.size() * unit, start + length * unit, (oldLength - location - length + 1) * unit);
  writeUnits(memory, start, replacement, isWide);
  memory.setWord(string + field::length, newLength);
}

} // namespace lens::sdk
