#include "io/image_file.hpp"
#include "support/window_driver.hpp"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <gmock/gmock.h>

#include <csignal>
#include <thread>

namespace emberwave::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

bool isBlack(const Picture& image) {
    return image == Picture(image.size, {0, 0, 0, 255});
}

TEST(Interaction, DrawsFireSetsTitleAndQuits) {
    const VirtualDisplay display(VirtualDisplay::WindowManager::openbox);
    WindowDriver window(display, {});
    EXPECT_TRUE(window.waitForFrame(isBurning));
    window.waitForTitle("fps");
    EXPECT_THAT(window.getTitle(), testing::MatchesRegex("Emberwave · flame · 240x160 · [0-9]+ fps"));
    EXPECT_THAT(display.runTool({"xprop", "-id", std::to_string(window.windowId), "WM_CLASS"}),
                HasSubstr("\"emberwave\""));
    window.pressKeys({"q"});
    EXPECT_EQ(window.process.wait().status, 0);
    EXPECT_THAT(window.directory.names(), testing::IsEmpty());
}

TEST(Interaction, PausedFrameMatchesRender) {
    const VirtualDisplay display;
    // Large enough to expose rounding that depends on the row order.
    const WindowDriver window(display, {"--size", "781x603"});
    window.dismissHint();
    const double time = window.runUntil(1);
    const Picture expected = runRenderCommand("emberwave render --ignite --size 781x603 -o fire.png --start " +
                                              std::to_string(std::lround(time * 60)));
    EXPECT_TRUE(isBurning(expected));
    EXPECT_TRUE(window.waitForFrame([&](const Picture& frame) { return frame == expected; }));
    EXPECT_TRUE(waitUntilIdle(window.process));

    EXPECT_NEAR(window.advanceSteps(), time + 1 / 60.0, 0.002);
    EXPECT_NE(window.captureImage(), expected);
}

TEST(Interaction, CopiedCommandReproducesScreenshot) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--preset", "ohnicek", "--text", "-it's $A\n##%s", "--speed", "0.75", "--wrap",
                                        "--palette", "000,f80,fff"});
    window.runUntil(0.5);
    window.pressKeys({"n", "n", "s"});
    const std::string command = window.copyRenderCommand();
    EXPECT_EQ(display.runTool({"xclip", "-o", "-selection", "clipboard"}) + "\n", command);
    const Picture screenshot = loadImage(window.waitForFile("emberwave-001.png")).picture;
    EXPECT_GT(getBrightFraction(screenshot), 0.01);
    EXPECT_TRUE(runRenderCommand(command) == screenshot) << command;
}

TEST(Interaction, WavesStartAtCursorAndOverlap) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--fuel", "none", "--wave-glint", "4"});
    window.dismissHint();
    window.pause();
    ASSERT_TRUE(window.waitForFrame(isBlack));
    window.click({50, 60});
    window.advanceSteps(2);
    window.click({180, 110});
    window.advanceSteps(6);
    const Picture frame = window.captureImage();
    EXPECT_LT(glm::distance(computeRedCentroid(frame, {0, 0}, {120, 160}), {50, 60}), 1);
    EXPECT_LT(glm::distance(computeRedCentroid(frame, {120, 0}, {240, 160}), {180, 110}), 1);
}

TEST(Interaction, ShortcutsChangeOptions) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--preset", "classic", "--cell-size", "2"});
    window.pressKeys({"z", "z", "shift+z", "Right", "Right", "Right", "Left", "Up", "c", "v", "v"});
    EXPECT_THAT(window.copyRenderCommand(),
                AllOf(HasSubstr("--cell-size 3 "), HasSubstr("--fuel-margin 0.05 "), HasSubstr("--speed 1.5 "),
                      HasSubstr("--palette jare "), HasSubstr("--view heat ")));
    window.pressKeys({"p"});
    window.waitForTitle("· classic7 ·");
    window.pressKeys({"shift+p"});
    window.waitForTitle("· classic ·");
}

TEST(Interaction, TextIsPreservedAcrossPresetWithoutFuel) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--preset", "ohnicek", "--text", "HOT"});
    window.pressKeys({"p"});
    window.waitForTitle("· jare ·");
    window.pressKeys({"shift+p"});
    EXPECT_THAT(window.copyRenderCommand(), AllOf(HasSubstr("--preset ohnicek "), HasSubstr("--text HOT ")));
}

TEST(Interaction, FastStrokeHasNoGapsAndShiftErasesIt) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--fuel", "none"});
    const auto isLineBurning = [](const Picture& frame) {
        return getBrightFraction(frame, {20, 100}, {220, 101}) == 1;
    };
    window.dismissHint();
    window.drag({20, 100}, {220, 100}, 3);
    EXPECT_TRUE(window.waitForFrame(isLineBurning));

    // Enlarge the brush, so that a stroke 15 pixels above the line erases it.
    display.runTool({"xdotool", "click", "--repeat", "12", "--delay", "1", "4", "keydown", "shift"});
    window.drag({0, 85}, {239, 85}, 3);
    display.runTool({"xdotool", "keyup", "shift"});
    EXPECT_TRUE(window.waitForFrame(isBlack));

    window.drag({20, 100}, {220, 100}, 3);
    EXPECT_TRUE(window.waitForFrame(isLineBurning));
    window.pressKeys({"x"});
    EXPECT_TRUE(window.waitForFrame(isBlack));
}

TEST(Interaction, SimulationDoesNotCatchUpAfterStall) {
    using Clock = std::chrono::steady_clock;
    const VirtualDisplay display;
    WindowDriver window(display, {});
    const double timeBefore = window.pause();
    const Clock::time_point start = Clock::now();
    window.pressKeys({"space"});
    ASSERT_TRUE(waitUntil([&] { return !window.getTitle().contains("paused"); }));
    window.process.signal(SIGSTOP);
    std::this_thread::sleep_for(std::chrono::seconds(1));
    window.process.signal(SIGCONT);
    const Picture stalledFrame = window.captureImage();
    ASSERT_TRUE(window.waitForFrame([&](const Picture& frame) { return frame != stalledFrame; }));
    const double simulatedSeconds = window.pause() - timeBefore;
    EXPECT_LT(simulatedSeconds, std::chrono::duration<double>(Clock::now() - start).count() - 0.7);
}

} // namespace
} // namespace emberwave::test
