#include "settings/palettes.hpp"

#include "settings/embedded.hpp"
#include "settings/parse.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/vec3.hpp>
#include <toml++/toml.h>

#include <algorithm>
#include <format>

namespace emberwave {
namespace {

struct GradientStop {
    int index;
    glm::dvec3 color;
};

Palette interpolateStops(const std::vector<GradientStop>& stops) {
    Palette palette{stops.front().color};
    for (const auto& [from, to] : std::views::pairwise(stops)) {
        const double length = to.index - from.index;
        for (int offset = 1; offset <= length; ++offset)
            palette.emplace_back(glm::round(from.color + (to.color - from.color) * double(offset) / length));
    }
    return palette;
}

Palette expandSixBitColors(Palette palette) {
    for (glm::u8vec3& color : palette)
        color = glm::ivec3(color) << 2 | glm::ivec3(color) >> 4;
    return palette;
}

/// Each channel's radiance is a power of the temperature, which is then tone-mapped.
Palette makeThermalPalette(double maxTemperature, glm::dvec3 gains, glm::dvec3 exponents) {
    Palette palette;
    for (int index = 0; index < 256; ++index) {
        const glm::dvec3 radiance = gains * glm::pow(glm::dvec3(maxTemperature * index / 255), exponents);
        palette.emplace_back(glm::round(255.0 * glm::pow(1.0 - glm::exp(-radiance), glm::dvec3(1 / 2.2))));
    }
    return palette;
}

std::vector<NamedPalette> makeBuiltInPalettes() {
    // clang-format off
    std::vector<NamedPalette> palettes{
        {"blackbody", makeThermalPalette(1.35, {5, 2, 0.7}, {1.7, 2.9, 5.5})},
        {"soot", makeThermalPalette(1, {22, 5.5, 0.95}, {2.9, 3.8, 4.6})},
        {"vga", expandSixBitColors(interpolateStops({
            {0, {0, 0, 0}}, {63, {63, 0, 0}}, {64, {63, 0, 0}}, {127, {63, 63, 0}}, {128, {63, 63, 0}},
            {191, {63, 63, 63}}, {255, {63, 63, 63}}}))},
        {"jare", expandSixBitColors(interpolateStops({
            {0, {0, 0, 0}}, {3, {0, 7, 9}}, {5, {0, 9, 12}}, {6, {15, 6, 8}}, {7, {25, 4, 4}}, {12, {63, 0, 0}},
            {13, {63, 0, 0}}, {25, {63, 39, 0}}, {63, {63, 63, 0}}, {64, {63, 63, 63}}}))},
        {"doom", interpolateStops({
            {0, {7, 7, 7}}, {4, {87, 23, 7}}, {8, {159, 47, 7}}, {12, {223, 79, 7}}, {16, {215, 95, 7}},
            {20, {207, 127, 15}}, {24, {199, 151, 31}}, {28, {191, 167, 39}}, {32, {183, 183, 55}},
            {36, {255, 255, 255}}})},
    };
    // clang-format on
    for (const auto& [name, colorList] : toml::parse(getEmbeddedFiles().at("assets/palettes.toml"))) {
        palettes.push_back({std::string(name.str()), {}});
        for (const std::string_view color : split(colorList.value_or(std::string_view{}), ' '))
            palettes.back().colours.push_back(parseHexColor(color).value());
    }
    return palettes;
}

} // namespace

const std::vector<NamedPalette>& getBuiltInPalettes() {
    static const std::vector<NamedPalette> palettes = makeBuiltInPalettes();
    return palettes;
}

bool isPaletteName(std::string_view name) {
    return std::ranges::contains(getBuiltInPalettes(), toLowerCase(name), &NamedPalette::name);
}

void checkPaletteLength(std::size_t colorCount) {
    if (colorCount < 1 || colorCount > maxPaletteColors)
        throw UsageError(std::format("a palette needs 1 to {} colours, not {}", maxPaletteColors, colorCount));
}

Palette namedPalette(std::string_view name) {
    const std::vector<NamedPalette>& palettes = getBuiltInPalettes();
    if (const auto palette = std::ranges::find(palettes, toLowerCase(name), &NamedPalette::name);
        palette != palettes.end())
        return palette->colours;
    const std::string names = join(palettes | std::views::transform(&NamedPalette::name), ", ");
    throw UsageError(std::format("unknown palette '{}': expected one of {}", name, names));
}

} // namespace emberwave
