#pragma once

#include "platform/desktop.hpp"
#include "platform/events.hpp"
#include "platform/monitors.hpp"
#include "platform/wayland/presenter.hpp"
#include "platform/wayland/wallpaper.hpp"

#include <glad/gl.h>

namespace emberwave {

/// A GLFW window with a current OpenGL 4.3 context. GL errors are printed to standard error.
class AppWindow {
public:
    enum class Mode { windowed, fullScreen, wallpaper };

    /// Throws Error if there is no display or it lacks OpenGL 4.3.
    AppWindow(glm::ivec2 size, Mode mode, std::optional<int> monitor);

    static GLADapiproc getProcAddress(const char* name);
    /// Seconds since GLFW was initialised.
    static double getTime();

    [[nodiscard]] GLFWwindow* getHandle() const { return handle_.get(); }
    [[nodiscard]] EventQueue& getEventQueue() { return eventQueue_; }
    [[nodiscard]] glm::ivec2 getFramebufferSize() const;
    /// Pixels per UI point.
    [[nodiscard]] float getContentScale() const;
    /// True if minimised, on another workspace, or of zero size.
    [[nodiscard]] bool isHidden() const;
    [[nodiscard]] Mode getMode() const { return mode_; }
    [[nodiscard]] bool shouldClose() const;

    /// Uses the monitor that shows the window. Has no effect in wallpaper mode.
    void setFullScreen(bool enabled);
    /// In full screen, resets the idle timer and applies `hideCursor`. Otherwise has no effect.
    void updateFullScreen(bool hideCursor);
    /// True in full screen if the screen saver could not be inhibited.
    [[nodiscard]] bool isIdleInhibitionDenied() const { return idleInhibitor_ && !idleInhibitor_->isActive(); }
    void setTitle(const char* title);
    void copyToClipboard(const std::string& text);
    void swapBuffers();
    void requestClose();

private:
    struct GlfwLibrary {
        GlfwLibrary();
        GlfwLibrary(const GlfwLibrary&) = delete;
        GlfwLibrary& operator=(const GlfwLibrary&) = delete;
        ~GlfwLibrary();
    };

    void showAsWallpaper(GLFWmonitor* monitor);
    void setCursorHidden(bool hidden);
    void setSwapInterval();
    void setWindowedRect(const ScreenRect& rect);
    void enterFullScreen(GLFWmonitor* monitor);

    GlfwLibrary glfw_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> handle_;
    EventQueue eventQueue_;
    std::optional<wayland::Presenter> waylandPresenter_; ///< Present on Wayland.
    std::optional<wayland::Wallpaper> waylandWallpaper_;
    bool canShowCursor_ = true;
    Mode mode_ = Mode::windowed;
    ScreenRect windowedRect_; ///< Restored on leaving full screen.
    std::optional<IdleInhibitor> idleInhibitor_;
};

} // namespace emberwave
