#pragma once

#include "gl/saved_state.hpp"

#include <optional>

namespace emberwave::gl {

/// Preserves the host program's GL state for its lifetime.
///
/// Code that is about to change a group of state calls the matching static function. The first such call saves the
/// group and resets it to the defaults, so a library call pays only for what it uses. With no guard alive, the
/// functions do nothing.
class GlStateGuard : NonCopyable {
public:
    GlStateGuard();
    ~GlStateGuard();

    /// The current program, its subroutine selection, and uniform buffer binding 0.
    static void saveProgramState();
    static void saveRasterState();
    static void savePixelTransferState();
    static void saveTextureUnit(GLuint unit);
    static void saveImageUnit(GLuint unit);
    static void saveStorageBuffer(GLuint index);

private:
    static thread_local GlStateGuard* current;

    GlStateGuard* previous_;
    std::optional<SavedProgram> program_;
    std::optional<SavedRasterState> raster_;
    std::optional<SavedPixelTransfer> pixelTransfer_;
    std::optional<SavedActiveTexture> activeTexture_;
    std::array<std::optional<SavedTextureUnit>, 16> textureUnits_;
    std::array<std::optional<SavedImageUnit>, 8> imageUnits_;
    std::array<std::optional<SavedBufferBinding>, 8> storageBuffers_;
};

/// Restricts drawing to the first draw buffer of a host's framebuffer, for its lifetime.
class DrawBufferGuard : NonCopyable {
public:
    /// Throws UsageError unless `framebuffer` is 0 or a complete framebuffer object.
    explicit DrawBufferGuard(GLuint framebuffer);
    ~DrawBufferGuard();

private:
    GLuint framebuffer_;
    std::array<GLenum, 8> drawBuffers_{};
    GLsizei drawBufferCount_ = 0;
};

} // namespace emberwave::gl
