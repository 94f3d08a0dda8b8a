#pragma once

#include "model/frame_parameters.hpp"
#include "model/noise.hpp"

namespace emberwave {

/// The fire's exhaust, which carries the smoke and the haze. Like the sparks, it is a function of the time alone. See
/// shaders/rendering/atmosphere.
class Plume {
public:
    /// Whether there is smoke or haze to draw.
    static bool isEnabled(const Settings& settings);

    explicit Plume(const FrameParameters& frame);

    /// The upright grid of the mean densities.
    [[nodiscard]] glm::ivec2 getSize() const { return size_; }
    /// Converts upright cells to texels of that grid.
    [[nodiscard]] Rect toGrid(const Rect& rect) const;
    [[nodiscard]] shader::PlumeParams getUniforms(std::int64_t stepCount) const;
    [[nodiscard]] shader::SmokeParams getSmokeUniforms(std::int64_t stepCount) const;
    [[nodiscard]] shader::HazeParams getHazeUniforms(std::int64_t stepCount) const;

private:
    const FrameParameters& frame_;
    glm::ivec2 size_;
    shader::AtmosphereGrid grid_;
    double samplesPerUnit_;
    glm::dvec3 lightColor_;
    Noise warp_;
    Noise billows_;
    Noise wisps_;
    Noise haze_;
};

/// The most seconds by which the plume outlasts its fuel, at any flame height, or 0 if it is disabled.
double getMaxPlumeLifetime(const Settings& settings);

} // namespace emberwave
