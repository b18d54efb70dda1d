#include "runtime/outcome.hpp"

#include "runtime/runtime_messages.hpp"

#include <charconv>

namespace lens {

void endRun(Outcome outcome) { throw std::move(outcome); }

void crash(Fault fault, Address address, const MessageKind& kind, MessageArguments arguments) {
  endRun({.kind = OutcomeKind::crashed, .message = Message(kind, arguments), .fault = fault, .address = address});
}

void passLimit(const MessageKind& kind, u64 limit) {
  endRun({.kind = OutcomeKind::limit, .message = Message(kind, {limit})});
}

void unsupported(std::string_view name) {
  endRun({.kind = OutcomeKind::unsupported, .message = Message(runtime_messages::notModelled, {name})});
}

void LoopGuard::fail() { crash(Fault::aborted, 0, runtime_messages::corruptRuntime); }

std::string hexAddress(u64 value) {
  std::array<char, 16> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
  return concat("0x", std::string_view(digits.data(), end));
}

} // namespace lens
