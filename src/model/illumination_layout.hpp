#pragma once

#include "model/frame_parameters.hpp"

namespace emberwave {

/// The fire's light on the smoke and the scene is computed at the corners of a coarse grid of tiles, which covers the
/// frame exactly.
struct IlluminationLayout {
    /// Empty if there is neither smoke nor scene light.
    static std::optional<IlluminationLayout> create(const FrameParameters& frame);

    glm::ivec2 tileCount;
    glm::ivec2 wraps;     ///< 1 along an axis whose ends are joined.
    glm::dvec4 blurRadii; ///< Standard deviations, in tiles.
    double gain;          ///< From blurred emission to intensity.
};

/// The linear colour of the fire's light. Its brightest channel is at most 1.
glm::dvec3 getLightColor(const Settings& settings);

} // namespace emberwave
