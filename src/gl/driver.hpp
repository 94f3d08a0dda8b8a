#pragma once

#include <glad/gl.h>

#include <string>

namespace emberwave::gl {

/// Loads the current context's functions. Throws Error, saying what was found, if it is older than OpenGL 4.3.
void loadFunctions(GLADloadfunc loader);

/// One integer of the current context's state.
GLint getInteger(GLenum name);
GLint getInteger(GLenum name, GLuint index);

/// The current context's GL_RENDERER and GL_VERSION.
std::string getRenderer();
std::string getVersion();

/// Whether the current context runs on the CPU.
bool isSoftwareRenderer();

} // namespace emberwave::gl
