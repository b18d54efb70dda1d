// The functions of the SDK that are written in C++.
#pragma once

#include "vm/native.hpp"

namespace lens::sdk {

NativeTable libcNatives();
NativeTable mathNatives();
NativeTable stringNatives();
NativeTable processNatives();

/// For Launch::natives.
inline std::vector<NativeTable> nativeTables() {
  return {libcNatives(), mathNatives(), stringNatives(), processNatives()};
}

} // namespace lens::sdk
