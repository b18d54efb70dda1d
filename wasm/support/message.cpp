#include "support/message.hpp"

namespace lens {

Message::Message(const MessageKind& kind, MessageArguments values) : code(kind.code), pattern(kind.pattern) {
  for (const MessageArgument& value : values) arguments.push_back(value.text);
}

std::string Message::text() const {
  std::string sentence;
  std::size_t copied = 0;
  for (std::size_t brace = 0; (brace = pattern.find('{', brace)) != std::string_view::npos; brace++) {
    const bool isClosed = brace + 2 < pattern.size() && pattern[brace + 2] == '}';
    const std::size_t index = isClosed ? static_cast<std::size_t>(pattern[brace + 1] - '0') : arguments.size();
    if (index >= arguments.size()) continue;
    sentence.append(pattern, copied, brace - copied).append(arguments[index]);
    copied = brace + 3;
  }
  return concat(sentence, pattern.substr(copied));
}

} // namespace lens
