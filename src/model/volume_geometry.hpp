#pragma once

#include "model/frame_parameters.hpp"

namespace emberwave {

/// Where the flames of `volume` lie in its grid. As in `flame`, lengths are in flame units and times in simulated
/// seconds. Positions count from the lower left of the upright frame, and depth runs from -1 to 1.
struct VolumeGeometry {
    /// What the flow rises from.
    enum class Source {
        edge,
        plume, ///< A spot that stays in one position.
        mask,  ///< Any other fuel. It may be anywhere, so the gas is turbulent from the start.
    };

    static constexpr double riseSpeedAtFuel = 0.5;
    static constexpr double acceleration = 2;

    explicit VolumeGeometry(const FrameParameters& frame);

    /// The centre of a quad.
    [[nodiscard]] glm::dvec2 getQuadPosition(glm::ivec2 quad) const {
        return glm::dvec2(2 * quad + 1 - glm::ivec2(0, grid.firstRow)) / unit;
    }
    /// The distance between the integer positions at which noise is sampled.
    [[nodiscard]] double getNoisePitch() const;

    VolumeGrid grid;
    Source source;
    glm::dvec2 unit; ///< Cells along x and y.
    glm::dvec2 frameSize;
    double stepSeconds;
    double base;   ///< The height above which the gas accelerates.
    double axis;   ///< The centre of the plume, or of the frame,
    double radius; ///< and half its width.
    double tilt;   ///< A spot is a disc seen from above. Its back is this much higher than its middle.
    Rect spot;
    Rect fuelBounds; ///< Of all fuel during the step.
    double fuelTop;  ///< The height from which the flames' length counts.
};

} // namespace emberwave
