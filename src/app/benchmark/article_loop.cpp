// Compiled with -O2, whatever the build type.
#include "app/benchmark/baselines.hpp"

namespace emberwave {

void runArticleLoop(const Image<std::uint8_t>& source, Image<std::uint8_t>& target, int cooling) {
    const std::ptrdiff_t width = source.size.x;
    const int height = source.size.y;
    const std::uint8_t* const heat = source.values.data();
    std::uint8_t* const next = target.values.data();
    for (int y = 2; y < height; ++y) {
        const int rowCooling = (y + 1) * cooling / 256 - y * cooling / 256;
        for (std::ptrdiff_t i = y * width + 1; i < (y + 1) * width - 1; ++i) {
            const int mean = (heat[i - width - 1] + heat[i - width] + heat[i - width + 1] + heat[i - 2 * width]) / 4;
            next[i] = static_cast<std::uint8_t>(std::max(0, mean - rowCooling));
        }
    }
}

} // namespace emberwave
