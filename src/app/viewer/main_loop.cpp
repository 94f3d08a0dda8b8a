#include "app/commands.hpp"
#include "app/viewer/actions.hpp"
#include "app/viewer/checkerboard.hpp"
#include "app/viewer/input.hpp"
#include "app/viewer/pacing.hpp"
#include "app/viewer/shader_watcher.hpp"
#include "app/viewer/window_title.hpp"
#include "gl/driver.hpp"

#include <glm/common.hpp>

#include <utility>

namespace emberwave {
namespace {

using Mode = AppWindow::Mode;

/// While idle, the interval for polling what generates no event: shader files, signals and fade timers.
constexpr double idlePollSeconds = 0.25;
constexpr double hintSeconds = 6;
constexpr double cursorHideSeconds = 2;

/// Replays at most once.
void advanceTime(ViewerState& viewer, double timeStep) {
    const double current = viewer.fire->time();
    double time = std::exchange(viewer.seekTarget, std::nullopt).value_or(current);
    if (!viewer.paused) {
        time += timeStep;
        if (viewer.showTimeline && !viewer.fire.getSource().loop && time > viewer.fire.getClipLength())
            time = 0;
    } else if (viewer.showTimeline && viewer.fire.takeStaleHeat() && time >= current) {
        // A backward seek replays with the new settings, after which `time` is a short step forward.
        viewer.fire->seek(current - 1 / viewer.fire->stepRate());
    }
    if (time != viewer.fire->time())
        viewer.fire->seek(time);
}

void drawFire(ViewerState& viewer, Checkerboard& checkerboard) {
    if (!viewer.fire.getSource().alpha || viewer.window.getMode() == Mode::wallpaper)
        return viewer.fire->draw(0);
    checkerboard.draw(viewer.fire->size(), viewer.window.getContentScale());
    viewer.fire->drawOver(0);
}

/// Returns whether the window needs a redraw.
bool updateExport(ViewerState& viewer) {
    if (!viewer.exportProcess)
        return false;
    const double previousProgress = viewer.exportProcess->getProgress();
    if (!viewer.exportProcess->update(viewer.notifications))
        viewer.exportProcess.reset();
    return !viewer.exportProcess || viewer.exportProcess->getProgress() != previousProgress;
}

void runMainLoop(ViewerState& viewer, std::optional<double> maxFps, std::optional<ShaderWatcher>& shaderWatcher) {
    AppWindow& window = viewer.window;
    UserInterface userInterface(viewer);
    FrameLimiter limiter;
    TimeStepSmoother smoother(maxFps);
    WindowTitle title;
    Checkerboard checkerboard;
    limiter.setFrameRate(maxFps, getMaxRefreshRate());
    title.resetFpsCounter(AppWindow::getTime());

    // ImGui takes several frames to reflect an event, and the back buffer follows a resize one frame late.
    constexpr int redrawFrameCount = 3;
    int pendingFrameCount = redrawFrameCount;
    for (double previousTime = AppWindow::getTime(); !window.shouldClose();) {
        const bool idle =
            window.isHidden() || (viewer.paused && pendingFrameCount == 0 && window.getEventQueue().empty());
        const double secondsToNextFrame = limiter.getNextFrameTime() - AppWindow::getTime();
        EventQueue::waitForEvents(idle ? idlePollSeconds : std::min(secondsToNextFrame, idlePollSeconds));
        const double now = AppWindow::getTime();
        if (!idle && now < limiter.getNextFrameTime())
            continue;

        if (processEvents(viewer, userInterface))
            pendingFrameCount = redrawFrameCount;
        // During playback, each further edit would add another keyframe.
        if (viewer.fire.takeKeyframeEdit() && !viewer.paused)
            togglePause(viewer);
        if (updateExport(viewer))
            pendingFrameCount = std::max(pendingFrameCount, 1);
        window.updateFullScreen(now - viewer.lastMouseEventTime > cursorHideSeconds && !viewer.showPanel &&
                                !viewer.showTimeline);
        if (!window.isHidden()) {
            const bool reconfigured = viewer.fire.update(glm::clamp(window.getFramebufferSize(), 1, maxSide), now);
            const bool recompiled = shaderWatcher && shaderWatcher->update(viewer, now);
            if (reconfigured || recompiled || userInterface.hasOpacityChanged())
                pendingFrameCount = redrawFrameCount;
        }
        const double elapsed = now - std::exchange(previousTime, now);
        if (idle || window.isHidden()) {
            title.resetFpsCounter(now);
            continue;
        }
        limiter.beginFrame(now);
        // The limiter follows the fastest monitor, which need not be the window's, so 60 Hz is enough.
        if (!viewer.paused)
            viewer.fire.addFrame(elapsed, std::max(limiter.getFramePeriod(), 1.0 / 60));
        try {
            advanceTime(viewer, smoother.computeTimeStep(elapsed, viewer.fire->stepRate()));
            drawFire(viewer, checkerboard);
            userInterface.draw();
            window.swapBuffers();
        } catch (const Error& error) {
            // A variant is compiled at its first use, which may be long after its file was edited.
            if (!shaderWatcher || !shaderWatcher->revertToBuiltIn(viewer, error))
                throw;
        }
        title.update(viewer, now);
        pendingFrameCount = std::max(pendingFrameCount - 1, viewer.seekTarget ? 1 : 0);
    }
}

} // namespace

void runWindow(const WindowRequest& request) {
    std::optional<ShaderWatcher> shaderWatcher;
    if (!request.shaderDirectory.empty())
        shaderWatcher.emplace(request.shaderDirectory);
    // Report a missing file before the window opens.
    SettingsLoader settingsLoader;
    settingsLoader.load(request.source);

    const Mode mode = request.wallpaper ? Mode::wallpaper : request.fullscreen ? Mode::fullScreen : Mode::windowed;
    AppWindow window(request.source.size, mode, request.monitor);
    Notifications notifications;
    FireController fire(AppWindow::getProcAddress, request.tuning, std::move(settingsLoader), request.source,
                        request.presetName, notifications);
    if (request.choosesPreset && !gl::isSoftwareRenderer())
        fire.selectBuiltInPreset("firewall");
    // Present the first frame before initialising ImGui and its fonts, to minimise startup latency.
    fire.update(glm::clamp(window.getFramebufferSize(), 1, maxSide), AppWindow::getTime());
    fire->draw(0);
    window.swapBuffers();

    ViewerState viewer{window, notifications, fire};
    if (mode != Mode::wallpaper)
        viewer.hintFade.show(AppWindow::getTime(), hintSeconds);
    warnIfScreenMayBlank(viewer);
    runMainLoop(viewer, request.maxFps, shaderWatcher);
}

} // namespace emberwave
