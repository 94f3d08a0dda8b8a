#pragma once

#include "platform/wayland/private_queue.hpp"

namespace emberwave::wayland {

/// Presents the frames of a window at the compositor's rate. It replaces the swap interval, with which EGL blocks for
/// as long as the window is hidden.
class Presenter {
public:
    explicit Presenter(GLFWwindow* window) : surface_(getSurface(window)) {}
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;

    /// First waits, with a timeout, until the compositor has used the previous frame.
    void swapBuffers();
    /// True from such a timeout until the compositor asks for a frame.
    [[nodiscard]] bool isSuspended() const;

private:
    void requestFrameCallback();

    wl_surface* surface_;
    PrivateQueue queue_;
    Proxy<wl_callback> frameCallback_{nullptr, wl_callback_destroy};
    bool timedOut_ = false;
};

} // namespace emberwave::wayland
