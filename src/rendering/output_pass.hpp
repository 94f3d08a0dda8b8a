#pragma once

#include "gl/render_device.hpp"
#include "settings/pixel_format.hpp"

namespace emberwave {

/// Converts a finished frame to what a file or an encoder takes, before it is read back. See output/output.glsl.
class OutputPass {
public:
    /// With `staysPremultiplied`, the colours are not divided by alpha.
    OutputPass(gl::RenderDevice& device, glm::ivec2 frameSize, PixelFormat format, bool hasAlpha,
               bool staysPremultiplied = false);

    /// `frameTexture` is premultiplied, with its bottom row first. Returns the planes, in the order of the format.
    std::span<const gl::Texture> convert(GLuint frameTexture);

private:
    gl::RenderDevice& device_;
    PixelFormat format_;
    bool dividesByAlpha_;
    std::vector<gl::Texture> planes_;
};

/// A frame's texture as a file holds it. Waits for the GPU.
Picture readPicture(gl::RenderDevice& device, GLuint frameTexture, glm::ivec2 frameSize);

} // namespace emberwave
