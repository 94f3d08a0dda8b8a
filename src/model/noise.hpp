#pragma once

#include "shaders/common/interface.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace emberwave {

/// Lengths are in flame units, and times in simulated seconds.
struct Octave {
    double amplitude;
    glm::dvec2 frequency;
    double scrollSpeed;          ///< Upward.
    double sliceRate;            ///< New slices a second.
    double wind = 0;             ///< Sideways scroll for each unit of upward scroll.
    std::optional<int> stream{}; ///< Selects its random numbers. By default, its index does.
};

/// Where and when the noise is sampled.
struct NoiseDomain {
    glm::dvec2 origin; ///< Of sample (0, 0).
    double pitch;      ///< From one sample to the next.
    double period;     ///< The width after which the noise repeats, or 0.
    double stepSeconds;
    std::int64_t loopStepCount; ///< Or 0.
    double detail = 1;          ///< Multiplies every frequency.
    /// `period` times `detail` as a function of the phase, if they are animated. A period holds a whole number of
    /// lattice cells, and any change of that number would replace the noise, so each slice keeps the number at its
    /// midpoint.
    std::function<double(double)> getAnimatedPeriod{};
};

/// The weight of the first (0) or second (1) of two independent noises. The squares sum to 1, so the variance is
/// constant through the cross-fade.
double getCrossFadeWeight(double blend, int index);

/// Noise that scrolls and evolves, as the 2-D slices that common/noise.glsl sums.
struct Noise {
    void getSlices(double phase, std::span<shader::NoiseSlice> slices) const;

    std::uint32_t key = 0;
    std::vector<Octave> octaves;
    NoiseDomain domain{};
};

} // namespace emberwave
