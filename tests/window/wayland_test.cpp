#include "support/wayland_compositor.hpp"
#include "support/window_driver.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>
#include <linux/input-event-codes.h>

#include <csignal>
#include <format>

namespace emberwave::test {
namespace {

constexpr const char* floatAllWindows = "for_window [title=\".*\"] floating enable";
const Arguments twoOutputs{"mode 320x200 position 0 0", "mode 480x320 position 320 0 scale 2"};

/// Runs the viewer on a compositor. The test fails unless it exits cleanly on SIGTERM, with no error message.
class WaylandViewer {
public:
    WaylandViewer(const WaylandCompositor& compositor, const Arguments& arguments)
        : process(makeViewerCommand(arguments), compositor.getLaunchOptions()), compositor_(compositor) {}

    ~WaylandViewer() {
        process.signal(SIGTERM);
        EXPECT_TRUE(waitUntil([&] { return !process.running(); }));
        process.signal(SIGKILL);
        const ProcessResult result = process.wait();
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.err, "");
    }

    /// Throws on timeout.
    void waitForTitle(const std::string& substring) {
        std::string tree;
        if (!waitUntil([&] { return (tree = compositor_.getTree()).contains(substring) || !process.running(); }) ||
            !tree.contains(substring))
            throw std::runtime_error(std::format("no title contains '{}': {}", substring,
                                                 tree.substr(std::min(tree.find("Emberwave"), tree.size()), 60)));
    }

    /// Dismisses the hint and pauses.
    void pause() {
        waitForTitle(" fps");
        compositor_.getInput().pressKey(KEY_H);
        compositor_.getInput().pressKey(KEY_H);
        compositor_.getInput().pressKey(KEY_SPACE);
        waitForTitle("paused");
    }

    Process process;

private:
    const WaylandCompositor& compositor_;
};

bool waitForOutput(const WaylandCompositor& compositor, int number,
                   const std::function<bool(const Picture&)>& predicate) {
    return waitUntil([&] { return predicate(compositor.captureOutput(number)); });
}

TEST(Wayland, PausedFrameAtScale2MatchesRender) {
    // An odd window size, which is an invalid buffer size at this scale.
    const WaylandCompositor compositor({"mode 242x162 scale 2"});
    compositor.getInput().connectKeyboard();
    WaylandViewer viewer(compositor, {"--size", "121x81"});
    viewer.waitForTitle("242x162");
    viewer.pause();
    // The heat was resampled when the scale changed.
    compositor.getInput().pressKey(KEY_R);
    viewer.waitForTitle("paused at 0.000");
    for (int step = 0; step < 3; ++step)
        compositor.getInput().pressKey(KEY_N);
    const Picture expected = runRenderCommand("emberwave render --ignite --size 242x162 --start 3 -o fire.png");
    EXPECT_GT(getBrightFraction(expected), 0);
    EXPECT_TRUE(waitForOutput(compositor, 1, [&](const Picture& frame) { return frame == expected; }));
    EXPECT_TRUE(waitUntilIdle(viewer.process));
}

TEST(Wayland, WaveStartsAtPointerAtScale2AfterFullScreen) {
    const WaylandCompositor compositor({"mode 480x320 scale 2"}, floatAllWindows);
    compositor.getInput().connectPointer();
    compositor.getInput().connectKeyboard();
    WaylandViewer viewer(compositor, {"--size", "160x120", "--fuel", "none", "--wave-glint", "4", "--fullscreen"});
    viewer.waitForTitle("480x320");
    viewer.pause();
    compositor.getInput().pressKey(KEY_F);
    viewer.waitForTitle("320x240");
    compositor.runCommand("move absolute position 20 10");
    // Sway applies a layout asynchronously. Its background is grey, and the window is black.
    ASSERT_TRUE(waitForOutput(compositor, 1, [](const Picture& frame) {
        return frame(39, 20).r > 0 && frame(40, 19).r > 0 && frame(40, 20).r == 0 && frame(359, 259).r == 0;
    }));

    compositor.click({130, 60});
    compositor.runCommand("seat - cursor set 200 140"); // Outside the window.
    for (int step = 0; step < 4; ++step)
        compositor.getInput().pressKey(KEY_N);
    glm::dvec2 centroid(0);
    EXPECT_TRUE(waitForOutput(compositor, 1,
                              [&](const Picture& frame) {
                                  centroid = computeRedCentroid(frame, {40, 20}, {360, 260});
                                  return glm::distance(centroid, {260, 120}) < 1;
                              }))
        << centroid.x << ", " << centroid.y;
}

TEST(Wayland, FullScreenKeyUsesMonitorThatShowsWindow) {
    const WaylandCompositor compositor(twoOutputs, floatAllWindows);
    compositor.getInput().connectKeyboard();
    WaylandViewer viewer(compositor, {"--size", "100x60"});
    viewer.waitForTitle("100x60 · ");
    compositor.runCommand("move container to output HEADLESS-2; focus output HEADLESS-2");
    viewer.waitForTitle("200x120");
    compositor.getInput().pressKey(KEY_F);
    viewer.waitForTitle("480x320");
    EXPECT_TRUE(waitForOutput(compositor, 2, isBurning));
    compositor.getInput().pressKey(KEY_ESC);
    viewer.waitForTitle("200x120");

    // A paused window draws no frame when it moves between monitors of one scale.
    compositor.runCommand("output HEADLESS-1 scale 2");
    viewer.pause();
    ASSERT_TRUE(waitUntilIdle(viewer.process));
    compositor.runCommand("move container to output HEADLESS-1; focus output HEADLESS-1");
    compositor.getInput().pressKey(KEY_F);
    viewer.waitForTitle("320x200");
}

TEST(Wayland, MonitorOptionSelectsOutput) {
    const WaylandCompositor compositor(twoOutputs, floatAllWindows);
    const ProcessResult result =
        run(makeViewerCommand({"--fullscreen", "--monitor", "3"}), compositor.getLaunchOptions());
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::HasSubstr("1 (HEADLESS-1, 320x200) or 2 (HEADLESS-2, 480x320)"));

    WaylandViewer viewer(compositor, {"--fullscreen", "--monitor", "2"});
    viewer.waitForTitle("480x320");
    EXPECT_TRUE(waitForOutput(compositor, 2, isBurning));
    EXPECT_EQ(getBrightFraction(compositor.captureOutput(1)), 0);
    EXPECT_THAT(compositor.getTree(), testing::HasSubstr("\"inhibit_idle\": true"));
}

TEST(Wayland, HiddenWindowIsIdleResumesAndExits) {
    const WaylandCompositor compositor({"mode 160x100"});
    WaylandViewer viewer(compositor, {});
    ASSERT_TRUE(waitForOutput(compositor, 1, isBurning));
    compositor.runCommand("workspace 2");
    EXPECT_TRUE(waitUntilIdle(viewer.process));

    compositor.runCommand("workspace 1");
    ASSERT_TRUE(waitForOutput(compositor, 1, isBurning));
    const Picture before = compositor.captureOutput(1);
    EXPECT_TRUE(waitForOutput(compositor, 1, [&](const Picture& frame) { return frame != before; }));

    compositor.runCommand("workspace 2");
    EXPECT_TRUE(waitUntilIdle(viewer.process));
}

TEST(Wayland, SurvivesPointerConnectedAfterStartup) {
    const WaylandCompositor compositor({"mode 160x100"});
    compositor.getInput().connectKeyboard();
    WaylandViewer viewer(compositor, {});
    viewer.waitForTitle("160x100");
    compositor.getInput().connectPointer();
    compositor.click({80, 50});
    viewer.pause();
}

TEST(Wayland, WallpaperFillsOutputBelowWindowsAndFollowsItsSize) {
    const WaylandCompositor compositor(twoOutputs, floatAllWindows);
    compositor.runCommand("focus output HEADLESS-2");
    WaylandViewer window(compositor, {"--size", "80x50", "--palette", "00ff00,00ff00", "--pixel-art"});
    window.waitForTitle("160x100");
    WaylandViewer wallpaper(compositor, {"--wallpaper", "--monitor", "2"});
    EXPECT_TRUE(waitForOutput(compositor, 2, [](const Picture& frame) {
        return isBurning(frame) && frame(240, 120) == glm::u8vec4(0, 255, 0, 255);
    }));
    EXPECT_EQ(getBrightFraction(compositor.captureOutput(1)), 0);

    compositor.runCommand("output HEADLESS-2 mode 400x500 scale 1");
    EXPECT_TRUE(
        waitForOutput(compositor, 2, [](const Picture& frame) { return frame.size.y == 500 && isBurning(frame); }));
}

} // namespace
} // namespace emberwave::test
