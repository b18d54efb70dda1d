// The core of the C library. The rest is built on these, in source/CLibrary.m.
#include "sdk/format.hpp"
#include "sdk/natives.hpp"
#include "sdk/sdk_messages.hpp"
#include "support/limits.hpp"

#include <cstdlib>

namespace lens::sdk {
namespace {

/// No system would grant this much, so malloc gives NULL. Smaller requests may meet the heap limit instead.
constexpr u64 absurdSize = u64{1} << 47;

u8 scanByte(NativeCall& call, Address address) {
  call.memory.addWork(byteCost);
  return call.memory.load<u8>(address);
}

std::string scanString(NativeCall& call, std::size_t index, u64 limit = ~u64{0}) {
  std::string text = call.memory.readString(call[index], limit);
  call.memory.addWork(text.size());
  return text;
}

u64 allocate(NativeCall& call, u64 size) { return size >= absurdSize ? 0 : call.malloc(size); }

u64 allocateArray(NativeCall& call) {
  u64 size = 0;
  return __builtin_mul_overflow(call[0], call[1], &size) ? 0 : allocate(call, size);
}

u64 reallocate(NativeCall& call) {
  const Address moved = allocate(call, call[1]);
  if (moved == 0) return 0;
  if (const auto old = call.memory.allocationAt(call[0]))
    call.memory.copy(moved, old->address, std::min<u64>(old->size, call[1]));
  call.memory.free(call[0]);
  return moved;
}

u64 release(NativeCall& call) {
  call.memory.free(call[0]);
  return 0;
}

u64 allocatedSize(NativeCall& call) {
  const auto allocation = call.memory.allocationAt(call[0]);
  return allocation ? Memory::sizeClass(allocation->size) : 0;
}

u64 moveBytes(NativeCall& call) {
  call.memory.copy(call[0], call[1], call[2]);
  return call[0];
}

u64 fillBytes(NativeCall& call) {
  call.memory.fill(call[0], static_cast<u8>(call[1]), call[2]);
  return call[0];
}

/// The difference of the first bytes that differ, as Apple's functions return it.
u64 compareBytes(NativeCall& call, u64 limit, bool stopsAtNul) {
  for (u64 index = 0; index < limit; ++index) {
    const i64 first = scanByte(call, call[0] + index);
    const i64 second = scanByte(call, call[1] + index);
    if (first != second || (stopsAtNul && first == 0)) return first - second;
  }
  return 0;
}

u64 findString(NativeCall& call) {
  const std::string text = scanString(call, 0);
  // Unlike std::string::find, it takes linear time.
  const char* found = std::strstr(text.c_str(), scanString(call, 1).c_str());
  return found ? call[0] + (found - text.c_str()) : 0;
}

u64 findByte(NativeCall& call, u64 limit, bool stopsAtNul) {
  for (u64 index = 0; index < limit; ++index) {
    const u8 byte = scanByte(call, call[0] + index);
    if (byte == static_cast<u8>(call[1])) return call[0] + index;
    if (stopsAtNul && byte == 0) break;
  }
  return 0;
}

u64 span(NativeCall& call, bool isMember) {
  const std::string set = scanString(call, 1);
  for (u64 length = 0;; ++length) {
    const auto byte = static_cast<char>(scanByte(call, call[0] + length));
    if (byte == 0 || set.contains(byte) != isMember) return length;
  }
}

u64 parseReal(NativeCall& call) {
  const std::string text = scanString(call, 0);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (call[1]) call.memory.setWord(call[1], call[0] + (end - text.c_str()));
  return std::bit_cast<u64>(value);
}

u64 printFormatted(NativeCall& call) {
  const std::string text = formatBytes(call.runtime, call.string(0), call[1]);
  call.print(text);
  return text.size();
}

u64 storeFormatted(NativeCall& call) {
  const std::string text = formatBytes(call.runtime, call.string(2), call[3]);
  call.memory.addWork(text.size() * byteCost);
  if (call[1] == 0) return text.size();
  const u64 stored = std::min<u64>(text.size(), call[1] - 1);
  call.memory.write(call[0], text.data(), stored);
  call.memory.store<u8>(call[0] + stored, 0);
  return text.size();
}

u64 writeItems(NativeCall& call) {
  call.print(call.memory.readBytes(call[0], std::min<u64>(call[1] * call[2], limits::outputBytes + 1)));
  return call[2];
}

u64 failAssertion(NativeCall& call) {
  crash(Fault::aborted, 0, messages::assertionFailed, {call.string(3), call.string(0)});
}

constexpr auto natives = std::to_array<Native>({
    {"malloc", [](NativeCall& call) { return allocate(call, call[0]); }},
    {"calloc", allocateArray},
    {"realloc", reallocate},
    {"free", release},
    {"malloc_size", allocatedSize},
    {"memcpy", moveBytes},
    {"memmove", moveBytes},
    {"memset", fillBytes},
    {"memcmp", [](NativeCall& call) { return compareBytes(call, call[2], false); }},
    {"strcmp", [](NativeCall& call) { return compareBytes(call, ~u64{0}, true); }},
    {"strncmp", [](NativeCall& call) { return compareBytes(call, call[2], true); }},
    {"strlen", [](NativeCall& call) -> u64 { return scanString(call, 0).size(); }},
    {"strnlen", [](NativeCall& call) -> u64 { return scanString(call, 0, call[1]).size(); }},
    {"memchr", [](NativeCall& call) { return findByte(call, call[2], false); }},
    {"strchr", [](NativeCall& call) { return findByte(call, ~u64{0}, true); }},
    {"strspn", [](NativeCall& call) { return span(call, true); }},
    {"strcspn", [](NativeCall& call) { return span(call, false); }},
    {"strstr", findString},
    {"strtod", parseReal},
    {"vprintf", printFormatted},
    {"vsnprintf", storeFormatted},
    {"fwrite", writeItems},
    {"__assert_rtn", failAssertion},
    {"abort", [](NativeCall&) -> u64 { crash(Fault::aborted, 0, messages::aborted); }},
    {"_exit", [](NativeCall& call) -> u64 { NativeCall::exit(static_cast<int>(call[0])); }},
});

} // namespace

NativeTable libcNatives() { return natives; }

} // namespace lens::sdk
