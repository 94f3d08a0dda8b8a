#pragma once

#include "gl/handle.hpp"
#include "gl/resource.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace emberwave::gl {

struct Format {
    GLenum internalFormat;
    GLenum channels;
    GLenum type;
    int texelBytes;
    std::string_view qualifier; ///< The GLSL layout qualifier.
};

constexpr Format r8{GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1, "r8"};
constexpr Format r16{GL_R16, GL_RED, GL_UNSIGNED_SHORT, 2, "r16"};
constexpr Format rgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4, "rgba8"};
constexpr Format rgba16{GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, 8, "rgba16"};
constexpr Format rgba16f{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8, "rgba16f"};
constexpr Format rgba32f{GL_RGBA32F, GL_RGBA, GL_FLOAT, 16, "rgba32f"};
constexpr Format r32f{GL_R32F, GL_RED, GL_FLOAT, 4, "r32f"};
constexpr Format r8ui{GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, 1, "r8ui"};
constexpr Format r16ui{GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, 2, "r16ui"};
constexpr Format r32ui{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4, "r32ui"};
constexpr Format rg8ui{GL_RG8UI, GL_RG_INTEGER, GL_UNSIGNED_BYTE, 2, "rg8ui"};
constexpr Format rgba16ui{GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, 8, "rgba16ui"};
constexpr Format rgba32ui{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16, "rgba32ui"};
constexpr Format rgba32i{GL_RGBA32I, GL_RGBA_INTEGER, GL_INT, 16, "rgba32i"};

/// The lower left `size` pixels of a framebuffer.
struct RenderTarget {
    GLuint framebuffer;
    glm::ivec2 size;

    /// Also sets the viewport.
    void bind() const;
    void clear(glm::vec4 color) const { clear(color, {0, 0}, size); }
    void clear(glm::vec4 color, glm::ivec2 corner, glm::ivec2 extent) const;
    void copyFrom(GLuint sourceFramebuffer) const;
};

/// A 2-D or 3-D texture with immutable storage. Its content starts undefined.
class Texture : public Resource {
public:
    Texture() = default;
    /// Throws Error if the GPU is out of memory.
    Texture(std::string_view label, const Format& format, glm::ivec2 size, GLint filter = GL_NEAREST);
    /// A 3-D texture.
    static Texture createVolume(std::string_view label, const Format& format, glm::ivec3 size,
                                GLint filter = GL_NEAREST);

    /// Reallocates the texture, and returns true, unless it already has these properties.
    bool allocate(std::string_view label, const Format& format, glm::ivec2 size, GLint filter = GL_NEAREST);

    [[nodiscard]] RenderTarget getRenderTarget();
    void upload(const void* texels) { upload(texels, size_); }
    /// Writes the lower left `extent` texels.
    void upload(const void* texels, glm::ivec2 extent);
    /// `texels` is an offset if a pixel pack buffer is bound.
    void download(void* texels) const;
    /// `source` must have the same size and format.
    void copyFrom(const Texture& source);
    /// For an unsigned integer format.
    void fill(GLuint value);

    void bind(GLuint unit) const;

    [[nodiscard]] GLenum getTarget() const { return depth_ > 0 ? GL_TEXTURE_3D : GL_TEXTURE_2D; }
    [[nodiscard]] GLuint getName() const { return handle_; }
    [[nodiscard]] glm::ivec2 getSize() const { return size_; }
    [[nodiscard]] const Format& getFormat() const { return format_; }
    [[nodiscard]] std::size_t getByteCount() const {
        return std::size_t{1} * format_.texelBytes * size_.x * size_.y * std::max(depth_, 1);
    }

private:
    Texture(std::string_view label, const Format& format, glm::ivec2 size, int depth, GLint filter);

    Handle<GL_TEXTURE> handle_;
    Handle<GL_FRAMEBUFFER> framebuffer_;
    Format format_{};
    glm::ivec2 size_{0};
    int depth_ = 0; ///< 0 in a 2-D texture.
    GLint filter_ = 0;
};

void bindTexture(GLuint unit, GLuint texture, GLuint sampler = 0, GLenum target = GL_TEXTURE_2D);

/// A colour texture that belongs to the caller, who is responsible for its barriers.
struct ExternalTexture {
    /// Throws UsageError unless `texture` is a GL_TEXTURE_2D with normalised or floating-point colour.
    static ExternalTexture query(GLuint texture);

    GLuint name = 0;
    glm::ivec2 size{0};  ///< 0 if it has no image yet.
    bool isSrgb = false; ///< Sampling decodes it to linear values.
};

} // namespace emberwave::gl
