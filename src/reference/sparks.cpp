#include "model/hash.hpp"
#include "model/math.hpp"
#include "model/spark_emitter.hpp"
#include "model/tone_curve.hpp"
#include "reference/outline.hpp"
#include "reference/shading.hpp"

#include <glm/geometric.hpp>

namespace emberwave::reference {
namespace {

std::optional<glm::dvec2> findOrigin(const Scene& scene, const shader::SparkTrajectory& spark) {
    const FrameParameters& frame = scene.frame;
    const glm::dvec2 frameSize = frame.config.layout.uprightSize;
    std::uint32_t state = spark.randomState;
    const auto getUniform = [&] { return toUnitInterval(state = mixBits(state + 1)); };
    if (spark.source == shader::edgeSource)
        return glm::dvec2(frameSize.x * (0.5 + (getUniform() - 0.5) * (1 - 2 * frame.settings.fuelMargin)), 0);

    const bool isShape = spark.source == shader::shapeSource;
    const Mask& mask = isShape ? scene.shape : scene.paint;
    const Rect maskRect = isShape ? frame.shapeRect : Rect{{0, 0}, frameSize};
    const Rect bounds = (isShape ? frame.shapeBounds : frame.paintBounds).value_or(Rect{});
    for (int attempt = 0; attempt < 12; ++attempt) {
        const glm::dvec2 position = bounds.corner + glm::dvec2{getUniform(), getUniform()} * bounds.extent;
        const glm::ivec2 texel = (position - maskRect.corner) / maskRect.extent * glm::dvec2(mask.size);
        if (mask.contains(texel.x, texel.y) && mask(texel.x, texel.y) > 128)
            return position;
    }
    return std::nullopt;
}

glm::dvec2 toFrame(const FrameLayout& layout, glm::dvec2 position) {
    const double width = layout.cellCount.x;
    const double height = layout.cellCount.y;
    const double x = position.x;
    const double y = position.y;
    if (layout.edge == Edge::outward)
        return fromStrip(layout.outline, position);
    if (layout.edge != Edge::all) {
        const glm::dvec2 byEdge[] = {{x, y}, {x, height - y}, {y, x}, {width - y, x}};
        return byEdge[static_cast<int>(layout.edge)];
    }
    return x < width                ? glm::dvec2(x, y)
           : x < width + height     ? glm::dvec2(width - y, x - width)
           : x < 2 * width + height ? glm::dvec2(2 * width + height - x, height - y)
                                    : glm::dvec2(y, 2 * (width + height) - x);
}

} // namespace

void drawSparks(const Scene& scene, std::int64_t stepCount, FrameFormat format,
                const std::function<void(glm::ivec2 cell, glm::dvec3 light)>& addLight) {
    const FrameParameters& frame = scene.frame;
    const FrameLayout& layout = frame.config.layout;
    const PaletteFunction palette(frame.settings);
    std::vector<shader::SparkTrajectory> sparks(shader::maxSparkCount);
    sparks.resize(SparkEmitter(frame).getTrajectories(stepCount, sparks));
    for (const shader::SparkTrajectory& spark : sparks) {
        const std::optional<glm::dvec2> origin = findOrigin(scene, spark);
        if (!origin)
            continue;
        glm::dvec2 position = *origin + glm::dvec2(glm::vec2(spark.head));
        if (frame.config.wraps)
            position.x = glm::mod(position.x, 1.0 * layout.uprightSize.x);
        const glm::dvec2 uprightStreak = glm::vec2(spark.streak);
        const glm::dvec2 head = toFrame(layout, position);
        const glm::dvec2 tail = toFrame(layout, position + uprightStreak);
        if (glm::distance(head, tail) > 2 * glm::length(uprightStreak) + 1)
            continue;
        const double radius = spark.radius;
        const Rect bounds{glm::min(head, tail) - radius, glm::abs(tail - head) + 2 * radius};
        const glm::dvec2 margin = glm::min(bounds.corner, glm::dvec2(layout.cellCount) - bounds.corner - bounds.extent);
        const double fade =
            frame.isContained ? smoothstep(0, 0.1 * layout.uprightSize.y, std::min(margin.x, margin.y) - 1) : 1;
        const glm::dvec3 color = palette.getLight(spark.heat) * (spark.brightness * fade);

        const Region cells = Region::enclose(bounds).clip(layout.cellCount);
        for (int y = cells.begin.y; y < cells.end.y; ++y) {
            for (int x = cells.begin.x; x < cells.end.x; ++x) {
                const glm::dvec2 center(x + 0.5, y + 0.5);
                const double t = std::clamp(glm::dot(center - head, tail - head) /
                                                std::max(glm::dot(tail - head, tail - head), 1e-6),
                                            0.0, 1.0);
                const double falloff = std::max(0.0, 1 - glm::distance(center, glm::mix(head, tail, t)) / radius);
                const double profile = (0.25 * std::pow(falloff, 2) + 1.6 * std::pow(falloff, 6)) * (1 - 0.7 * t);
                addLight({x, y}, format == FrameFormat::linear16
                                     ? 255 * std::exp2(frame.settings.exposure) * decodeSrgb(color / 255.0) *
                                           decodeSrgb(glm::dvec3(profile))
                                     : glm::min(palette.applyExposure(color) * profile, 255.0));
            }
        }
    }
}

} // namespace emberwave::reference
