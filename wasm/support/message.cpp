#include "support/message.hpp"

namespace lens {

Message::Message(const MessageKind& kind, MessageArguments values) : code(kind.code), pattern(kind.pattern) {
  for (const MessageArgument& value : values) arguments.push_back(value.text);
}

std::string Message::text() const {
  std::string sentence;
  for (std::size_t i = 0; i < pattern.size(); i++) {
    const bool braced = pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 2] == '}';
    const std::size_t index = braced ? static_cast<std::size_t>(pattern[i + 1] - '0') : arguments.size();
    if (index < arguments.size()) {
      sentence += arguments[index];
      i += 2;
    } else {
      sentence += pattern[i];
    }
  }
  return sentence;
}

} // namespace lens
