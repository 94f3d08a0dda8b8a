#include "reference/rules.hpp"

#include <array>

namespace emberwave::reference {

namespace {

void stepOnce(Cells& cells) {
    // The grid holds the visible rows, bottom row first, and above it the part of A that is ever written.
    const auto getVisible = [&](int i) -> int& { return cells(i % 80, 47 - i / 80); };
    const auto getStored = [&](int i) -> int& { return cells(i % 80, 48 + i / 80); };
    std::array<int, 4000> a{};
    std::array<int, 4000> b{};
    for (int i = 0; i < 3840; ++i) {
        a[i] = getStored(i);
        b[80 + i] = getVisible(i);
    }

    for (int i = 81; i <= 3918; ++i) {
        const int sum = a[i - 81] + a[i - 80] + a[i - 79] + a[i - 1] + a[i + 1] + a[i + 79] + a[i + 80] + a[i + 81];
        b[i] = sum / 8;
        if (sum % 4 == 0 && (b[i] > 0 || i >= 3680))
            b[i] = (b[i] + 255) % 256;
    }
    for (int i = 0; i < 3840; ++i)
        getStored(i) = b[80 + i];
    for (int i = 3440; i <= 3919; ++i)
        if (b[i] < 15)
            b[i] = 22 - b[i];
    for (int i = 0; i < 3840; ++i)
        getVisible(i) = b[80 + i];
}

} // namespace

void stepJare(const Scene&, Cells& cells, std::int64_t first, std::int64_t end) {
    for (std::int64_t step = first; step < end; ++step)
        stepOnce(cells);
}

} // namespace emberwave::reference
