#pragma once

#include "gl/handle.hpp"

#include <glm/vec2.hpp>

namespace emberwave {

/// The pattern that shows through transparent pixels.
class Checkerboard {
public:
    /// Fills the window's framebuffer, of `size` pixels.
    void draw(glm::ivec2 size, float scale);

private:
    gl::Handle<GL_TEXTURE> texture_ = gl::Handle<GL_TEXTURE>::generate(glGenTextures); ///< One texel a square.
    gl::Handle<GL_FRAMEBUFFER> framebuffer_ = gl::Handle<GL_FRAMEBUFFER>::generate(glGenFramebuffers);
    glm::ivec2 squareCount_{0};
};

} // namespace emberwave
