#pragma once

#include <glm/ext/vector_int2.hpp>
#include <glm/ext/vector_uint3_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace emberwave {

/// A 2-D array, in row-major order.
template <typename T>
struct Image {
    glm::ivec2 size{0};
    std::vector<T> values;

    Image() = default;
    explicit Image(glm::ivec2 extent, T fill = T(0))
        : size(extent), values(static_cast<std::size_t>(extent.x) * static_cast<std::size_t>(extent.y), fill) {}

    T& operator()(int x, int y) { return values[getIndex(x, y)]; }
    const T& operator()(int x, int y) const { return values[getIndex(x, y)]; }
    [[nodiscard]] bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < size.x && y < size.y; }
    bool operator==(const Image&) const = default;

    /// Reverses the order of the rows.
    void flip() {
        for (int y = 0; y < size.y / 2; ++y)
            std::swap_ranges(&(*this)(0, y), &(*this)(0, y) + size.x, &(*this)(0, size.y - 1 - y));
    }

private:
    [[nodiscard]] std::size_t getIndex(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
    }
};

/// sRGB with straight alpha, top row first, as an image file holds it.
using Picture = Image<glm::u8vec4>;

/// One value for each visible cell, top row first.
struct Heat {
    Image<std::uint16_t> cells;
    int bits = 16; ///< 16 in `flame`, 8 in the other fires.
};

} // namespace emberwave
