#pragma once

#include "model/frame_parameters.hpp"

namespace emberwave {

/// How a moving shape covers a grid during one step. It is resampled once, into a stamp, and the stamp is repeated at
/// each texel of its path. The stamp is not clipped, since the shape may have left the grid.
struct ShapeSweep {
    /// The grid's lower left corner is at `corner` upright cells.
    ShapeSweep(const FrameParameters& frame, glm::dvec2 corner, glm::dvec2 pitch);
    bool operator==(const ShapeSweep&) const = default;

    glm::ivec2 stampSize;
    Rect stampRect;                  ///< What the shape covers of the stamp.
    std::vector<glm::ivec2> corners; ///< Of the stamp in the grid, in the order of the path.
};

} // namespace emberwave
