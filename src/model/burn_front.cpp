#include "model/burn_front.hpp"

#include "model/hash.hpp"
#include "model/math.hpp"
#include "model/noise.hpp"
#include "model/palette.hpp"

#include <glm/geometric.hpp>

namespace emberwave {

BurnFront::BurnFront(const Settings& settings, glm::ivec2 frameSize, const Region& pixels, glm::ivec2 maskSize,
                     const Region& contentBounds)
    : layout{.bounds = contentBounds, .seed = settings.seed}, mode(settings.burnAway     ? Mode::burnAway
                                                                   : settings.burnReveal ? Mode::reveal
                                                                                         : Mode::ignite) {
    const FrontOrigin origin = settings.igniteFrom.value_or(Edge::left);
    if (const auto* point = std::get_if<glm::dvec2>(&origin)) {
        const glm::dvec2 pixel = glm::dvec2(point->x, 1 - point->y) * glm::dvec2(frameSize) - glm::dvec2(pixels.begin);
        layout.origin = glm::floor(pixel * glm::dvec2(maskSize) / glm::dvec2(pixels.getSize()));
        return;
    }
    const Edge edge = std::get<Edge>(origin);
    layout.origin = edge == Edge::left || edge == Edge::bottom ? contentBounds.begin : contentBounds.end - 1;
    layout.axes = edge == Edge::left || edge == Edge::right ? glm::ivec2(1, 0) : glm::ivec2(0, 1);
}

void BurnFront::setTime(const Settings& settings, double seconds) {
    const double fraction = (seconds - settings.burn.value_or(glm::dvec2(0)).x) / settings.spread;
    progress = roundToInt(std::clamp(fraction, 0.0, 1.0) * (shader::frontCrossing + shader::frontWidth));
}

shader::IgnitionParams BurnFront::getIgnitionParams() const {
    constexpr double minDistance = 8; // Keeps the shader's squares within 32 bits.
    const glm::dvec2 first = (layout.bounds.begin - layout.origin) * layout.axes;
    const glm::dvec2 last = (layout.bounds.end - 1 - layout.origin) * layout.axes;
    const double nearest = glm::length(glm::clamp(glm::dvec2(0), first, last));
    const double farthest = std::max(glm::length(glm::max(-first, last)), minDistance);
    const double span = std::max(farthest - nearest, farthest / 64);

    // Tuned visually for a torn edge, like that of burning paper. The noise scales with the image.
    const double unit = std::sqrt(1.0 * layout.bounds.getSize().x * layout.bounds.getSize().y);
    const double amplitude = std::min(0.16 * unit / span, 0.25);
    const Noise noise{hash(layout.seed, RandomStream::front),
                      {{amplitude, {4, 4}, 0, 1}, {amplitude / 2.2, {11, 11}, 0, 1}, {amplitude / 5, {33, 33}, 0, 1}},
                      {{0, 0}, 1 / unit, 0, 1, 0}};
    // The margin leaves room for the noise, which is clamped beyond it.
    const double margin = amplitude / 3;
    constexpr double fullDistance = 16384;
    shader::IgnitionParams params{
        .slices = {},
        .origin = layout.origin,
        .scale = layout.axes * roundToInt(256 * fullDistance / farthest),
        .maxOffset = ceilToInt(farthest),
        .nearest = roundToInt(fullDistance * (nearest - margin * span) / farthest),
        .gain = roundToInt(4096 * shader::frontCrossing * farthest / (fullDistance * span * (1 + 2 * margin)))};
    noise.getSlices(0, params.slices);
    return params;
}

glm::u8vec3 getFrontColor(const Settings& settings) {
    return glm::round(interpolatePalette(getOrderedPalette(settings), 0.5));
}

} // namespace emberwave
