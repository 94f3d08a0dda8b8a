#pragma once

#include "simulation/volume_solver.hpp"

namespace emberwave {

/// `volume` with edge fuel as a good tutorial writes it: half floats, hardware filtering, and nothing skipped.
class TextbookVolume {
public:
    /// `heat` is as VolumeSolver::download() returns it.
    TextbookVolume(gl::RenderDevice& device, const FrameParameters& frame, const Image<std::uint16_t>& heat);

    void step(std::int64_t index);
    const gl::Texture& draw();

private:
    gl::RenderDevice& device_;
    VolumeFlow model_;
    ProjectionLayout layout_;
    gl::Defines defines_;
    gl::StorageBuffer rows_{"textbook rows"};
    gl::StorageBuffer columns_{"textbook columns"};
    gl::Texture flow_;
    gl::Texture fuelNoise_;
    std::array<gl::Texture, 2> heat_;
    gl::Texture palette_;
    gl::Texture output_;
};

} // namespace emberwave
