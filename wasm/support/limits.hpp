// The limits that users are told about.
#pragma once

#include "support/base.hpp"

namespace lens::limits {

constexpr u32 megabyte = 1024 * 1024;

constexpr u32 sourceBytes = 4 * megabyte;
constexpr u32 files = 500;
constexpr u32 nesting = 256;
/// Links in one chain such as `a + b + c` or `else if`, which nests in the tree but not for the reader.
constexpr u32 chainLength = 1000;
constexpr u32 tokens = 10'000'000;
constexpr u32 callDepth = 10'000;
constexpr u32 heapBytes = 256 * megabyte;
constexpr u32 steps = 100'000'000;
constexpr u32 outputBytes = 4 * megabyte;

} // namespace lens::limits
