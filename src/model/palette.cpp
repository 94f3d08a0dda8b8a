#include "model/palette.hpp"

#include <glm/common.hpp>

#include <numeric>

namespace emberwave {

namespace {

double getBrightestChannel(glm::dvec3 color) {
    return std::max({color.r, color.g, color.b});
}

} // namespace

void sortByLuma(Palette& palette) {
    std::ranges::stable_sort(palette, {}, [](glm::ivec3 rgb) { return 2126 * rgb.r + 7152 * rgb.g + 722 * rgb.b; });
}

Palette getOrderedPalette(const Settings& settings) {
    Palette palette = settings.palette;
    if (settings.paletteOrder == PaletteOrder::reversed)
        std::ranges::reverse(palette);
    if (settings.paletteOrder == PaletteOrder::sorted)
        sortByLuma(palette);
    return palette;
}

int getColdColorCount(const Palette& palette, bool isPixelArt) {
    const double threshold = 0.55 * getBrightestChannel(std::ranges::max(palette, {}, getBrightestChannel));
    int count = 1;
    // Only within the coldest quarter, so that a short palette keeps all of its colours.
    while (isPixelArt && count < std::ssize(palette) / 4 && getBrightestChannel(palette[count]) < threshold)
        ++count;
    return count;
}

glm::dvec3 getGlintColor(const Palette& palette) {
    glm::dvec3 sum(1e-9); // A black palette gives white.
    for (const glm::dvec3 color : palette)
        sum += color;
    return glm::mix(sum / getBrightestChannel(sum), glm::dvec3(1), 0.35);
}

glm::dvec3 interpolatePalette(const Palette& palette, double heat) {
    const int last = static_cast<int>(palette.size()) - 1;
    const int index = std::min(last, static_cast<int>(heat * last));
    return glm::mix(glm::dvec3(palette[index]), glm::dvec3(palette[std::min(index + 1, last)]), heat * last - index);
}

glm::u8vec3 blendColors(glm::dvec3 from, glm::dvec3 to, double weight) {
    return glm::round(glm::mix(from, to, weight));
}

Palette blendPalettes(const Palette& from, const Palette& to, double weight, bool isStepped) {
    // A common multiple keeps every band or stop of both palettes in position.
    constexpr std::size_t maxMultiple = 1024;
    const std::size_t extraStop = isStepped ? 0 : 1;
    const auto countIntervals = [&](const Palette& palette) {
        return std::max<std::size_t>(1, palette.size() - extraStop);
    };
    const std::size_t multiple = std::min(std::lcm(countIntervals(from), countIntervals(to)), maxMultiple);
    Palette blended(std::max({multiple + extraStop, from.size(), to.size()}));
    for (std::size_t index = 0; index < blended.size(); ++index) {
        const auto sample = [&](const Palette& palette) {
            return isStepped ? glm::dvec3(palette[index * palette.size() / blended.size()])
                             : interpolatePalette(palette,
                                                  static_cast<double>(index) / static_cast<double>(blended.size() - 1));
        };
        blended[index] = blendColors(sample(from), sample(to), weight);
    }
    return blended;
}

} // namespace emberwave
