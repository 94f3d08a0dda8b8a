#pragma once

#include <memory>

struct GLFWwindow;

// Desktop integration that GLFW does not provide.
namespace emberwave {

/// Places a hidden `window` below all others, on every workspace. Throws Error under XWayland.
void configureAsWallpaper(GLFWwindow* window);

/// Inhibits screen blanking for its lifetime.
class IdleInhibitor {
public:
    IdleInhibitor();
    /// Call at least every few seconds.
    void resetIdleTimer(double now);
    /// False if the desktop may still blank the screen.
    [[nodiscard]] bool isActive() const;

private:
    std::shared_ptr<void> dbusConnection_;
    double lastResetTime_ = 0;
};

} // namespace emberwave
