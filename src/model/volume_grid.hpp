#pragma once

#include "model/frame_layout.hpp"

#include <glm/vec3.hpp>

namespace emberwave {

/// The 3-D grid of `volume`. It spans the upright frame exactly, and a few rows below it for the edge fuel.
struct VolumeGrid {
    VolumeGrid() = default;
    VolumeGrid(Quality quality, const FrameLayout& layout);

    [[nodiscard]] glm::ivec2 getQuadCount() const { return glm::ivec2(size) / 2; }
    /// The columns and rows inside the frame.
    [[nodiscard]] glm::ivec2 getVisibleSize() const { return {size.x, size.y - firstRow}; }
    bool operator==(const VolumeGrid&) const = default;

    glm::ivec3 size{0}; ///< Cells. The columns and rows are even.
    int firstRow = 0;   ///< At the bottom of the frame.
};

/// `quality`, or what Quality::automatic selects for the frame.
Quality resolveQuality(Quality quality, const FrameLayout& layout);

} // namespace emberwave
