#include "gl/driver.hpp"

#include <emberwave/error.hpp>

#include <algorithm>
#include <format>

namespace emberwave::gl {

void loadFunctions(GLADloadfunc loader) {
    if (loader == nullptr || gladLoadGL(loader) == 0)
        throw Error("no OpenGL context is current");
    if (GLAD_GL_VERSION_4_3 == 0)
        throw Error(
            std::format("OpenGL 4.3 is needed for compute shaders, but {} has {}", getRenderer(), getVersion()));
}

GLint getInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

GLint getInteger(GLenum name, GLuint index) {
    GLint value = 0;
    glGetIntegeri_v(name, index, &value);
    return value;
}

std::string getRenderer() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

std::string getVersion() {
    return reinterpret_cast<const char*>(glGetString(GL_VERSION));
}

bool isSoftwareRenderer() {
    const std::string name = getRenderer();
    const auto substrings = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    return std::ranges::any_of(substrings, [&](const char* substring) { return name.contains(substring); });
}

} // namespace emberwave::gl
