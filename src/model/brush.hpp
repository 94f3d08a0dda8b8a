#pragma once

#include "model/frame_layout.hpp"
#include "model/geometry.hpp"
#include "shaders/common/interface.hpp"

#include <emberwave/fire.hpp>

namespace emberwave {

/// The size of a new paint layer, which is upright and stretched over the frame.
glm::ivec2 getPaintSize(const FrameLayout& layout);

/// The capsules that a stroke covers on a grid of `gridSize`, in which the upright frame occupies `frameRect`. There
/// are several if the stroke passes from one edge's part of the frame to another's.
std::vector<shader::Capsule> getCapsules(const Stroke& stroke, const FrameLayout& layout, const Rect& frameRect,
                                         glm::ivec2 gridSize);

inline Region getRegion(const shader::Capsule& capsule) {
    return {{capsule.region.x, capsule.region.y}, {capsule.region.z, capsule.region.w}};
}

} // namespace emberwave
