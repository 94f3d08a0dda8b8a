#include "app/viewer/pacing.hpp"

#include <algorithm>
#include <cmath>

namespace emberwave {

void FrameLimiter::setFrameRate(std::optional<double> maxFps, int refreshRate) {
    // `refreshRate` is rounded to whole hertz. Adding 1 lets vsync, where it works, set the frame rate.
    const double displayFps = refreshRate > 0 ? refreshRate + 1 : 60;
    framePeriod_ = 1 / maxFps.value_or(displayFps);
}

void FrameLimiter::beginFrame(double now) {
    const bool onSchedule = now < nextFrameTime_ + framePeriod_;
    nextFrameTime_ = (onSchedule ? std::min(nextFrameTime_, now) : now) + framePeriod_;
}

TimeStepSmoother::TimeStepSmoother(std::optional<double> maxFps)
    : maxTimeStep_(std::max(maxTimeStep, maxFps ? 1.25 / *maxFps : 0)) {}

double TimeStepSmoother::computeTimeStep(double elapsed, double stepRate) {
    elapsed = std::min(elapsed, maxTimeStep_);
    const double accumulated = remainder_ + elapsed;
    // At 60 frames and 60 steps per second, jitter would give one frame no step and the next frame two. Round to whole
    // steps while the accumulated remainder stays below half a step.
    const double wholeSteps = std::round(elapsed * stepRate) / stepRate;
    const double timeStep =
        wholeSteps > 0 && std::abs(accumulated - wholeSteps) < 0.5 / stepRate ? wholeSteps : std::max(accumulated, 0.0);
    remainder_ = accumulated - timeStep;
    return timeStep;
}

} // namespace emberwave
