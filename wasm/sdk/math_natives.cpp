// math.h. What follows from these exactly is in source/CMath.m.
#include "sdk/natives.hpp"

#include <cmath>

namespace lens::sdk {
namespace {

template <double (*function)(double)> u64 unary(NativeCall& call) { return std::bit_cast<u64>(function(call.real(0))); }

template <double (*function)(double, double)> u64 binary(NativeCall& call) {
  return std::bit_cast<u64>(function(call.real(0), call.real(1)));
}

constexpr auto natives = std::to_array<Native>({
    {"fabs", unary<::fabs>},    {"floor", unary<::floor>},
    {"ceil", unary<::ceil>},    {"round", unary<::round>},
    {"trunc", unary<::trunc>},  {"rint", unary<::rint>},
    {"sqrt", unary<::sqrt>},    {"cbrt", unary<::cbrt>},
    {"exp", unary<::exp>},      {"log", unary<::log>},
    {"log2", unary<::log2>},    {"log10", unary<::log10>},
    {"sin", unary<::sin>},      {"cos", unary<::cos>},
    {"tan", unary<::tan>},      {"asin", unary<::asin>},
    {"acos", unary<::acos>},    {"atan", unary<::atan>},
    {"sinh", unary<::sinh>},    {"cosh", unary<::cosh>},
    {"tanh", unary<::tanh>},    {"pow", binary<::pow>},
    {"fmod", binary<::fmod>},   {"atan2", binary<::atan2>},
    {"hypot", binary<::hypot>}, {"copysign", binary<::copysign>},
});

} // namespace

NativeTable mathNatives() { return natives; }

} // namespace lens::sdk
