// The functions of the SDK that are written in C++.
#pragma once

#include "vm/native.hpp"

namespace lens::sdk {

/// The cost of looking at one character on its own, for Memory::addWork.
constexpr u64 byteCost = 8;

NativeTable libcNatives();
NativeTable mathNatives();
NativeTable stringNatives();
NativeTable processNatives();

/// For Launch::natives.
inline std::vector<NativeTable> nativeTables() {
  return {libcNatives(), mathNatives(), stringNatives(), processNatives()};
}

} // namespace lens::sdk
