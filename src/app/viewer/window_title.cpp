#include "app/viewer/window_title.hpp"

namespace emberwave {

void WindowTitle::update(const ViewerState& viewer, double now) {
    constexpr double fpsIntervalSeconds = 1;
    constexpr std::size_t maxNameLength = 255;
    ++frameCount_;
    if (viewer.paused) {
        resetFpsCounter(now);
    } else if (const double elapsed = now - intervalStartTime_; elapsed >= fpsIntervalSeconds) {
        fps_ = frameCount_ / elapsed;
        resetFpsCounter(now);
    }

    std::string_view presetName = viewer.fire.getPresetName();
    presetName.remove_prefix(presetName.rfind('/') + 1);
    const glm::ivec2 size = viewer.fire->size();
    decltype(currentTitle_) title{};
    char* end =
        std::format_to(title.data(), "Emberwave · {} · {}x{}", presetName.substr(0, maxNameLength), size.x, size.y);
    if (viewer.exportProcess)
        end = std::format_to(end, " · exporting {:.0f}%", 100 * viewer.exportProcess->getProgress());
    if (viewer.paused)
        std::format_to(end, " · paused at {:.3f} s", viewer.fire->time());
    else if (fps_ > 0)
        std::format_to(end, " · {:.0f} fps", fps_);
    if (title != currentTitle_) {
        currentTitle_ = title;
        viewer.window.setTitle(title.data());
    }
}

void WindowTitle::resetFpsCounter(double now) {
    intervalStartTime_ = now;
    frameCount_ = 0;
}

} // namespace emberwave
