#include "app/viewer/actions.hpp"

#include "app/viewer/render_command.hpp"
#include "io/png.hpp"
#include "model/shader_library.hpp"
#include "rendering/output_pass.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <utility>

namespace emberwave {
namespace {

namespace fs = std::filesystem;

std::string_view getOptionNameForExtension(const std::string& extension) {
    // These are usually photographs, which make poor fuel masks.
    constexpr std::array photoExtensions{".jpg", ".jpeg", ".jpe", ".jfif", ".heic", ".heif"};
    if (std::ranges::contains(photoExtensions, extension))
        return "background";
    constexpr std::array videoExtensions{".mp4", ".m4v",  ".mov", ".mkv", ".webm", ".avi",
                                         ".mpg", ".mpeg", ".ogv", ".wmv", ".mts",  ".mxf"};
    if (std::ranges::contains(videoExtensions, extension))
        return "fuel-video";
    constexpr std::array audioExtensions{".wav", ".mp3", ".flac", ".ogg",  ".oga", ".opus",
                                         ".m4a", ".aac", ".aif",  ".aiff", ".wma"};
    if (std::ranges::contains(audioExtensions, extension))
        return "audio";
    constexpr std::array imageExtensions{".png",  ".svg",  ".svgz", ".gif", ".bmp", ".tif", ".tiff",
                                         ".webp", ".avif", ".tga",  ".ico", ".cur", ".ani", ".icns",
                                         ".pbm",  ".pgm",  ".ppm",  ".pnm", ".xbm", ".xpm"};
    return std::ranges::contains(imageExtensions, extension) ? "fuel-image" : "palette";
}

} // namespace

void togglePause(ViewerState& viewer) {
    viewer.paused = !viewer.paused;
    // Snap to a frame time of `render`, so that the copied command reproduces the paused image.
    if (viewer.paused)
        viewer.fire->seek(ceilToFrameIndex(viewer.fire->time()) / FrameRate().toDouble());
}

void pauseAt(ViewerState& viewer, double seconds) {
    viewer.paused = true;
    if (const double time = ceilToFrameIndex(seconds) / FrameRate().toDouble(); time != viewer.fire->time())
        viewer.seekTarget = time;
}

void setTimelineVisible(ViewerState& viewer, bool visible) {
    if (!std::exchange(viewer.showTimeline, visible) && visible && !viewer.fire.getSource().loop &&
        viewer.fire->time() > viewer.fire.getClipLength())
        viewer.fire->seek(0);
    viewer.hintFade.hide();
}

void advanceOneStep(ViewerState& viewer) {
    viewer.paused = true;
    const double rate = viewer.fire->stepRate();
    viewer.fire->seek((std::floor(viewer.fire->time() * rate + 1e-3) + 1) / rate);
}

void toggleFullScreen(ViewerState& viewer) {
    viewer.notifications.runReportingErrors(
        [&] { viewer.window.setFullScreen(viewer.window.getMode() == AppWindow::Mode::windowed); });
    warnIfScreenMayBlank(viewer);
}

void warnIfScreenMayBlank(ViewerState& viewer) {
    if (viewer.window.isIdleInhibitionDenied())
        viewer.notifications.showError(
            "org.freedesktop.ScreenSaver did not inhibit the screen saver, so the screen may blank");
}

std::string findUnusedFileName(std::string_view extension) {
    std::error_code ignoredError;
    for (int number = 1;; ++number)
        if (std::string name = std::format("emberwave-{:03}{}", number, extension);
            !fs::exists(fs::symlink_status(name, ignoredError)))
            return name;
}

void saveScreenshot(ViewerState& viewer) {
    viewer.notifications.runReportingErrors([&] {
        const fs::path path = fs::absolute(findUnusedFileName(".png"));
        gl::RenderDevice device(getBuiltInShaders(), gl::getTuningProfile(Tuning::automatic));
        const Picture image = readPicture(device, viewer.fire->texture(), viewer.fire->size());
        savePng(image, path, false, viewer.fire->settings().alpha);
        viewer.notifications.showInfo(std::format("Saved {}", path.string()));
    });
}

void savePresetFile(ViewerState& viewer) {
    viewer.notifications.runReportingErrors([&] {
        const fs::path path = fs::absolute(findUnusedFileName(".toml"));
        savePreset(adaptToRender(viewer.fire.getShownSource()), path, false);
        viewer.notifications.showInfo(
            std::format("Saved {}\nTo load it, drop it on the window or pass it to --preset.", path.string()));
    });
}

void copyRenderCommand(ViewerState& viewer) {
    viewer.notifications.runReportingErrors([&] {
        const FireController& fire = viewer.fire;
        const std::string command = buildRenderCommand(fire.getShownSource(), fire.getPresetName(), fire.getPreset(),
                                                       {fire->time(), fire->stepRate()});
        viewer.window.copyToClipboard(command);
        // Also print it, because the X11 clipboard is lost when its owner exits.
        std::puts(command.c_str());
        std::fflush(stdout);
        viewer.notifications.showInfo("Copied: " + command);
    });
}

void openFile(ViewerState& viewer, const std::string& path, const Option* targetOption) {
    const std::string extension = toLowerCase(fs::path(path).extension().string());
    viewer.notifications.showInfo(std::format("Opened {}", fs::path(path).filename().string()));
    if (extension == ".toml")
        viewer.fire.loadPresetFile(path);
    else
        viewer.fire.setOption(targetOption != nullptr && targetOption->isFilePath(path)
                                  ? *targetOption
                                  : getOption(getOptionNameForExtension(extension)),
                              path);
}

bool startExport(ViewerState& viewer, const ExportRequest& request) {
    return viewer.notifications.runReportingErrors([&] {
        SettingsSource source = viewer.fire.getShownSource();
        // The timeline's length and start, at any frame rate.
        if (source.frames)
            source.duration = viewer.fire.getClipLength();
        source.frames = source.start = std::nullopt;
        source.flipbook.reset();
        source.motionVectors = false;
        getOption("size").set(source, request.size);
        getOption("fps").set(source, request.frameRate);
        viewer.exportProcess.emplace(adaptToRender(source), fs::absolute(request.file), request.overwrite);
    });
}

} // namespace emberwave
