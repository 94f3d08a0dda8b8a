#pragma once

#include <cstdint>

namespace emberwave {

/// Chris Wellons's "lowbias32" constants.
constexpr std::uint32_t mixBits(std::uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x7feb352dU;
    bits = (bits ^ bits >> 15) * 0x846ca68bU;
    return bits ^ bits >> 16;
}

/// A new key from a key and any integers: a step, a position, a stream.
constexpr std::uint32_t hash(std::uint32_t key, auto... numbers) {
    const auto combine = [&](std::uint64_t number) {
        key = mixBits(mixBits(key ^ 0x9e3779b9U) + static_cast<std::uint32_t>(number >> 32));
        key = mixBits(key + static_cast<std::uint32_t>(number));
    };
    (combine(static_cast<std::uint64_t>(numbers)), ...);
    return key;
}

/// In [0, 1).
constexpr double toUnitInterval(std::uint32_t bits) {
    return bits / 4294967296.0;
}

/// Separates the random numbers of one seed.
enum class RandomStream { fuel, turbulence, cooling, embers, drift, sparks, front };

} // namespace emberwave
