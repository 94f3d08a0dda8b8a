#include "model/frame_layout.hpp"

#include "model/math.hpp"
#include "settings/rule_traits.hpp"

#include <glm/geometric.hpp>

namespace emberwave {
namespace {

/// OpenGL guarantees textures of 16384.
constexpr int maxPerimeter = 16000;
constexpr int pixelArtRowCount = 120;

int getDefaultCellSize(const Settings& settings, int height) {
    const int ruleRowCount = getRuleTraits(settings.rule).defaultRowCount;
    const int rowCount = ruleRowCount == 0 && settings.pixelArt ? pixelArtRowCount : ruleRowCount;
    return rowCount == 0 ? 1 : std::max(1, roundToInt(1.0 * height / rowCount));
}

/// The continuous form of toOutline() in common/orientation.glsl.
glm::dvec2 unwrapOutline(const Outline& outline, glm::dvec2 position) {
    const glm::dvec2 size = outline.cells.getSize();
    position -= glm::dvec2(outline.cells.begin);
    const bool isSecondHalf = position.x < 0 || (position.x < size.x && 2 * position.y < size.y);
    position = isSecondHalf ? size - position : position;
    const glm::dvec2 beyond(position.x - size.x, std::max(position.y - size.y, -position.y));
    const double start = isSecondHalf ? outline.getLength() / 2.0 : 0;
    if (beyond.x <= 0)
        return {start + position.x, beyond.y};
    if (beyond.y <= 0)
        return {start + size.x + outline.cornerLength + size.y - position.y, beyond.x};
    const double turn = outline.cornerLength * (position.y > 0 ? beyond.x : beyond.y) / (beyond.x + beyond.y);
    return {start + size.x + (position.y > 0 ? 0 : outline.cornerLength + size.y) + turn, glm::length(beyond)};
}

} // namespace

Region getBoxPixels(glm::dvec4 box, glm::ivec2 frameSize) {
    constexpr double tolerance = 1e-9; // A side that lies on a pixel's border does not touch the next one.
    const glm::dvec2 size = frameSize;
    return Region::enclose({glm::dvec2(box.x, 1 - box.y - box.w) * size + tolerance,
                            glm::dvec2(box.z, box.w) * size - 2 * tolerance})
        .clip(frameSize);
}

Outline::Outline(glm::dvec4 box, glm::ivec2 gridSize)
    : cornerLength(std::max(1, std::min(gridSize.x, gridSize.y) / 7)) {
    // A cell that the box only touches burns, so that no gap shows beside it.
    const Region touched = getBoxPixels(box, gridSize);
    cells = {touched.begin + 1, glm::max(touched.end - 1, touched.begin + 1)};
}

FrameLayout::FrameLayout(const Settings& settings, glm::ivec2 frameSize) : edge(settings.edge), pixelCount(frameSize) {
    const glm::ivec2 fixedSize = getRuleTraits(settings.rule).fixedGridSize;
    // The perimeter is one strip of edge fuel. Any other fuel has only one upward direction.
    if (hasPerimeter() && (settings.fuelPicture || settings.fuel == Fuel::spot || fixedSize.x > 0))
        edge = Edge::bottom;
    const auto rotate = [&](glm::ivec2 size) { return isTransposed() ? glm::ivec2(size.y, size.x) : size; };
    if (fixedSize.x > 0) {
        cellSize = std::max(1, rotate(frameSize).y / fixedSize.y);
        cellCount = rotate(fixedSize);
        cellExtent = frameSize;
        uprightSize = fixedSize;
        return;
    }
    const int height = hasPerimeter() ? std::min(frameSize.x, frameSize.y) : rotate(frameSize).y;
    cellSize = settings.cellSize.value_or(getDefaultCellSize(settings, height));
    if (hasPerimeter())
        cellSize = std::max(
            cellSize, ceilDiv(2 * (frameSize.x + frameSize.y) + (edge == Edge::outward ? height : 0), maxPerimeter));
    cellCount = ceilDiv(frameSize, cellSize);
    cellExtent = cellCount * cellSize;
    uprightSize = edge == Edge::all ? glm::ivec2(2 * (cellCount.x + cellCount.y), std::min(cellCount.x, cellCount.y))
                                    : rotate(cellCount);
    if (edge == Edge::outward) {
        // The cells reach past the frame's top and right.
        const glm::dvec4 box = settings.keepClear.value();
        const glm::dvec2 scale = glm::dvec2(frameSize) / glm::dvec2(cellExtent);
        outline = Outline({box.x * scale.x, 1 - (1 - box.y) * scale.y, box.z * scale.x, box.w * scale.y}, cellCount);
        uprightSize = {outline.getLength(), std::min(cellCount.x, cellCount.y)};
    }
}

glm::dvec2 FrameLayout::toUpright(glm::dvec2 position) const {
    if (edge == Edge::outward)
        return unwrapOutline(outline, position);
    const glm::dvec2 mirrored = glm::dvec2(cellCount) - position;
    const glm::dvec2 byEdge[] = {
        position, {position.x, mirrored.y}, {position.y, position.x}, {position.y, mirrored.x}};
    if (edge != Edge::all)
        return byEdge[static_cast<int>(edge)];
    const glm::dvec2 onPerimeter[] = {position,
                                      {cellCount.x + position.y, mirrored.x},
                                      {cellCount.x + cellCount.y + mirrored.x, mirrored.y},
                                      {2 * cellCount.x + cellCount.y + mirrored.y, position.x}};
    return std::ranges::min(onPerimeter, {}, [](glm::dvec2 candidate) { return candidate.y; });
}

glm::dvec2 FrameLayout::toCells(glm::dvec2 fractions) const {
    return glm::dvec2(fractions.x, 1 - fractions.y) * glm::dvec2(cellCount);
}

} // namespace emberwave
