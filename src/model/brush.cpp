#include "model/brush.hpp"

#include "model/math.hpp"

#include <glm/geometric.hpp>

namespace emberwave {
namespace {

/// In upright cells.
std::vector<Segment> splitStroke(const FrameLayout& layout, glm::dvec2 from, glm::dvec2 to, double radius) {
    if (!layout.hasPerimeter())
        return {{layout.toUpright(from), layout.toUpright(to)}};
    std::vector<Segment> segments{{layout.toUpright(from), layout.toUpright(from)}};
    const int sampleCount = ceilToInt(4 * glm::distance(from, to) / radius);
    for (int sample = 1; sample <= sampleCount; ++sample) {
        const glm::dvec2 position = layout.toUpright(glm::mix(from, to, 1.0 * sample / sampleCount));
        if (glm::distance(position, segments.back().to) > radius / 2)
            segments.emplace_back(position, position);
        segments.back().to = position;
    }
    return segments;
}

/// The segment and `radii` are in grid cells.
shader::Capsule makeCapsule(const Segment& segment, glm::dvec2 radii, const Region& region) {
    // Dividing by `radii` makes the brush a unit circle.
    const glm::dvec2 direction = (segment.to - segment.from) / radii;
    const double length = glm::length(direction);
    const glm::dvec2 along = length > 0 ? direction / length : glm::dvec2(1, 0);
    const glm::dvec2 across(-along.y, along.x);
    const glm::dvec2 start = (segment.from - glm::dvec2(region.begin) - 0.5) / radii;

    // As many fraction bits as the region's size leaves room for.
    const int fractionBits = 27 - std::ilogb(glm::length(glm::dvec2(region.getSize()) / radii) + 1);
    const auto toFixed = [&](double value) {
        return roundToInt(std::clamp(std::ldexp(value, fractionBits), -0x1p29, 0x1p29));
    };
    return {.region = region.toVector(),
            .basis = glm::ivec4(toFixed(along.x / radii.x), toFixed(across.x / radii.x), toFixed(along.y / radii.y),
                                toFixed(across.y / radii.y)),
            .start = {toFixed(glm::dot(start, along)), toFixed(glm::dot(start, across))},
            .end = toFixed(glm::dot(start, along) + length),
            .fractionBits = fractionBits};
}

} // namespace

glm::ivec2 getPaintSize(const FrameLayout& layout) {
    constexpr int rowCount = 360;
    return {std::clamp(rowCount * layout.uprightSize.x / layout.uprightSize.y, 1, 4096), rowCount};
}

std::vector<shader::Capsule> getCapsules(const Stroke& stroke, const FrameLayout& layout, const Rect& frameRect,
                                         glm::ivec2 gridSize) {
    const double radius = stroke.radius * layout.cellCount.y;
    const glm::dvec2 scale = frameRect.extent / glm::dvec2(layout.uprightSize);
    const glm::dvec2 radii = glm::max(radius * scale, 1.0);
    std::vector<shader::Capsule> capsules;
    for (const auto& [from, to] : splitStroke(layout, layout.toCells(stroke.from), layout.toCells(stroke.to), radius)) {
        const Segment segment{frameRect.corner + from * scale, frameRect.corner + to * scale};
        const Rect bounds{glm::min(segment.from, segment.to) - radii,
                          glm::abs(segment.to - segment.from) + 2.0 * radii};
        if (const Region region = Region::enclose(bounds).clip(gridSize); !region.isEmpty())
            capsules.push_back(makeCapsule(segment, radii, region));
    }
    return capsules;
}

} // namespace emberwave
