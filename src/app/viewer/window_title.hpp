#pragma once

#include "app/viewer/viewer_state.hpp"

#include <array>

namespace emberwave {

/// Shows the preset name, framebuffer size and frame rate in the window title.
class WindowTitle {
public:
    /// Call after each frame.
    void update(const ViewerState& viewer, double now);
    /// Excludes idle time from the frame rate.
    void resetFpsCounter(double now);

private:
    std::array<char, 400> currentTitle_{};
    double intervalStartTime_ = 0;
    int frameCount_ = 0;
    double fps_ = 0;
};

} // namespace emberwave
