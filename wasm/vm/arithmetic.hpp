// The operations whose corner cases are undefined in C++, as the two architectures define them.
#pragma once

#include "runtime/outcome.hpp"
#include "support/settings.hpp"
#include "vm/vm_messages.hpp"

#include <cmath>

namespace lens::arithmetic {

inline double toReal(u64 bits) { return std::bit_cast<double>(bits); }
inline u64 toBits(double value) { return std::bit_cast<u64>(value); }
inline i64 toSigned(u64 value) { return static_cast<i64>(value); }
inline u64 fromInt(u64 value) { return static_cast<u64>(i64{static_cast<i32>(value)}); }
inline u64 signExtend(u64 value, i32 bits) { return static_cast<u64>(toSigned(value << (64 - bits)) >> (64 - bits)); }
inline u64 zeroExtend(u64 value, i32 bits) { return value << (64 - bits) >> (64 - bits); }

/// arm64 gives a result where x86_64 faults.
inline u64 faultOr(u64 result, Arch arch) {
  if (arch == Arch::x86_64) crash(Fault::aborted, 0, vm_messages::divisionFault);
  return result;
}

inline u64 divideUnsigned(u64 left, u64 right, Arch arch) { return right ? left / right : faultOr(0, arch); }

inline u64 divideSigned(u64 left, u64 right, Arch arch) {
  if (right == 0) return faultOr(0, arch);
  if (toSigned(right) == -1 && toSigned(left) == INT64_MIN) return faultOr(left, arch);
  return static_cast<u64>(toSigned(left) / toSigned(right));
}

inline u64 realToSigned(double value, i32 bits, Arch arch) {
  const double bound = bits == 32 ? 0x1p31 : 0x1p63;
  const u64 lowest = ~u64{0} << (bits - 1);
  if (value >= -bound && value < bound) return static_cast<u64>(static_cast<i64>(value));
  if (arch == Arch::x86_64 || value < 0) return lowest;
  return std::isnan(value) ? 0 : ~lowest;
}

inline u64 realToUnsigned(double value, i32 bits, Arch arch) {
  const double bound = bits == 32 ? 0x1p32 : 0x1p64;
  if (value >= 0 && value < bound) return static_cast<u64>(value);
  if (arch == Arch::x86_64) return zeroExtend(realToSigned(value, 64, arch), bits);
  return value > 0 ? zeroExtend(~u64{0}, bits) : 0;
}

} // namespace lens::arithmetic
