#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>

// Whatever affects the heat uses only + - * / and square roots, which IEEE 754 rounds alike on every machine.
namespace emberwave {

template <std::signed_integral T>
constexpr T floorMod(T value, T divisor) {
    return (value % divisor + divisor) % divisor;
}

template <std::signed_integral T>
constexpr T floorDiv(T value, T divisor) {
    return (value - floorMod(value, divisor)) / divisor;
}

/// For positive integers, and vectors of them.
template <typename T, typename Divisor>
constexpr T ceilDiv(T value, Divisor divisor) {
    return (value + divisor - 1) / divisor;
}

inline int roundToInt(double value) {
    return static_cast<int>(std::floor(value + 0.5));
}

inline int ceilToInt(double value) {
    return static_cast<int>(std::ceil(value));
}

/// GLSL's smoothstep.
inline double smoothstep(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

} // namespace emberwave
