#include "platform/wayland/presenter.hpp"

#include <EGL/egl.h>

namespace emberwave::wayland {

void Presenter::swapBuffers() {
    constexpr double timeoutSeconds = 0.25;
    queue_.dispatchUntil([this] { return !frameCallback_; }, timeoutSeconds);
    timedOut_ = frameCallback_ != nullptr;
    if (!timedOut_)
        requestFrameCallback();
    // glfwSwapBuffers ignores a window that GLFW has not shown, such as the wallpaper.
    eglSwapBuffers(eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW));
}

bool Presenter::isSuspended() const {
    queue_.dispatchPending();
    return timedOut_ && frameCallback_;
}

void Presenter::requestFrameCallback() {
    static constexpr wl_callback_listener listener{
        .done = [](void* self, wl_callback*, uint32_t) { static_cast<Presenter*>(self)->frameCallback_.reset(); }};
    frameCallback_.reset(wl_surface_frame(surface_));
    queue_.addProxy(frameCallback_.get());
    wl_callback_add_listener(frameCallback_.get(), &listener, this);
}

} // namespace emberwave::wayland
