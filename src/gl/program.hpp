#pragma once

#include "gl/handle.hpp"
#include "gl/shader_source.hpp"

#include <glm/vec2.hpp>

#include <span>
#include <vector>

namespace emberwave::gl {

/// A compute shader, or a fragment shader with its vertex shader.
struct Shader {
    std::string_view file;
    Defines defines{};
    std::string_view vertexFile = "common/fullscreen.vert";
};

/// A linked program, and the buffer for its one uniform block.
class Program {
public:
    /// Throws Error, naming the file and line.
    Program(const ShaderSources& sources, const std::vector<std::string>& files, std::string_view directives);

    void bind(std::span<const std::byte> uniforms) const;
    [[nodiscard]] glm::ivec2 getGroupSize() const { return groupSize_; }

private:
    Handle<GL_PROGRAM> handle_;
    Handle<GL_BUFFER> uniformBuffer_;
    GLint uniformBytes_ = 0;
    glm::ivec2 groupSize_{1};
};

/// Compiles each variant once, at its first use.
class ProgramCache {
public:
    explicit ProgramCache(ShaderSources sources) : sources_(std::move(sources)) {}

    const Program& getProgram(const Shader& shader);
    /// Recompiles every cached variant whose text changes. If one fails, it throws Error and changes nothing.
    void replaceSources(ShaderSources sources);
    [[nodiscard]] const ShaderSources& getSources() const { return sources_; }

private:
    struct Variant {
        std::vector<std::string> files;
        std::string directives;
        Program program;
    };

    ShaderSources sources_;
    std::map<std::string, Variant> variants_;
    std::string key_; ///< Reused, so that a lookup does not allocate.
};

} // namespace emberwave::gl
