#pragma once

#include <optional>

namespace emberwave {

/// Caps the frame rate, because not every display honours vsync.
class FrameLimiter {
public:
    /// `refreshRate` is in hertz, or 0 if unknown. `maxFps` overrides it.
    void setFrameRate(std::optional<double> maxFps, int refreshRate);
    /// The earliest start time of the next frame.
    [[nodiscard]] double getNextFrameTime() const { return nextFrameTime_; }
    [[nodiscard]] double getFramePeriod() const { return framePeriod_; }
    void beginFrame(double now);

private:
    double framePeriod_ = 0;
    double nextFrameTime_ = 0;
};

/// Converts the wall-clock time between frames to a simulation time step.
class TimeStepSmoother {
public:
    /// Longer frame times are clamped, so that catching up after a stall does not delay the next frame too.
    static constexpr double maxTimeStep = 1.0 / 15;

    /// A low `maxFps` raises the clamp, so that it does not slow the simulation.
    explicit TimeStepSmoother(std::optional<double> maxFps = std::nullopt);
    double computeTimeStep(double elapsed, double stepRate);

private:
    double maxTimeStep_;
    double remainder_ = 0;
};

} // namespace emberwave
