#include "model/fuel_thinning.hpp"

#include "model/math.hpp"

namespace emberwave {
namespace {

double getFrameFraction(glm::ivec2 frameSize, glm::ivec2 imageSize) {
    return 1.0 * imageSize.x * imageSize.y / frameSize.x / frameSize.y;
}

} // namespace

FuelThinning::FuelThinning(const FrameLayout& layout, glm::ivec2 imageSize, glm::ivec2 maskSize) {
    if (!isLargeEnough(layout.pixelCount, imageSize))
        return;
    // In the order of Edge.
    constexpr glm::ivec2 directions[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    frameFraction = roundToInt(256 * getFrameFraction(layout.pixelCount, imageSize));
    depth = ceilToInt(0.02 * (layout.isTransposed() ? maskSize.x : maskSize.y));
    down = directions[layout.hasPerimeter() ? 0 : static_cast<int>(layout.edge)];
}

bool FuelThinning::isLargeEnough(glm::ivec2 frameSize, glm::ivec2 imageSize) {
    return getFrameFraction(frameSize, imageSize) > 0.5;
}

} // namespace emberwave
