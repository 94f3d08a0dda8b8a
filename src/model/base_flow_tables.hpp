#pragma once

#include "model/flame_geometry.hpp"
#include "shaders/common/interface.hpp"

namespace emberwave {

/// The base flow of `flame` is the part that does not depend on time. At a node it is a sum of terms that depend only
/// on the row, the column, or the distance from the fuel. This tabulates them, and fuel/base_flow.comp combines them.
struct BaseFlowTables {
    BaseFlowTables(const FrameParameters& frame, const FlameGeometry& geometry);

    /// For each row of nodes, and then for each chamfer distance from the fuel mask.
    std::vector<shader::HeightTerms> heights;
    /// For each row of nodes, and then for each column.
    std::vector<shader::AxisTerms> axes;

    glm::ivec2 maskRows{0};  ///< Contains the rows of nodes with masked fuel: the first, and the one after the last.
    glm::ivec2 fuelRows{0};  ///< The same for any fuel.
    glm::ivec2 maxMotion{0}; ///< Bounds the drift and rise of a step, in 256ths of a cell.
    int historyLength = 0;   ///< After this many steps, nothing of the earlier heat is left.
};

} // namespace emberwave
