#pragma once

#include <glad/gl.h>

#include <array>
#include <vector>

// Groups of GL state. Each constructor saves its group and resets what could change a pass's result, and each
// destructor restores it.
namespace emberwave::gl {

struct NonCopyable {
    NonCopyable() = default;
    NonCopyable(const NonCopyable&) = delete;
    NonCopyable& operator=(const NonCopyable&) = delete;
};

/// One indexed binding point, and the generic binding that glBindBufferBase also sets.
class SavedBufferBinding : NonCopyable {
public:
    SavedBufferBinding(GLenum target, GLuint index);
    ~SavedBufferBinding();

private:
    GLenum target_;
    GLuint index_;
    GLint genericBuffer_ = 0, buffer_ = 0;
    GLint64 offset_ = 0, size_ = 0;
};

class SavedProgram : NonCopyable {
public:
    SavedProgram();
    ~SavedProgram();

private:
    GLint program_;
    GLuint pipeline_ = 0;                            ///< Keeps a program alive that is flagged for deletion.
    std::array<std::vector<GLuint>, 6> subroutines_; ///< For each stage. glUseProgram resets them.
    SavedBufferBinding uniformBuffer_{GL_UNIFORM_BUFFER, 0};
};

class SavedRasterState : NonCopyable {
public:
    SavedRasterState();
    ~SavedRasterState();

private:
    GLint vertexArray_, drawFramebuffer_, readFramebuffer_;
    GLboolean blendEnabled_, scissorEnabled_;
    std::array<GLboolean, 22> capabilities_{};
    std::array<GLint, 6> blend_{};
    std::array<GLfloat, 4> viewport_{};
    std::array<GLint, 4> scissor_{};
    std::array<GLboolean, 4> colorMask_{};
    std::array<GLint, 2> polygonMode_{};
};

class SavedPixelTransfer : NonCopyable {
public:
    SavedPixelTransfer();
    ~SavedPixelTransfer();

private:
    GLint packBuffer_, unpackBuffer_;
    std::array<GLint, 14> pixelStore_{};
};

class SavedActiveTexture : NonCopyable {
public:
    SavedActiveTexture();
    ~SavedActiveTexture();

private:
    GLint unit_;
};

/// Changes the active texture unit, so a SavedActiveTexture must outlive it.
class SavedTextureUnit : NonCopyable {
public:
    explicit SavedTextureUnit(GLuint unit);
    ~SavedTextureUnit();

private:
    GLuint unit_;
    GLint texture_ = 0, volumeTexture_ = 0, sampler_ = 0;
};

class SavedImageUnit : NonCopyable {
public:
    explicit SavedImageUnit(GLuint unit);
    ~SavedImageUnit();

private:
    GLuint unit_;
    GLint texture_, level_, layered_, layer_, access_, format_;
};

} // namespace emberwave::gl
