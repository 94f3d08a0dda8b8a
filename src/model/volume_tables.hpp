#pragma once

#include "model/volume_geometry.hpp"
#include "shaders/common/volume_interface.hpp"

namespace emberwave {

/// Cycles a simulated second. A real fire of half a metre puffs about this fast.
constexpr double puffRate = 2.2;

/// The formulas that shape the flames of `volume`, tabulated by row and by column of quads.
struct VolumeTables {
    VolumeTables(const FrameParameters& frame, const VolumeGeometry& geometry);

    std::vector<shader::VolumeRow> rows;
    std::vector<shader::VolumeColumn> columns;
    glm::ivec3 maxMotion{0}; ///< The flow is clamped to this.
    /// Element `k` is the number of rows that can affect the heat `k` steps later. Its size is the history length.
    std::vector<int> historyRowCounts;
};

} // namespace emberwave
