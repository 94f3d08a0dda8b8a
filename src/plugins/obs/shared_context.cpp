#include "shared_context.hpp"

#include "opengl.hpp"

#include <format>
#include <stdexcept>

namespace emberwave::obs {
namespace {

/// Makes a context current, whose commands then wait on the GPU for those of the previous one.
void switchContext(EGLDisplay display, EGLSurface drawSurface, EGLSurface readSurface, EGLContext context) {
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    const bool isCurrent = eglMakeCurrent(display, drawSurface, readSurface, context) == EGL_TRUE;
    glWaitSync(fence, 0, GL_TIMEOUT_IGNORED);
    glDeleteSync(fence);
    if (!isCurrent)
        throw std::runtime_error(std::format("eglMakeCurrent failed with error {:#x}", eglGetError()));
}

} // namespace

SharedContext::SharedContext() {
    EGLContext hostContext = eglGetCurrentContext();
    EGLint configAttributes[] = {EGL_CONFIG_ID, 0, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint configCount = 0;
    if (eglQueryContext(display_, hostContext, EGL_CONFIG_ID, &configAttributes[1]) == EGL_FALSE)
        throw std::runtime_error("OBS has no current EGL context");
    eglChooseConfig(display_, configAttributes, &config, 1, &configCount);

    // clang-format off
    constexpr EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_NONE};
    // clang-format on
    eglBindAPI(EGL_OPENGL_API); // It is per thread, and OBS sets it only on its main thread.
    context_ = eglCreateContext(display_, config, hostContext, attributes);
    if (context_ == EGL_NO_CONTEXT)
        throw std::runtime_error(
            std::format("OpenGL 4.3 is needed for compute shaders, but {} has {} (EGL error {:#x})",
                        reinterpret_cast<const char*>(glGetString(GL_RENDERER)),
                        reinterpret_cast<const char*>(glGetString(GL_VERSION)), eglGetError()));
}

SharedContext::~SharedContext() {
    eglDestroyContext(display_, context_);
}

void SharedContext::runTask(const std::function<void()>& task) const {
    const auto restoreHostContext = std::bind_front(switchContext, display_, eglGetCurrentSurface(EGL_DRAW),
                                                    eglGetCurrentSurface(EGL_READ), eglGetCurrentContext());
    switchContext(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
    try {
        task();
    } catch (...) {
        restoreHostContext();
        throw;
    }
    restoreHostContext();
}

} // namespace emberwave::obs
