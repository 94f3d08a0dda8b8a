#include "platform/window.hpp"

#include "gl/driver.hpp"
#include "platform/glfw.hpp"
#include "platform/process.hpp"
#include "platform/wayland/current_monitor.hpp"

#include <emberwave/error.hpp>

#include <glm/common.hpp>

#include <format>

namespace emberwave {
namespace {

std::string getGlfwErrorMessage() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "unknown GLFW error";
}

GLFWwindow* createHiddenWindow(glm::ivec2 size, bool wallpaper) {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_DECORATED, wallpaper ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_FOCUS_ON_SHOW, wallpaper ? GLFW_FALSE : GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    for (const int unusedBuffer : {GLFW_ALPHA_BITS, GLFW_DEPTH_BITS, GLFW_STENCIL_BITS})
        glfwWindowHint(unusedBuffer, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "emberwave");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "emberwave");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "emberwave");
#endif
    // An older context is created only so that the error message can report the driver's version.
    for (const auto& [major, minor] : {std::pair(4, 3), std::pair(3, 2), std::pair(1, 0)}) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
        glfwWindowHint(GLFW_OPENGL_PROFILE, major > 1 ? GLFW_OPENGL_CORE_PROFILE : GLFW_OPENGL_ANY_PROFILE);
        if (GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Emberwave", nullptr, nullptr))
            return window;
    }
    throw Error(
        std::format("OpenGL 4.3 is needed, but this display has no OpenGL ({}); 'emberwave render' needs no display",
                    getGlfwErrorMessage()));
}

void GLAD_API_PTR reportGlError(GLenum source, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message,
                                const void*) {
    // Shader compiler errors are reported by the code that compiles the shader.
    if (source != GL_DEBUG_SOURCE_SHADER_COMPILER &&
        (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR))
        std::fputs(std::format("emberwave: OpenGL error: {}\n", message).c_str(), stderr);
}

} // namespace

AppWindow::GlfwLibrary::GlfwLibrary() {
    if (glfwInit() == GLFW_FALSE)
        throw Error(std::format("cannot open a window ({}); 'emberwave render -o fire.png' needs no display",
                                getGlfwErrorMessage()));
}

AppWindow::GlfwLibrary::~GlfwLibrary() {
    glfwTerminate();
}

AppWindow::AppWindow(glm::ivec2 size, Mode mode, std::optional<int> monitor)
    : handle_(createHiddenWindow(size, mode == Mode::wallpaper), glfwDestroyWindow), eventQueue_(getHandle()) {
    glfwMakeContextCurrent(getHandle());
    gl::loadFunctions(getProcAddress);
    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageCallback(reportGlError, nullptr);
    if (wayland::getDisplay() != nullptr) {
        waylandPresenter_.emplace(getHandle());
        // GLFW 3.3 loads no cursor theme if it starts without a pointer device, and crashes when one is connected.
        canShowCursor_ = wayland::hasPointer();
        setCursorHidden(false);
    }
    setSwapInterval();
    installStopSignalHandlers();

    if (mode == Mode::wallpaper) {
        showAsWallpaper(getMonitor(monitor));
        return;
    }
    if (monitor || mode == Mode::fullScreen) {
        const ScreenRect monitorRect = getMonitorRect(getMonitor(monitor));
        windowedRect_ = {glm::max(monitorRect.getCenter() - size / 2, monitorRect.position), size};
        setWindowedRect(windowedRect_);
    }
    glfwShowWindow(getHandle());
    // A frame before the compositor's first configure event is a protocol error.
    while (waylandPresenter_ && glfwGetWindowAttrib(getHandle(), GLFW_VISIBLE) == GLFW_FALSE && !shouldClose())
        EventQueue::waitForEvents(0.01);
    if (mode == Mode::fullScreen)
        enterFullScreen(getMonitor(monitor));
}

GLADapiproc AppWindow::getProcAddress(const char* name) {
    return glfwGetProcAddress(name);
}

double AppWindow::getTime() {
    return glfwGetTime();
}

glm::ivec2 AppWindow::getFramebufferSize() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(getHandle(), &size.x, &size.y);
    return size;
}

float AppWindow::getContentScale() const {
    float scale = 1;
    glfwGetWindowContentScale(getHandle(), nullptr, &scale);
    return scale;
}

bool AppWindow::isHidden() const {
    if (waylandPresenter_)
        return waylandPresenter_->isSuspended();
    const glm::ivec2 size = getFramebufferSize();
    return size.x <= 0 || size.y <= 0 || glfwGetWindowAttrib(getHandle(), GLFW_ICONIFIED) == GLFW_TRUE ||
           glfwGetWindowAttrib(getHandle(), GLFW_VISIBLE) == GLFW_FALSE;
}

bool AppWindow::shouldClose() const {
    return glfwWindowShouldClose(getHandle()) == GLFW_TRUE || isStopRequested();
}

void AppWindow::setFullScreen(bool enabled) {
    if (enabled && mode_ == Mode::windowed) {
        glfwGetWindowPos(getHandle(), &windowedRect_.position.x, &windowedRect_.position.y);
        glfwGetWindowSize(getHandle(), &windowedRect_.size.x, &windowedRect_.size.y);
        enterFullScreen(waylandPresenter_ ? wayland::findCurrentMonitor(getHandle())
                                          : findMonitorAt(windowedRect_.getCenter()));
    } else if (!enabled && mode_ == Mode::fullScreen) {
        setWindowedRect(windowedRect_);
        setCursorHidden(false);
        idleInhibitor_.reset();
        mode_ = Mode::windowed;
    }
}

void AppWindow::updateFullScreen(bool hideCursor) {
    if (!idleInhibitor_)
        return;
    idleInhibitor_->resetIdleTimer(getTime());
    setCursorHidden(hideCursor);
}

void AppWindow::setTitle(const char* title) {
    glfwSetWindowTitle(getHandle(), title);
}

void AppWindow::copyToClipboard(const std::string& text) {
    glfwSetClipboardString(getHandle(), text.c_str());
}

void AppWindow::swapBuffers() {
    if (waylandPresenter_)
        waylandPresenter_->swapBuffers();
    else
        glfwSwapBuffers(getHandle());
}

void AppWindow::requestClose() {
    glfwSetWindowShouldClose(getHandle(), GLFW_TRUE);
}

void AppWindow::showAsWallpaper(GLFWmonitor* monitor) {
    if (waylandPresenter_) {
        waylandWallpaper_.emplace(getHandle(), monitor);
    } else {
        configureAsWallpaper(getHandle());
        setWindowedRect(getMonitorRect(monitor));
        glfwShowWindow(getHandle());
    }
    mode_ = Mode::wallpaper;
}

void AppWindow::setCursorHidden(bool hidden) {
    glfwSetInputMode(getHandle(), GLFW_CURSOR, hidden || !canShowCursor_ ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
}

void AppWindow::setSwapInterval() {
    glfwSwapInterval(waylandPresenter_ ? 0 : 1);
}

// Some drivers reset the swap interval in glfwSetWindowMonitor, so both functions set it again.

void AppWindow::setWindowedRect(const ScreenRect& rect) {
    glfwSetWindowMonitor(getHandle(), nullptr, rect.position.x, rect.position.y, rect.size.x, rect.size.y,
                         GLFW_DONT_CARE);
    setSwapInterval();
}

void AppWindow::enterFullScreen(GLFWmonitor* monitor) {
    // Request the current video mode, to avoid a mode switch.
    const glm::ivec2 size = getMonitorRect(monitor).size;
    glfwSetWindowMonitor(getHandle(), monitor, 0, 0, size.x, size.y, glfwGetVideoMode(monitor)->refreshRate);
    setSwapInterval();
    idleInhibitor_.emplace();
    mode_ = Mode::fullScreen;
}

} // namespace emberwave
