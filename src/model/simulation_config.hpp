#pragma once

#include "model/frame_layout.hpp"
#include "model/step_clock.hpp"
#include "model/volume_grid.hpp"
#include "settings/rule_traits.hpp"

#include <cmath>

namespace emberwave {

/// The settings that a Solver is constructed for. A change allocates a new one.
struct SimulationConfig {
    SimulationConfig(const Settings& settings, glm::ivec2 frameSize)
        : rule(settings.rule), seed(settings.seed), layout(settings, frameSize),
          traits(&getRuleTraits(settings, layout.uprightSize.y)), clock(settings, frameSize),
          solverClock(getSolverClock(settings, clock, layout.uprightSize.y)),
          wraps((settings.wrap || layout.hasPerimeter()) && getTraits().hasBoundedHistory),
          volumeGrid(getTraits().isVolumetric ? VolumeGrid(settings.quality, layout) : VolumeGrid()) {}

    [[nodiscard]] const RuleTraits& getTraits() const { return *traits; }
    /// The whole solver steps that are complete after `stepCount` steps of `clock`.
    [[nodiscard]] std::int64_t getSolverStepCount(std::int64_t stepCount) const {
        return solverClock == clock ? stepCount : solverClock.getStepCount(clock.getSeconds(stepCount));
    }
    /// The progress through the next solver step, in 256ths. It is computed from the phase, so that loops are exact.
    [[nodiscard]] int getStepFraction(std::int64_t stepCount) const {
        const std::int64_t phase = clock.getPhase(stepCount);
        const double seconds = clock.getSeconds(phase) - solverClock.getSeconds(getSolverStepCount(phase));
        return static_cast<int>(std::lround(fullStep * seconds * solverClock.stepRate));
    }
    /// From solver steps to steps of `clock`, which may show a part of one more.
    [[nodiscard]] int convertHistoryLength(int solverStepCount) const {
        const double stepRatio = clock.stepRate / solverClock.stepRate;
        return stepRatio == 1 ? solverStepCount : static_cast<int>(std::ceil((solverStepCount + 1) * stepRatio));
    }
    bool operator==(const SimulationConfig&) const = default;

    Rule rule;
    std::uint32_t seed;
    FrameLayout layout;
    const RuleTraits* traits;
    StepClock clock;
    StepClock solverClock;
    bool wraps;
    VolumeGrid volumeGrid; ///< Empty in the other rules.
};

/// Where the heat grid lies, in its own cells.
struct HeatGrid {
    glm::ivec2 size{0};
    glm::ivec2 origin{0};  ///< Of the upright frame's lower left corner. The grid may end short of the frame.
    int supersampling = 1; ///< Grid cells along each side of a frame cell.

    bool operator==(const HeatGrid&) const = default;
};

} // namespace emberwave
