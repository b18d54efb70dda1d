// NSString's concrete forms in simulated memory.
//
// A short string is a tagged pointer. Any other starts as a literal does, {isa, flags, characters, length}, and holds
// either NUL-terminated ASCII or UTF-16. An immutable one keeps its characters right behind its ivars.
#pragma once

#include "vm/native.hpp"

namespace lens::sdk {

using Text = std::u16string;

/// Ends the run if a string of this length would take too much of the host's memory.
void checkLength(u64 length);
/// Each byte as one unit, and back.
Text widen(std::string_view bytes);
std::string narrow(std::u16string_view units);

/// Reads a concrete string, or nil as an empty one.
class StringView {
public:
  StringView(const Runtime& runtime, Address string);

  u64 length() const { return length_; }
  char16_t at(u64 index) const;
  Text slice(u64 location, u64 length) const;
  Text text() const { return slice(0, length_); }

private:
  const Memory& memory_;
  /// Only for a tagged string.
  std::array<char, 11> unpacked_{};
  Address characters_ = 0;
  u64 length_ = 0;
  bool isWide_ = false;
};

/// False for a user's subclass of NSString, whose characters only its own methods know.
bool isConcreteString(const Runtime& runtime, Address object);
/// An immutable string, +1.
Address createString(NativeCall& call, std::u16string_view text);
/// Replaces a range of a mutable string.
void splice(NativeCall& call, Address string, u64 location, u64 length, std::u16string_view replacement);

} // namespace lens::sdk
