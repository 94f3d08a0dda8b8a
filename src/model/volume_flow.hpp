#pragma once

#include "model/noise.hpp"
#include "model/volume_tables.hpp"

namespace emberwave {

/// The inputs of the steps of `volume`, for one set of parameters.
class VolumeFlow {
public:
    explicit VolumeFlow(const FrameParameters& frame);

    /// Each is for `fraction` 256ths of a step.
    [[nodiscard]] shader::VolumeFlowParams getFlowParams(std::int64_t step, int fraction) const;
    [[nodiscard]] shader::VolumeFuelParams getFuelParams(std::int64_t step, int fraction, int fuelGain) const;

    VolumeGeometry geometry;
    VolumeTables tables;

private:
    void initializeNoise(const FrameParameters& frame);

    StepClock clock_;
    double puffsPerStep_;
    Noise sway_;
    Noise eddies_;
    Noise fuel_;
    shader::VolumeFlowParams flowParams_{};
    shader::VolumeFuelParams fuelParams_{};
};

} // namespace emberwave
