#include "app/viewer/pacing.hpp"

#include <gtest/gtest.h>

#include <random>
#include <utility>

namespace emberwave {
namespace {

/// Simulates frames that take `frameSeconds` each and start 0.5 ms late.
int countFramesInTenSeconds(std::optional<double> maxFps, int refreshRate, double frameSeconds) {
    FrameLimiter limiter;
    limiter.setFrameRate(maxFps, refreshRate);
    int frameCount = 0;
    for (double now = 100; now < 110; ++frameCount) {
        limiter.beginFrame(now);
        now = std::max(now + frameSeconds, limiter.getNextFrameTime() + 0.0005);
    }
    return frameCount;
}

TEST(FrameLimiter, FollowsRefreshRateOrMaxFps) {
    EXPECT_NEAR(countFramesInTenSeconds({}, 0, 0.001), 600, 1);
    EXPECT_NEAR(countFramesInTenSeconds({}, 144, 0.001), 1450, 1);
    EXPECT_NEAR(countFramesInTenSeconds(24, 144, 0.001), 240, 1);
    EXPECT_NEAR(countFramesInTenSeconds(200, 0, 0.001), 2000, 1);
    EXPECT_NEAR(countFramesInTenSeconds({}, 60, 0.05), 200, 1);
}

TEST(FrameLimiter, DoesNotCatchUpAfterStall) {
    FrameLimiter limiter;
    limiter.setFrameRate(50, 60);
    limiter.beginFrame(1);
    limiter.beginFrame(9);
    EXPECT_DOUBLE_EQ(limiter.getNextFrameTime(), 9.02);
}

TEST(TimeStepSmoother, IsIndependentOfRefreshRate) {
    for (const double stepRate : {6.0, 45.0, 60.0, 720.0})
        for (const int refreshRate : {30, 59, 60, 65, 144, 240}) {
            TimeStepSmoother smoother;
            double time = 0;
            for (int frame = 0; frame < 10 * refreshRate; ++frame)
                time += smoother.computeTimeStep(1.0 / refreshRate, stepRate);
            EXPECT_NEAR(time, 10, 0.51 / stepRate) << refreshRate << " Hz, " << stepRate << " steps per second";
        }
}

TEST(TimeStepSmoother, AdvancesOneStepPerFrameDespiteJitter) {
    // NOLINTNEXTLINE(bugprone-random-generator-seed): a constant seed makes the test reproducible.
    std::mt19937 generator(1);
    std::uniform_real_distribution jitter(-0.002, 0.002);
    TimeStepSmoother smoother;
    double delay = 0;
    for (int frame = 0; frame < 600; ++frame) {
        const double previousDelay = std::exchange(delay, jitter(generator));
        ASSERT_DOUBLE_EQ(smoother.computeTimeStep(1.0 / 60 + delay - previousDelay, 60), 1.0 / 60);
    }
}

TEST(TimeStepSmoother, ClampsStallButNotLowMaxFps) {
    TimeStepSmoother smoother;
    EXPECT_DOUBLE_EQ(smoother.computeTimeStep(3600, 60), TimeStepSmoother::maxTimeStep);
    EXPECT_DOUBLE_EQ(smoother.computeTimeStep(1.0 / 60, 60), 1.0 / 60);
    EXPECT_DOUBLE_EQ(TimeStepSmoother(5).computeTimeStep(0.2, 60), 0.2);
}

TEST(TimeStepSmoother, NeverReturnsNegativeTimeStep) {
    TimeStepSmoother smoother;
    EXPECT_DOUBLE_EQ(smoother.computeTimeStep(0.6 / 60, 60), 1.0 / 60);
    EXPECT_EQ(smoother.computeTimeStep(0.0001, 60), 0);
}

} // namespace
} // namespace emberwave
