#include "gl/texture.hpp"

#include "gl/driver.hpp"
#include "gl/state_guard.hpp"

#include <emberwave/error.hpp>

#include <format>

namespace emberwave::gl {
namespace {

GLint getLevelParameter(GLenum name, GLint level = 0, GLenum target = GL_TEXTURE_2D) {
    GLint value = 0;
    glGetTexLevelParameteriv(target, level, name, &value);
    return value;
}

} // namespace

void RenderTarget::bind() const {
    GlStateGuard::saveRasterState();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewportIndexedf(0, 0, 0, static_cast<float>(size.x), static_cast<float>(size.y));
}

void RenderTarget::clear(glm::vec4 color, glm::ivec2 corner, glm::ivec2 extent) const {
    bind();
    glEnablei(GL_SCISSOR_TEST, 0);
    glScissorIndexed(0, corner.x, corner.y, extent.x, extent.y);
    glClearBufferfv(GL_COLOR, 0, &color.x);
    glDisablei(GL_SCISSOR_TEST, 0);
}

void RenderTarget::copyFrom(GLuint sourceFramebuffer) const {
    bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, sourceFramebuffer);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Texture::Texture(std::string_view label, const Format& format, glm::ivec2 size, GLint filter)
    : Texture(label, format, size, 0, filter) {}

Texture Texture::createVolume(std::string_view label, const Format& format, glm::ivec3 size, GLint filter) {
    return {label, format, size, size.z, filter};
}

Texture::Texture(std::string_view label, const Format& format, glm::ivec2 size, int depth, GLint filter)
    : handle_(Handle<GL_TEXTURE>::generate(glGenTextures)), format_(format), size_(size), depth_(depth),
      filter_(filter) {
    bind(0);
    handle_.setLabel(label);
    const GLenum target = getTarget();
    if (depth > 0)
        glTexStorage3D(target, 1, format.internalFormat, size.x, size.y, depth);
    else
        glTexStorage2D(target, 1, format.internalFormat, size.x, size.y);
    // glGetError could return an earlier error of the host's, so it only clears this one.
    if (getLevelParameter(GL_TEXTURE_WIDTH, 0, target) != size.x) {
        glGetError();
        throw Error(std::format("cannot allocate the {}x{} {} texture: try a smaller size", size.x, size.y, label));
    }
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        glTexParameteri(target, axis, GL_CLAMP_TO_EDGE);
}

void Texture::bind(GLuint unit) const {
    bindTexture(unit, handle_, 0, getTarget());
}

bool Texture::allocate(std::string_view label, const Format& format, glm::ivec2 size, GLint filter) {
    if (size == size_ && format.internalFormat == format_.internalFormat && filter == filter_)
        return false;
    *this = Texture(label, format, size, filter);
    return true;
}

RenderTarget Texture::getRenderTarget() {
    issueBarriers(GL_FRAMEBUFFER_BARRIER_BIT);
    if (framebuffer_ == 0) {
        framebuffer_ = Handle<GL_FRAMEBUFFER>::generate(glGenFramebuffers);
        RenderTarget{framebuffer_, size_}.bind();
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, handle_, 0);
    }
    return {framebuffer_, size_};
}

void Texture::upload(const void* texels, glm::ivec2 extent) {
    issueBarriers(GL_TEXTURE_UPDATE_BARRIER_BIT);
    GlStateGuard::savePixelTransferState();
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    bind(0);
    if (depth_ > 0)
        glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, extent.x, extent.y, depth_, format_.channels, format_.type, texels);
    else
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, extent.x, extent.y, format_.channels, format_.type, texels);
}

void Texture::download(void* texels) const {
    issueBarriers(GL_TEXTURE_UPDATE_BARRIER_BIT);
    GlStateGuard::savePixelTransferState();
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    bind(0);
    glGetTexImage(getTarget(), 0, format_.channels, format_.type, texels);
}

void Texture::copyFrom(const Texture& source) {
    // The specification names no barrier bit for this copy.
    source.issueBarriers(GL_ALL_BARRIER_BITS);
    issueBarriers(GL_ALL_BARRIER_BITS);
    glCopyImageSubData(source.handle_, GL_TEXTURE_2D, 0, 0, 0, 0, handle_, GL_TEXTURE_2D, 0, 0, 0, 0, size_.x, size_.y,
                       1);
}

void Texture::fill(GLuint value) {
    getRenderTarget().bind();
    const glm::uvec4 texel(value);
    glClearBufferuiv(GL_COLOR, 0, &texel.x);
}

void bindTexture(GLuint unit, GLuint texture, GLuint sampler, GLenum target) {
    GlStateGuard::saveTextureUnit(unit);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    glBindSampler(unit, sampler);
}

ExternalTexture ExternalTexture::query(GLuint texture) {
    const auto require = [&](bool condition, std::string_view reason) {
        if (!condition)
            throw UsageError(std::format("bad texture {}: {}", texture, reason));
    };
    require(glIsTexture(texture) == GL_TRUE, "it is not a 2-D texture");
    bindTexture(0, texture);
    // OpenGL 4.3 cannot query a texture's target, but binding it to another target fails.
    if (static_cast<GLuint>(getInteger(GL_TEXTURE_BINDING_2D)) != texture) {
        glGetError();
        require(false, "it is not a 2-D texture");
    }
    GLint baseLevel = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, &baseLevel);
    const glm::ivec2 size(getLevelParameter(GL_TEXTURE_WIDTH, baseLevel),
                          getLevelParameter(GL_TEXTURE_HEIGHT, baseLevel));
    if (size.x == 0)
        return {texture};
    const GLint type = getLevelParameter(GL_TEXTURE_RED_TYPE, baseLevel);
    require(type != GL_INT && type != GL_UNSIGNED_INT && getLevelParameter(GL_TEXTURE_DEPTH_SIZE, baseLevel) == 0,
            "expected normalised or floating-point colour, not integers or depth");

    GLint encoding = GL_LINEAR;
    glGetInternalformativ(GL_TEXTURE_2D, getLevelParameter(GL_TEXTURE_INTERNAL_FORMAT, baseLevel), GL_COLOR_ENCODING, 1,
                          &encoding);
    return {texture, size, encoding == GL_SRGB};
}

} // namespace emberwave::gl
