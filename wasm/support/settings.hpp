#pragma once

#include "support/base.hpp"

namespace lens {

/// An iPhone, or an Intel Mac.
enum class Arch : u8 { arm64, x86_64 };

/// Releases of objc4, oldest first.
enum class RuntimeVersion : u8 { v756_2, v779_1, v781, v951_1 };

} // namespace lens
