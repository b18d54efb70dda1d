// Every sentence that the engine gives a user is a message: a code, its arguments and an English pattern.
// Other languages translate the pattern by its code, so arguments hold the user's names and numbers, never English.
#pragma once

#include "support/names.hpp"

namespace lens {

/// Declared as `constexpr MessageKind name{"code", "Text with {0} and {1}"}` in a file named *_messages.hpp.
struct MessageKind {
  std::string_view code;
  std::string_view pattern;
};

struct MessageArgument {
  // NOLINTBEGIN(google-explicit-constructor): arguments are written as a braced list of mixed values.
  MessageArgument(std::string value) : text(std::move(value)) {}
  MessageArgument(std::string_view value) : text(value) {}
  MessageArgument(const char* value) : text(value) {}
  MessageArgument(Name value) : text(value.text()) {}
  template <std::integral Number> MessageArgument(Number value) : text(std::to_string(value)) {}
  // NOLINTEND(google-explicit-constructor)

  std::string text;
};

using MessageArguments = std::initializer_list<MessageArgument>;

struct Message {
  Message() = default;
  explicit Message(const MessageKind& kind, MessageArguments values = {});

  /// The English sentence.
  std::string text() const;

  std::string_view code;
  std::string_view pattern;
  std::vector<std::string> arguments;
};

} // namespace lens
