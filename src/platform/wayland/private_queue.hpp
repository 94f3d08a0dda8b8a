#pragma once

#include "platform/wayland/native.hpp"

#include <functional>

namespace emberwave::wayland {

/// Receives the events of our own objects, so that waiting for them runs none of GLFW's callbacks.
class PrivateQueue {
public:
    /// Call before sending the commit that causes the events of `proxy`.
    void addProxy(void* proxy) const;
    void dispatchPending() const;
    /// Returns early on timeout, or if the connection is lost.
    void dispatchUntil(const std::function<bool()>& condition, double timeoutSeconds) const;

private:
    wl_display* display_ = getDisplay();
    Proxy<wl_event_queue> queue_{wl_display_create_queue(display_), wl_event_queue_destroy};
};

} // namespace emberwave::wayland
