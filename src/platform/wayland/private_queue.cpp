#include "platform/wayland/private_queue.hpp"

#include "platform/glfw.hpp"

#include <poll.h>

namespace emberwave::wayland {

void PrivateQueue::addProxy(void* proxy) const {
    wl_proxy_set_queue(static_cast<wl_proxy*>(proxy), queue_.get());
}

void PrivateQueue::dispatchPending() const {
    wl_display_dispatch_queue_pending(display_, queue_.get());
}

// libwayland 1.21 has no dispatch function with a timeout.
void PrivateQueue::dispatchUntil(const std::function<bool()>& condition, double timeoutSeconds) const {
    const double deadline = glfwGetTime() + timeoutSeconds;
    while (wl_display_dispatch_queue_pending(display_, queue_.get()) >= 0 && !condition()) {
        if (wl_display_prepare_read_queue(display_, queue_.get()) != 0)
            continue;
        wl_display_flush(display_);
        pollfd socket{.fd = wl_display_get_fd(display_), .events = POLLIN, .revents = 0};
        const int milliseconds = static_cast<int>(1000 * (deadline - glfwGetTime()));
        if (milliseconds < 0 || poll(&socket, 1, milliseconds) <= 0)
            return wl_display_cancel_read(display_);
        wl_display_read_events(display_);
    }
}

} // namespace emberwave::wayland
