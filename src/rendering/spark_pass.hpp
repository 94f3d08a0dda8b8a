#pragma once

#include "model/spark_emitter.hpp"
#include "rendering/color_lut.hpp"
#include "simulation/fuel_mask.hpp"
#include "simulation/heat_texture.hpp"

namespace emberwave {

/// Finds the sparks of a frame. See colour/spark_placement.comp.
class SparkPass {
public:
    SparkPass(gl::RenderDevice& device, const FrameParameters& frame, const FuelMask& fuelMask);

    void configure() { emitter_.emplace(frame_); }
    /// Returns the number of sparks.
    int place(std::int64_t stepCount, const HeatView& heat, const ColorLut& colorLut, FrameFormat format);
    /// See colour/spark.glsl.
    [[nodiscard]] const gl::Texture& getTexture() const { return sparks_; }

private:
    gl::RenderDevice& device_;
    const FrameParameters& frame_;
    const FuelMask& fuelMask_;
    std::optional<SparkEmitter> emitter_;
    std::vector<shader::SparkTrajectory> trajectories_;
    gl::StorageBuffer trajectoryBuffer_{"spark trajectories"};
    gl::Texture sparks_;
};

} // namespace emberwave
