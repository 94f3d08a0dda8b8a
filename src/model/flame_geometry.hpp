#pragma once

#include "model/frame_parameters.hpp"

namespace emberwave {

// `flame` is defined in flame units and simulated seconds, so that it looks the same at any size and step rate.
constexpr double flameUnitHeight = 0.64; ///< The flame height at which the unit is the frame's height.
constexpr double riseSpeedAtFuel = 0.51;
constexpr double minRiseSpeed = 0.33;
constexpr double maxHeatDistance = 1.05; ///< No heat survives further than this from its fuel.
constexpr double eddyAspect = 0.6;       ///< The vertical frequency of the eddies over the horizontal one.

/// How flame units become cells, nodes and steps. The flow is computed at the nodes of a coarse grid. Heights count
/// grid cells from the bottom of the upright frame.
struct FlameGeometry {
    explicit FlameGeometry(const FrameParameters& frame);

    /// A node lies in the centre of a quad.
    [[nodiscard]] glm::dvec2 getNodePosition(glm::ivec2 node) const {
        return node * nodePitch + glm::ivec2(1, 1) - grid.origin;
    }
    /// The cells that heat rises in a step as it leaves the fuel.
    [[nodiscard]] double getRisePerStep() const { return riseSpeedAtFuel * stepSeconds * unit; }
    /// The nodes by which masked fuel is extended upward. Thinner fuel would leave a separate copy after each step.
    [[nodiscard]] int getFuelExtension() const;
    /// The steps of the clock, back from the frame's, in which the slowest rise of each crosses the grid. It is often
    /// far fewer than `animatedHistoryLength`.
    [[nodiscard]] int traceHistory(const FrameParameters& frame) const;

    HeatGrid grid; ///< It has only the rows that can be hot.
    double stepSeconds;
    double unit;   ///< Cells.
    int nodePitch; ///< Cells: an even number.
    /// The top of the edge fuel, or the base of a spot. Without one, heights count from the fuel mask alone.
    std::optional<double> baseHeight;
    /// The bottom of a moving spot. Its trail below that cools with the distance, as the flame above it does.
    std::optional<double> trailHeight;
    /// If the geometry is animated: the steps that the slowest rise needs to cross the tallest grid.
    std::optional<int> animatedHistoryLength;
    glm::ivec2 nodeCount;
    int maskRowCount; ///< Rows of nodes up to the top of the frame.
};

/// Simulated seconds in a second. Small flames flicker faster than large ones.
double getTimeScale(double speed, double flameHeight);

} // namespace emberwave
