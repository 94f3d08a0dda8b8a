#pragma once

#include "model/plume.hpp"
#include "rendering/shading_inputs.hpp"

namespace emberwave {

/// Computes the smoke and the haze of a frame. See shaders/rendering/atmosphere.
class PlumePass {
public:
    PlumePass(gl::RenderDevice& device, const FrameParameters& frame, const FuelMask& fuelMask)
        : device_(device), frame_(frame), fuelMask_(fuelMask) {}

    void configure();
    /// Sets the smoke and the haze of `inputs`, whose layers and illumination must be complete.
    void compute(std::int64_t stepCount, ShadingInputs& inputs);

private:
    Coverage resampleFuel(const Plume& plume);

    gl::RenderDevice& device_;
    const FrameParameters& frame_;
    const FuelMask& fuelMask_;
    std::optional<Plume> plume_;
    AreaResampler shapeCoverage_;
    std::uint64_t shapeVersion_ = 0;
    AreaResampler paintCoverage_;
    gl::Texture densities_;
    gl::Texture smoke_;
    gl::Texture haze_;
};

} // namespace emberwave
