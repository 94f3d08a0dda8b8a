#pragma once

#include "model/frame_parameters.hpp"

namespace emberwave {

/// The glow is computed at the corners of a coarse grid of tiles, which covers the frame exactly.
struct GlowLayout {
    /// Empty if there is no glow.
    static std::optional<GlowLayout> create(const FrameParameters& frame);

    glm::ivec2 tileCount;
    glm::ivec2 wraps; ///< 1 along an axis whose ends are joined.
    double pitch;     ///< From node to node, in the unit of the blur.
    double fadeWidth; ///< Nodes from the border over which the glow rises, or 0 if it may touch the border.
};

} // namespace emberwave
