#include "model/step_clock.hpp"

#include "model/frame_layout.hpp"
#include "model/math.hpp"
#include "settings/rule_traits.hpp"

namespace emberwave {
namespace {

constexpr double displayRate = 60;

double getDefaultStepRate(const Settings& settings, glm::ivec2 frameSize) {
    const int rowCount = FrameLayout(settings, frameSize).uprightSize.y;
    const RuleTraits& traits = getRuleTraits(settings, rowCount);
    if (traits.isContinuous)
        return displayRate * (settings.speed > 2 ? 2 : 1);
    const double stepsPerFrame = traits.rowsPerStep > 0 ? std::round(1.0 * rowCount / traits.rowsPerStep) : 1;
    return displayRate * std::max(1.0, stepsPerFrame) * settings.speed;
}

} // namespace

StepClock::StepClock(const Settings& settings, glm::ivec2 frameSize)
    : stepRate(settings.stepRate.value_or(getDefaultStepRate(settings, frameSize))) {
    // Heat must rise a row a step, so shorter steps need a finer grid. Longer ones skip over whole flames.
    if (getRuleTraits(settings.rule).isContinuous)
        stepRate = std::clamp(stepRate, 4 * settings.speed, 600 * settings.speed);
    if (settings.loop) {
        loopStepCount = std::max<std::int64_t>(1, std::llround(*settings.loop * stepRate));
        stepRate = static_cast<double>(loopStepCount) / *settings.loop;
    }
}

std::int64_t StepClock::getStepCount(double seconds) const {
    // A frame's time and the rate are both rounded, and their product must not fall short of a whole step.
    const double steps = seconds * stepRate;
    return static_cast<std::int64_t>(std::floor(steps + std::abs(steps) * 2e-15 + 1e-9));
}

std::int64_t StepClock::getPhase(std::int64_t step) const {
    return loopStepCount > 0 ? floorMod(step, loopStepCount) : step;
}

StepClock getSolverClock(const Settings& settings, const StepClock& clock, int rowCount) {
    const RuleTraits& traits = getRuleTraits(settings.rule);
    // Whole steps move more smoothly, so they are used while they need no finer grid and a seek stays cheap.
    constexpr double maxSlowdown = 2.5;
    constexpr double minRowCountAtFullSpeed = 145;
    const double slowdown = std::min(clock.stepRate / displayRate, 1.0) / settings.speed;
    const bool needsFinerGrid = slowdown > maxSlowdown || rowCount < minRowCountAtFullSpeed * slowdown;
    if (!traits.isVolumetric && (!traits.isContinuous || slowdown < 2 || !needsFinerGrid))
        return clock;
    StepClock solverClock = clock;
    // Each step blurs a volume's coarse grid, so its steps have one simulated length at any speed and frame rate.
    solverClock.stepRate = traits.isVolumetric ? displayRate * settings.speed : clock.stepRate / std::floor(slowdown);
    if (settings.loop) {
        solverClock.loopStepCount = ceilToInt(*settings.loop * solverClock.stepRate - 1e-9);
        solverClock.stepRate = static_cast<double>(solverClock.loopStepCount) / *settings.loop;
    }
    return solverClock;
}

bool startsCold(const Settings& settings) {
    return settings.ignite || !getRuleTraits(settings.rule).hasBoundedHistory;
}

double getEvenStepRate(const Settings& settings, glm::ivec2 frameSize, FrameRate frameRate) {
    const double stepsPerFrame = getDefaultStepRate(settings, frameSize) / frameRate.toDouble();
    // One step a frame would speed up a slow 8-bit fire, so it takes a whole number of frames for each step.
    if (!getRuleTraits(settings.rule).isContinuous && stepsPerFrame < 2.0 / 3)
        return std::max(1.0, frameRate.toDouble() / std::round(1 / stepsPerFrame));
    return frameRate.toDouble() * std::max(1.0, std::round(stepsPerFrame));
}

} // namespace emberwave
