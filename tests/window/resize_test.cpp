#include "support/window_driver.hpp"

#include <gtest/gtest.h>

#include <format>
#include <random>

namespace emberwave::test {
namespace {

using std::to_string;

/// Returns once a frame of `size` has been presented.
void clickStepAndResize(const VirtualDisplay& display, const WindowDriver& window, glm::ivec2 size, glm::ivec2 pixel) {
    display.runTool({"xdotool", "mousemove", to_string(pixel.x), to_string(pixel.y), "mousedown", "1", "mouseup", "1",
                     "key", "--delay", "0", "n", "windowsize", to_string(window.windowId), to_string(size.x),
                     to_string(size.y)});
    window.waitForTitle(std::format(" {}x{}", size.x, size.y));
}

TEST(Resize, PreservesHeatAndTimeWhilePaused) {
    const VirtualDisplay display;
    for (const char* preset : {"flame", "classic"}) {
        const WindowDriver window(display, {"--preset", preset});
        window.dismissHint();
        const double time = window.runUntil(0.6);
        display.runTool({"xdotool", "windowsize", to_string(window.windowId), "411", "333"});
        window.waitForTitle("411x333");
        EXPECT_TRUE(isBurning(window.captureImage())) << preset;
        EXPECT_NEAR(window.advanceSteps(), time + 1 / 60.0, 0.002) << preset;
    }
}

TEST(Resize, DrawsEveryPixelAtOddSizes) {
    const VirtualDisplay display(VirtualDisplay::WindowManager::none, {1930, 1090});
    // This palette maps every heat value to one colour.
    const WindowDriver window(display, {"--palette", "2040c0,2040c0", "--pixel-art", "--cell-size", "1"});
    window.dismissHint();
    window.pause();
    for (const glm::ivec2 size : {glm::ivec2(1, 1), {1, 50}, {50, 1}, {127, 65}, {1921, 1081}, {240, 160}}) {
        display.runTool({"xdotool", "windowsize", to_string(window.windowId), to_string(size.x), to_string(size.y)});
        window.waitForTitle(std::format(" {}x{}", size.x, size.y));
        const Picture expected(size, {0x20, 0x40, 0xc0, 255});
        EXPECT_TRUE(window.waitForFrame([&](const Picture& frame) { return frame == expected; }))
            << size.x << "x" << size.y;
    }
}

TEST(Resize, RightDragFarOutsideShrunkenWindowIsNotAnError) {
    const VirtualDisplay display;
    WindowDriver window(display, {"--fuel", "none"});
    display.runTool(
        {"xdotool", "mousemove", "200", "100", "mousedown", "3", "windowsize", to_string(window.windowId), "2", "2"});
    window.waitForTitle(" 2x2");
    display.runTool({"xdotool", "mousemove", "790", "690", "mouseup", "3", "mousemove", "1", "1"});
    window.pause();
    EXPECT_EQ(window.process.err(), "");
}

TEST(Resize, DoesNotPaintStrokeUnderStationaryCursor) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--fuel", "none", "--glow", "0", "--sparks", "0"});
    window.dismissHint();
    display.runTool({"xdotool", "mousemove", "200", "100", "mousedown", "3", "windowsize", to_string(window.windowId),
                     "720", "160"});
    window.waitForTitle(" 720x160");
    display.runTool({"xdotool", "mousemove", "210", "100", "mouseup", "3"});
    // The first dot scales with the window to x = 600. Nothing must connect it to the cursor.
    ASSERT_TRUE(window.waitForFrame(
        [](const Picture& frame) { return getBrightFraction(frame, {202, 100}, {208, 101}) == 1; }));
    EXPECT_EQ(getBrightFraction(window.captureImage(), {300, 100}, {500, 101}), 0);
}

TEST(Resize, RepeatedResizesAndClicksDoNotLeakMemory) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--max-fps", "240"});
    window.dismissHint();
    // Advance one step per resize, so that the frame count does not depend on machine load.
    window.pause();
    // NOLINTNEXTLINE(bugprone-random-generator-seed): a constant seed makes the test reproducible.
    std::mt19937 generator(1993);
    const auto getRandomInt = [&](int maximum) { return std::uniform_int_distribution(1, maximum)(generator); };
    glm::ivec2 size(240, 160);
    const auto resizeAndMeasureMemory = [&](int resizeCount) {
        for (int resizeIndex = 1; resizeIndex <= resizeCount; ++resizeIndex) {
            const glm::ivec2 pixel(getRandomInt(size.x) - 1, getRandomInt(size.y) - 1);
            size = resizeIndex < resizeCount ? glm::ivec2(getRandomInt(320), getRandomInt(200)) : glm::ivec2(240, 160);
            clickStepAndResize(display, window, size, pixel);
        }
        EXPECT_TRUE(window.waitForFrame(isBurning));
        EXPECT_TRUE(waitUntilIdle(window.process)); // Freed memory is released only after the resize debounce.
        return window.getResidentKilobytes();
    };
    // Warm up: the driver compiles shaders and the allocator grows its pools.
    const long baselineKilobytes = resizeAndMeasureMemory(100);
    // Leaking the smallest frame-sized texture on each resize would total 12 MB.
    EXPECT_LT(resizeAndMeasureMemory(400) - baselineKilobytes, 6000);
}

TEST(Resize, MinimizedWindowIsIdleAndPreservesSimulation) {
    const VirtualDisplay display(VirtualDisplay::WindowManager::openbox);
    const WindowDriver window(display, {});
    const double timeBefore = window.runUntil(0.6);
    window.pressKeys({"space"});
    display.runTool({"xdotool", "windowminimize", "--sync", to_string(window.windowId)});
    EXPECT_TRUE(waitUntilIdle(window.process));
    display.runTool({"xdotool", "windowactivate", "--sync", to_string(window.windowId)});
    EXPECT_TRUE(window.waitForFrame(isBurning));
    EXPECT_GT(window.pause(), timeBefore - 0.001);
}

} // namespace
} // namespace emberwave::test
