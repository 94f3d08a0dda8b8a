#include "platform/glfw.hpp"
#include "support/window_driver.hpp"

#include <gmock/gmock.h>

#include <dlfcn.h>

#include <csignal>
#include <fstream>

namespace emberwave::test {
namespace {

using std::to_string;
using WindowManager = VirtualDisplay::WindowManager;

void expectError(const Arguments& arguments, const LaunchOptions& launchOptions, int expectedStatus,
                 const Arguments& substrings) {
    const ProcessResult result = run(makeEmberwaveCommand(arguments), launchOptions);
    EXPECT_EQ(result.status, expectedStatus);
    for (const std::string& substring : substrings)
        EXPECT_THAT(result.err, testing::HasSubstr(substring));
    EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
}

/// Copies the GLFW library to `directory` without the functions that are missing from Debian's libglfw3-wayland, or can
/// crash in it. That package cannot be installed beside libglfw3.
void copyGlfwWithWaylandExports(const TemporaryDirectory& directory) {
    Dl_info library{};
    ASSERT_NE(dladdr(glfwGetVersionString(), &library), 0);
    std::ifstream file(library.dli_fname, std::ios::binary);
    std::string bytes(std::istreambuf_iterator<char>(file), {});
    for (const std::string_view prefix : {"glfwGetX11", "glfwCreateStandardCursor"}) {
        ASSERT_TRUE(bytes.contains(prefix)) << library.dli_fname;
        for (std::size_t offset = bytes.find(prefix); offset != std::string::npos; offset = bytes.find(prefix, offset))
            bytes[offset] = '_';
    }
    directory.write("libglfw.so.3", bytes);
}

TEST(Desktop, RunsWithGlfwThatLacksX11Symbols) {
    const TemporaryDirectory libraryDirectory;
    ASSERT_NO_FATAL_FAILURE(copyGlfwWithWaylandExports(libraryDirectory));
    // Eager binding fails on any missing symbol, even one that this test never calls.
    const std::map<std::string, std::string> environment{{"LD_LIBRARY_PATH", libraryDirectory.path()},
                                                         {"LD_BIND_NOW", "1"}};
    const VirtualDisplay display(WindowManager::openbox, {480, 320});

    LaunchOptions launchOptions = display.getLaunchOptions();
    launchOptions.environment.insert_range(environment);
    expectError({"--wallpaper"}, launchOptions, 1, {"--wallpaper requires an X11 session"});

    WindowDriver window(display, {"--fullscreen"}, environment);
    window.waitForTitle("480x320");
    EXPECT_TRUE(window.waitForFrame(isBurning));
    window.pressKeys({"q"});
    EXPECT_EQ(window.process.wait().status, 0);
}

TEST(Desktop, MissingDisplayErrorSuggestsRender) {
    const TemporaryDirectory emptyRuntimeDirectory;
    expectError(
        {}, {.environment{{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"XDG_RUNTIME_DIR", emptyRuntimeDirectory.path()}}},
        1, {"emberwave render"});
}

TEST(Desktop, StartupErrorsAreOneLine) {
    const VirtualDisplay display;
    const auto withVariable = [&](const char* name, const char* value) {
        LaunchOptions launchOptions = display.getLaunchOptions();
        launchOptions.environment[name] = value;
        return launchOptions;
    };
    expectError({}, withVariable("MESA_GL_VERSION_OVERRIDE", "4.1"), 1, {"4.3 is needed", "has 4.1"});
    expectError({"--wallpaper"}, withVariable("WAYLAND_DISPLAY", "none"), 1, {"--wallpaper requires an X11 session"});
    expectError({"--fullscreen", "--monitor", "2"}, display.getLaunchOptions(), 2, {"no monitor 2", "800x700"});
    expectError({"--shaders", "nowhere"}, display.getLaunchOptions(), 2, {"no shaders in 'nowhere'"});
    expectError({"--background", "missing.png"}, display.getLaunchOptions(), 1, {"missing.png"});
}

TEST(Desktop, LeavingFullScreenRestoresGeometry) {
    const VirtualDisplay display(WindowManager::openbox, {480, 320});
    const WindowDriver window(display, {});
    const glm::ivec2 position = display.getPosition(window.windowId);
    window.pressKeys({"f"});
    window.waitForTitle("480x320");
    EXPECT_TRUE(window.waitForFrame(
        [](const Picture& frame) { return frame.size == glm::ivec2(480, 320) && isBurning(frame); }));
    window.pressKeys({"Escape"});
    window.waitForTitle("240x160");
    EXPECT_TRUE(waitUntil([&] { return display.getPosition(window.windowId) == position; }));
}

TEST(Desktop, FullScreenSurvivesFocusLossAndInhibitsScreenSaverUntilExit) {
    const VirtualDisplay display(WindowManager::openbox, {480, 320});
    const int screenSaverTimeout = display.getScreenSaverTimeout();
    ASSERT_GT(screenSaverTimeout, 0);
    WindowDriver window(display, {"--fullscreen", "--monitor", "1"});
    window.waitForTitle("480x320");
    EXPECT_EQ(display.getScreenSaverTimeout(), 0);

    const WindowDriver other(display, {"--fuel", "none", "--size", "60x40"});
    display.runTool({"xdotool", "windowactivate", "--sync", to_string(other.windowId)});
    other.waitForTitle("fps");
    EXPECT_EQ(display.findWindow(window.process.id()), window.windowId);
    EXPECT_TRUE(window.waitForFrame(isBurning));

    window.process.signal(SIGTERM);
    EXPECT_EQ(window.process.wait().status, 0);
    EXPECT_EQ(display.getScreenSaverTimeout(), screenSaverTimeout);
}

TEST(Desktop, WallpaperStaysBelowExistingWindows) {
    const VirtualDisplay display(WindowManager::openbox, {480, 320});
    const WindowDriver existing(display, {"--size", "100x60", "--palette", "00ff00,00ff00", "--pixel-art"});
    existing.dismissHint();
    existing.pause();
    const WindowDriver wallpaper(display, {"--wallpaper"});
    EXPECT_TRUE(wallpaper.waitForFrame(
        [](const Picture& frame) { return frame.size == glm::ivec2(480, 320) && isBurning(frame); }));
    EXPECT_EQ(display.getPosition(wallpaper.windowId), glm::ivec2(0));

    // A click does not raise the wallpaper, and it ignores keys.
    wallpaper.click({470, 310});
    wallpaper.pressKeys({"s"});
    const Picture before = wallpaper.captureImage();
    EXPECT_TRUE(wallpaper.waitForFrame([&](const Picture& frame) { return frame != before; }));
    EXPECT_TRUE(existing.captureImage() == Picture({100, 60}, {0, 255, 0, 255}));
    EXPECT_THAT(wallpaper.directory.names(), testing::IsEmpty());
}

} // namespace
} // namespace emberwave::test
