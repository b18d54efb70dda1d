// The standard headers and integer names that every layer uses.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

/// For a small function on the fast path: inlined in the files built for speed, and shared by those built for size.
#ifdef __OPTIMIZE_SIZE__
#define LENS_FAST
#else
#define LENS_FAST [[gnu::always_inline]]
#endif

namespace lens {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;

/// An address in the simulated 64-bit process.
using Address = u64;

/// Multiplying by this spreads evenly spaced numbers over the high bits.
constexpr u32 goldenRatio = 0x9E3779B1;

constexpr u64 alignUp(u64 value, u64 alignment) { return (value + alignment - 1) & ~(alignment - 1); }

/// Copies `text`, and gives the place after it. For a few bytes, a loop is quicker than WebAssembly's memory.copy.
LENS_FAST inline char* putText(char* place, std::string_view text) {
  for (const char character : text) *place++ = character;
  return place;
}

std::string joinParts(std::initializer_list<std::string_view> parts);

template <class... Parts> std::string concat(const Parts&... parts) { return joinParts({parts...}); }

} // namespace lens
