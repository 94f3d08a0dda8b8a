#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>

namespace emberwave::test {

/// Concatenates `values` as big-endian integers of `byteCount` bytes each.
inline std::string encodeBigEndian(int byteCount, std::initializer_list<std::size_t> values) {
    std::string bytes;
    for (const std::size_t value : values)
        for (int index = byteCount - 1; index >= 0; --index)
            bytes += static_cast<char>(value >> (8 * index));
    return bytes;
}

} // namespace emberwave::test
