#include "model/volume_grid.hpp"

#include "model/math.hpp"

#include <utility>

namespace emberwave {

Quality resolveQuality(Quality quality, const FrameLayout& layout) {
    if (quality != Quality::automatic)
        return quality;
    // Up to 3 or 4 pixels a cell, edges stay sharp.
    const int rowCount = layout.uprightSize.y;
    return rowCount <= 400    ? Quality::low
           : rowCount <= 800  ? Quality::medium
           : rowCount <= 1440 ? Quality::high
                              : Quality::ultra;
}

VolumeGrid::VolumeGrid(Quality quality, const FrameLayout& layout) {
    // Rows and slices, from low to ultra.
    constexpr glm::ivec2 sizes[] = {{180, 16}, {270, 32}, {360, 48}, {540, 64}};
    const glm::ivec2 chosen = sizes[std::to_underlying(resolveQuality(quality, layout)) - 1];
    // A very wide frame gets fewer rows. OpenGL guarantees 2048 texels, which are 4096 cells.
    const double maxColumnCount = 7.5 * chosen.x;
    constexpr int minSide = 16;
    const double aspect = 1.0 * layout.uprightSize.x / layout.uprightSize.y;
    const double columnCount = std::min(chosen.x * aspect, maxColumnCount);
    const int rowCount = std::max(2 * roundToInt(columnCount / aspect / 2), minSide);
    firstRow = 2 * ceilDiv(rowCount, 90) + 2;
    size = {std::max(2 * roundToInt(columnCount / 2), minSide), firstRow + rowCount, chosen.y};
}

} // namespace emberwave
