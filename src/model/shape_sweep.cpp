#include "model/shape_sweep.hpp"

#include "model/math.hpp"

namespace emberwave {

ShapeSweep::ShapeSweep(const FrameParameters& frame, glm::dvec2 corner, glm::dvec2 pitch) {
    const Rect rect = frame.shapeRect.toGrid(corner, pitch);
    // Interpolation spreads the shape by half a texel of its mask.
    const glm::dvec2 margin = rect.extent / glm::dvec2(frame.getShapeMaskSize()) / 2.0;
    const glm::ivec2 origin = glm::floor(rect.corner - margin);
    // The size is independent of the position, so that the stamp is not reallocated as it moves.
    stampSize = glm::ivec2(glm::ceil(rect.extent + 2.0 * margin)) + 1;
    stampRect = {rect.corner - glm::dvec2(origin), rect.extent};

    const auto addCorner = [&](glm::dvec2 offset) {
        const glm::ivec2 position = origin + glm::ivec2(roundToInt(offset.x), roundToInt(offset.y));
        if (corners.empty() || corners.back() != position)
            corners.push_back(position);
    };
    for (const Segment& segment : frame.shapePath) {
        const glm::dvec2 motion = (segment.to - segment.from) / pitch;
        const int count = std::max(1, ceilToInt(std::max(std::abs(motion.x), std::abs(motion.y))));
        for (int index = 0; index <= count; ++index)
            addCorner(segment.from / pitch + motion * (1.0 * index / count));
    }
    addCorner({0, 0});
}

} // namespace emberwave
