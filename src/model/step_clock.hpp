#pragma once

#include "settings/settings_source.hpp"

namespace emberwave {

/// Fractions of a step count in 256ths.
constexpr int fullStep = 256;

/// Converts seconds to whole steps.
struct StepClock {
    StepClock(const Settings& settings, glm::ivec2 frameSize);

    /// The number of steps that are complete at a time.
    [[nodiscard]] std::int64_t getStepCount(double seconds) const;
    [[nodiscard]] double getSeconds(std::int64_t stepCount) const { return static_cast<double>(stepCount) / stepRate; }
    /// The step's index in the loop. Fuel and noise depend on this alone, which makes a loop exact.
    [[nodiscard]] std::int64_t getPhase(std::int64_t step) const;
    /// The phase of a fraction of a step, which lies between that of the previous step and its own.
    [[nodiscard]] double getPartialPhase(std::int64_t step, int fraction) const {
        return static_cast<double>(getPhase(step)) - (1 - 1.0 * fraction / fullStep);
    }
    bool operator==(const StepClock&) const = default;

    double stepRate;
    std::int64_t loopStepCount = 0; ///< 0 without a loop.
};

/// The clock of whole solver steps. It differs from `clock` in `volume`, and when `flame` is in slow motion: heat must
/// rise a row a step, and short steps would need a far finer grid. A frame between two such steps shows a partial step.
StepClock getSolverClock(const Settings& settings, const StepClock& clock, int rowCount);

/// Whether the fire is cold until time 0.
bool startsCold(const Settings& settings);

/// The step rate near the default at which every frame of a render advances equally.
double getEvenStepRate(const Settings& settings, glm::ivec2 frameSize, FrameRate frameRate);

} // namespace emberwave
