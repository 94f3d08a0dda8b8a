#pragma once

#include <glad/gl.h>

#include <string>
#include <vector>

namespace emberwave::test {

/// Intercepts GL calls to detect what llvmpipe tolerates and a GPU does not: it fills each new texture with garbage,
/// and tracks the barriers that the specification requires.
struct GlInterceptor {
    static GLADapiproc loader(const char* name);
    static GlInterceptor& getInstance();
    /// Resets the instance, and loads the current context's functions through it.
    static GlInterceptor& install();

    bool poisonsTextures = true;
    bool failsVolumeAllocations = false; ///< As if the GPU were out of memory.
    GLbitfield droppedBarriers = 0;

    std::vector<std::string> missingBarriers;
    std::size_t textureBytes = 0; ///< Currently allocated.
    int allocationCount = 0;      ///< Of textures and buffers, in total.
    int waitCount = 0;            ///< Read-backs and glFinish, in total.
    std::vector<std::pair<GLenum, std::string>> shaders;
};

} // namespace emberwave::test
