#pragma once

#include "rendering/output_pass.hpp"

namespace emberwave {

/// Copies between textures and a host's RGBA buffers, whose top row is first. It preserves the GL state.
class PixelTransfer {
public:
    /// Both return a texture that is valid until their next call.
    GLuint uploadFuel(const std::uint8_t* pixels, glm::ivec2 size);
    GLuint uploadScene(const std::uint8_t* pixels, glm::ivec2 size);
    void downloadFrame(GLuint frameTexture, glm::ivec2 size, bool dividesByAlpha, std::uint8_t* pixels);

private:
    void stagePixels(const std::uint8_t* pixels, glm::ivec2 size);
    GLuint uploadStagedPixels(gl::Texture& texture) const;

    Picture staging_; ///< Bottom row first.
    gl::Texture fuel_;
    gl::Texture scene_;
    std::optional<gl::RenderDevice> device_;
    std::optional<OutputPass> outputPass_;
    std::pair<glm::ivec2, bool> outputKey_{};
};

} // namespace emberwave
