#include "app/viewer/pacing.hpp"
#include "app/viewer/pass_timer.hpp"
#include "platform/window.hpp"
#include "support/virtual_display.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>

namespace emberwave::test {
namespace {

/// Creates the window in the test process.
struct InProcessWindow : testing::Test {
    const VirtualDisplay display;
    std::optional<AppWindow> window;

    InProcessWindow() {
        for (const auto& [name, value] : display.getLaunchOptions().environment)
            value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
        window.emplace(glm::ivec2(96, 64), AppWindow::Mode::windowed, std::nullopt);
    }
};

// The other window tests rely on this to detect GL errors.
TEST_F(InProcessWindow, PrintsOpenGlErrors) {
    testing::internal::CaptureStderr();
    glBindTexture(GL_TEXTURE_2D, 12345);
    glFinish();
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("emberwave: OpenGL error"));
}

TEST_F(InProcessWindow, LoopAndWaveAreIdenticalAtLargeTimes) {
    Settings settings;
    settings.loop = 1;
    const auto renderFrom = [&](double startTime, bool withWave) {
        Fire fire(AppWindow::getProcAddress, {96, 64}, settings);
        TimeStepSmoother smoother;
        fire.seek(startTime);
        if (withWave)
            fire.addWave({0.5, 0.7});
        for (int frame = 0; frame < 8; ++frame)
            fire.seek(fire.time() + smoother.computeTimeStep(1.0 / 32, 32));
        fire.draw(0);
        Picture image(fire.size());
        glReadPixels(0, 0, image.size.x, image.size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.values.data());
        return image;
    };
    const Picture expected = renderFrom(0, true);
    EXPECT_FALSE(expected == renderFrom(0, false));
    for (const double startTime : {30 * 86400.0, std::floor(4294967296.0 / 60)}) // The second crosses 2^32 steps.
        EXPECT_TRUE(expected == renderFrom(startTime, true)) << startTime;
}

TEST_F(InProcessWindow, PassTimerMeasuresOnlyExecutedPasses) {
    Fire fire(AppWindow::getProcAddress, {96, 64}, preset("classic"));
    PassTimer timer(fire);
    std::optional<PassTimer::PassMilliseconds> times;
    ASSERT_TRUE(waitUntil([&] {
        fire.seek(fire.time() + 0.05);
        fire.draw(0);
        window->swapBuffers();
        return (times = timer.endFrame()).has_value();
    }));
    const auto getPassTime = [&](Pass pass) {
        return times.value_or(PassTimer::PassMilliseconds())[static_cast<int>(pass)];
    };
    EXPECT_GT(getPassTime(Pass::heat), 0);
    EXPECT_EQ(getPassTime(Pass::glow), 0);
}

} // namespace
} // namespace emberwave::test
