#pragma once

#include <glad/gl.h>

#include <string_view>
#include <utility>

namespace emberwave::gl {

/// Owns one GL object. `Kind` is its namespace for glObjectLabel: GL_TEXTURE, GL_BUFFER and so on.
template <GLenum Kind>
class Handle {
public:
    Handle() = default;
    explicit Handle(GLuint name) : name_(name) {}
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0)
            destroy();
    }

    static Handle generate(PFNGLGENTEXTURESPROC glGenFunction) {
        GLuint name = 0;
        glGenFunction(1, &name);
        return Handle(name);
    }

    /// Names the object in debuggers and driver messages. It must have been bound once.
    void setLabel(std::string_view label) const {
        glObjectLabel(Kind, name_, static_cast<GLsizei>(label.size()), label.data());
    }

    operator GLuint() const { return name_; }

private:
    void destroy() const {
        if constexpr (Kind == GL_TEXTURE)
            glDeleteTextures(1, &name_);
        else if constexpr (Kind == GL_BUFFER)
            glDeleteBuffers(1, &name_);
        else if constexpr (Kind == GL_FRAMEBUFFER)
            glDeleteFramebuffers(1, &name_);
        else if constexpr (Kind == GL_VERTEX_ARRAY)
            glDeleteVertexArrays(1, &name_);
        else if constexpr (Kind == GL_QUERY)
            glDeleteQueries(1, &name_);
        else if constexpr (Kind == GL_SAMPLER)
            glDeleteSamplers(1, &name_);
        else if constexpr (Kind == GL_SHADER)
            glDeleteShader(name_);
        else {
            static_assert(Kind == GL_PROGRAM);
            glDeleteProgram(name_);
        }
    }

    GLuint name_ = 0;
};

} // namespace emberwave::gl
