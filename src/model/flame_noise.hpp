#pragma once

#include "model/flame_geometry.hpp"
#include "model/noise.hpp"

namespace emberwave {

/// For NoiseDomain::getAnimatedPeriod. It is empty unless the period is animated.
std::function<double(double)> getAnimatedNoisePeriod(const FrameParameters& frame);

/// The three noise fields of `flame`.
class FlameNoise {
public:
    FlameNoise(const FrameParameters& frame, const FlameGeometry& geometry);

    [[nodiscard]] shader::FlowNoise getSlices(double phase) const;

private:
    Noise turbulence_;
    Noise cooling_;
    Noise fuel_;
};

} // namespace emberwave
