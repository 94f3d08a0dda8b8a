#include "model/glow_layout.hpp"
#include "model/light.hpp"
#include "model/math.hpp"
#include "reference/shading.hpp"

namespace emberwave::reference {
namespace {

using Nodes = Image<glm::dvec3>;

/// Moves a position that lies beyond 0 or `last` by one period if its axis wraps, and then clamps it.
glm::ivec2 wrapOrClamp(glm::ivec2 position, glm::ivec2 period, glm::ivec2 last, glm::ivec2 wraps) {
    for (const int axis : {0, 1})
        position[axis] += wraps[axis] * period[axis] * (position[axis] < 0 ? 1 : position[axis] > last[axis] ? -1 : 0);
    return glm::clamp(position, glm::ivec2(0), last);
}

glm::dvec3 getGlowSource(const FrameParameters& frame, const PaletteFunction& palette, double heat,
                         FrameFormat format) {
    if (shadesRadiance(frame, format))
        return 0.012 * palette.getExposedRadiance(palette.getLight(heat));
    const glm::dvec3 color = palette.applyExposure(palette.getLight(0.08 + 0.16 * heat) * std::min(1.0, 2.2 * heat));
    return format == FrameFormat::srgb8 ? glm::round(color) : color;
}

Nodes gatherLight(const FrameParameters& frame, const GlowLayout& layout, const Image<double>& heat,
                  FrameFormat format) {
    const PaletteFunction palette(frame.settings);
    Nodes nodes(layout.tileCount + 1);
    for (int y = 0; y < nodes.size.y; ++y) {
        for (int x = 0; x < nodes.size.x; ++x) {
            for (int tap = 0; tap < 16; ++tap) {
                const glm::dvec2 position = glm::dvec2(x, y) + (glm::dvec2(tap % 4, tap / 4) - 1.5) / 4.0;
                const glm::ivec2 cell =
                    wrapOrClamp(glm::floor(position * glm::dvec2(heat.size) / glm::dvec2(layout.tileCount)), heat.size,
                                heat.size - 1, layout.wraps);
                nodes(x, y) += getGlowSource(frame, palette, heat(cell.x, cell.y), format) / 16.0;
            }
        }
    }
    return nodes;
}

Nodes blur(const Nodes& nodes, const GlowLayout& layout, int axis) {
    Nodes blurred(nodes.size);
    for (int y = 0; y < nodes.size.y; ++y) {
        for (int x = 0; x < nodes.size.x; ++x) {
            double totalWeight = 0;
            for (int tap = -7; tap <= 7; ++tap) {
                const double squared = tap * layout.pitch * tap * layout.pitch;
                const double weight = std::exp(-0.2 * squared) + 0.6 * std::exp(-0.055 * squared);
                const glm::ivec2 node = wrapOrClamp({x + tap * (1 - axis), y + tap * axis}, layout.tileCount,
                                                    layout.tileCount, layout.wraps);
                blurred(x, y) += weight * nodes(node.x, node.y);
                totalWeight += weight;
            }
            const int index = axis == 0 ? x : y;
            const int borderDistance = std::min(index, layout.tileCount[axis] - index) - 1;
            blurred(x, y) *= (layout.fadeWidth > 0 ? smoothstep(0, layout.fadeWidth, borderDistance) : 1) / totalWeight;
        }
    }
    return blurred;
}

} // namespace

Image<glm::dvec3> computeGlow(const Scene& scene, const Image<double>& heat, FrameFormat format) {
    Image<glm::dvec3> glow(heat.size);
    const std::optional<GlowLayout> layout = GlowLayout::create(scene.frame);
    if (!layout)
        return glow;
    const Nodes nodes = blur(blur(gatherLight(scene.frame, *layout, heat, format), *layout, 0), *layout, 1);
    for (int y = 0; y < glow.size.y; ++y) {
        for (int x = 0; x < glow.size.x; ++x) {
            const glm::dvec2 position =
                glm::dvec2(x + 0.5, y + 0.5) / glm::dvec2(glow.size) * glm::dvec2(layout->tileCount);
            const glm::ivec2 node = position;
            const glm::dvec2 weight = glm::fract(position);
            glow(x, y) =
                scene.frame.settings.glow *
                glm::mix(glm::mix(nodes(node.x, node.y), nodes(node.x + 1, node.y), weight.x),
                         glm::mix(nodes(node.x, node.y + 1), nodes(node.x + 1, node.y + 1), weight.x), weight.y);
        }
    }
    return glow;
}

} // namespace emberwave::reference
