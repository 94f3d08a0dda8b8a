#pragma once

#include "model/volume_geometry.hpp"
#include "shaders/common/volume_interface.hpp"

namespace emberwave {

/// The 2-D image that a volume is projected to. It covers the upright frame.
struct ProjectionLayout {
    /// `maxBlockSide` affects only the speed.
    ProjectionLayout(const FrameParameters& frame, const VolumeGeometry& geometry, int maxBlockSide = 1);

    HeatGrid image;
    glm::ivec2 blockSize; ///< The pixels that one invocation shades.
    bool hasDarkZone;
    shader::ProjectionParams params{};
};

/// The bed of coals in a projection, after `stepCount` steps.
struct CoalBed {
    CoalBed(const FrameParameters& frame, glm::ivec2 imageSize, std::int64_t stepCount);

    int rowCount; ///< Pixels that it may cover; 0 if there is none.
    shader::CoalParams params{};
};

} // namespace emberwave
