#include "model/illumination_layout.hpp"

#include "model/light.hpp"
#include "model/palette.hpp"
#include "model/tone_curve.hpp"

namespace emberwave {

std::optional<IlluminationLayout> IlluminationLayout::create(const FrameParameters& frame) {
    const Settings& settings = frame.settings;
    const FrameLayout& layout = frame.config.layout;
    if ((settings.smoke == 0 && settings.sceneLight == 0) || !allowsAtmosphere(settings))
        return std::nullopt;
    constexpr double rowCount = 32;
    const double tilesPerCell = rowCount / layout.uprightSize.y;
    const bool wraps = frame.config.wraps && !layout.hasPerimeter();
    // A candle emits far less than a wall of fire does. A camera would be set to make up for some of that.
    const double flameCells = frame.flameHeight * layout.uprightSize.y;
    const double relativeWidth = frame.hasSpotFuel ? std::min(frame.shapeRect.extent.x / flameCells / 2, 1.0) : 1;
    return IlluminationLayout{
        .tileCount = glm::clamp(glm::ivec2(glm::round(glm::dvec2(layout.cellCount) * tilesPerCell)), 1, 256),
        .wraps = {wraps && !layout.isTransposed(), wraps && layout.isTransposed()},
        .blurRadii = std::max(0.2 * frame.flameHeight * rowCount, 1.5) * glm::dvec4(1, 2, 4, 8),
        .gain = std::exp2(settings.exposure) * 50 / std::sqrt(relativeWidth)};
}

glm::dvec3 getLightColor(const Settings& settings) {
    // The palette's mean radiance, without the hottest colours, which few cells reach.
    constexpr int sampleCount = 8;
    const Palette palette = getOrderedPalette(settings);
    glm::dvec3 sum(0);
    for (int index = 1; index <= sampleCount; ++index)
        sum += invertToneCurve(interpolatePalette(palette, 0.6 * index / sampleCount) / 255.0);
    return sum / std::max({sum.r, sum.g, sum.b, 0.1});
}

} // namespace emberwave
