#include "reference/rules.hpp"

namespace emberwave::reference {
namespace {

constexpr int one = 4096;

glm::ivec2 getGradient(const shader::NoiseSlice& slice, std::uint32_t column, std::uint32_t row) {
    std::uint32_t bits = column * 0x9e3779b1U + row * 0x85ebca77U + slice.key;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return {static_cast<std::int8_t>(bits >> 24), static_cast<std::int8_t>(bits >> 16)};
}

int getFade(int t) {
    const int squared = t * t / one;
    return (squared * t / 1024) * (6 * squared - 15 * t + 10 * one) >> 14;
}

int getFadeSlope(int t) {
    const int parabola = t - t * t / one;
    return 30 * parabola * parabola / one;
}

int lerp(int from, int to, int weight) {
    return from + ((to - from) * weight >> 12);
}

} // namespace

NoiseSample sampleNoise(std::span<const shader::NoiseSlice> slices, int x, int y) {
    NoiseSample sum;
    for (const shader::NoiseSlice& slice : slices) {
        const std::uint32_t u = static_cast<std::uint32_t>(x) * slice.scale.x + slice.offset.x;
        const std::uint32_t v = static_cast<std::uint32_t>(y) * slice.scale.y + slice.offset.y;
        std::uint32_t left = u >> 20;
        for (int wrap = 0; wrap < 2 && left >= slice.period; ++wrap)
            left -= slice.period;
        const std::uint32_t columns[] = {left, left + 1 == slice.period ? 0 : left + 1};
        const int fractionX = static_cast<int>(u / 256 % one);
        const int fractionY = static_cast<int>(v / 256 % one);

        glm::ivec2 gradients[2][2];
        int heights[2][2];
        for (int j = 0; j < 2; ++j) {
            for (int i = 0; i < 2; ++i) {
                gradients[j][i] = getGradient(slice, columns[i], ((v >> 20) + j) % one);
                heights[j][i] =
                    (gradients[j][i].x * (fractionX - i * one) + gradients[j][i].y * (fractionY - j * one)) >> 7;
            }
        }
        const int low = lerp(heights[0][0], heights[0][1], getFade(fractionX));
        const int high = lerp(heights[1][0], heights[1][1], getFade(fractionX));
        const int differences[] = {
            lerp(heights[0][1] - heights[0][0], heights[1][1] - heights[1][0], getFade(fractionY)), high - low};
        sum.value += lerp(low, high, getFade(fractionY)) * slice.weight >> 12;
        for (int axis = 0; axis < 2; ++axis) {
            const int blended = lerp(lerp(32 * gradients[0][0][axis], 32 * gradients[0][1][axis], getFade(fractionX)),
                                     lerp(32 * gradients[1][0][axis], 32 * gradients[1][1][axis], getFade(fractionX)),
                                     getFade(fractionY));
            const int slope = blended + (differences[axis] * getFadeSlope(axis == 0 ? fractionX : fractionY) >> 12);
            sum.slope[axis] += slope * slice.weight >> 12;
        }
    }
    return sum;
}

} // namespace emberwave::reference
