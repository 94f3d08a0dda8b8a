#include "gl/state_guard.hpp"

#include "gl/driver.hpp"

#include <emberwave/error.hpp>

#include <format>
#include <utility>

namespace emberwave::gl {
namespace {

template <typename Group>
void saveOnce(std::optional<Group>& group, auto... arguments) {
    if (!group)
        group.emplace(arguments...);
}

} // namespace

thread_local GlStateGuard* GlStateGuard::current = nullptr;

GlStateGuard::GlStateGuard() : previous_(std::exchange(current, this)) {}

GlStateGuard::~GlStateGuard() {
    current = previous_;
}

void GlStateGuard::saveProgramState() {
    if (current != nullptr)
        saveOnce(current->program_);
}

void GlStateGuard::saveRasterState() {
    if (current != nullptr)
        saveOnce(current->raster_);
}

void GlStateGuard::savePixelTransferState() {
    if (current != nullptr)
        saveOnce(current->pixelTransfer_);
}

void GlStateGuard::saveTextureUnit(GLuint unit) {
    if (current != nullptr) {
        saveOnce(current->activeTexture_);
        saveOnce(current->textureUnits_.at(unit), unit);
    }
}

void GlStateGuard::saveImageUnit(GLuint unit) {
    if (current != nullptr)
        saveOnce(current->imageUnits_.at(unit), unit);
}

void GlStateGuard::saveStorageBuffer(GLuint index) {
    if (current == nullptr)
        return;
    // All indices share one generic binding. The lowest is restored last, so it must be saved first.
    for (GLuint lower = 0; lower <= index; ++lower)
        saveOnce(current->storageBuffers_.at(lower), GLenum{GL_SHADER_STORAGE_BUFFER}, lower);
}

DrawBufferGuard::DrawBufferGuard(GLuint framebuffer) : framebuffer_(framebuffer) {
    if (framebuffer == 0)
        return;
    if (glIsFramebuffer(framebuffer) == GL_FALSE)
        throw UsageError(std::format("bad framebuffer {}: expected 0 or a framebuffer object", framebuffer));
    GlStateGuard::saveRasterState();
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    if (const GLenum status = glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER); status != GL_FRAMEBUFFER_COMPLETE)
        throw UsageError(std::format("bad framebuffer {}: it is incomplete, with status {:#x}", framebuffer, status));
    for (GLsizei index = 0; index < std::ssize(drawBuffers_); ++index) {
        drawBuffers_[index] = getInteger(GL_DRAW_BUFFER0 + index);
        drawBufferCount_ = drawBuffers_[index] == GL_NONE ? drawBufferCount_ : index + 1;
    }
    if (drawBufferCount_ > 1)
        glDrawBuffers(1, drawBuffers_.data());
}

DrawBufferGuard::~DrawBufferGuard() {
    if (drawBufferCount_ > 1) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
        glDrawBuffers(drawBufferCount_, drawBuffers_.data());
    }
}

} // namespace emberwave::gl
