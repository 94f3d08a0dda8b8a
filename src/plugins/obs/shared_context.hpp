#pragma once

#include <EGL/egl.h>

#include <functional>

namespace emberwave::obs {

/// An OpenGL 4.3 context that shares textures with OBS's. OBS asks for 3.3, and some drivers give exactly that.
class SharedContext {
public:
    /// OBS's context must be current. Throws if the driver has no OpenGL 4.3.
    SharedContext();
    SharedContext(const SharedContext&) = delete;
    SharedContext& operator=(const SharedContext&) = delete;
    ~SharedContext();

    /// Runs `task` in this context, and returns to OBS's. The GPU runs the commands of both in that order.
    void runTask(const std::function<void()>& task) const;

private:
    EGLDisplay display_ = eglGetCurrentDisplay();
    EGLContext context_ = EGL_NO_CONTEXT;
};

} // namespace emberwave::obs
