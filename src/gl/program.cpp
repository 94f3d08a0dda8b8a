#include "gl/program.hpp"

#include "gl/state_guard.hpp"

#include <emberwave/error.hpp>

#include <algorithm>
#include <format>

namespace emberwave::gl {
namespace {

std::string getInfoLog(GLuint object, PFNGLGETSHADERINFOLOGPROC glGetLog) {
    std::string log(4096, '\0');
    GLsizei length = 0;
    glGetLog(object, static_cast<GLsizei>(log.size()), &length, log.data());
    return log.substr(0, length);
}

GLenum getStage(std::string_view file) {
    return file.ends_with(".comp")   ? GL_COMPUTE_SHADER
           : file.ends_with(".vert") ? GL_VERTEX_SHADER
                                     : GL_FRAGMENT_SHADER;
}

} // namespace

Program::Program(const ShaderSources& sources, const std::vector<std::string>& files, std::string_view directives)
    : handle_(glCreateProgram()), uniformBuffer_(Handle<GL_BUFFER>::generate(glGenBuffers)) {
    GLint status = GL_FALSE;
    for (const std::string& file : files) {
        const Handle<GL_SHADER> shader(glCreateShader(getStage(file)));
        const std::string text = preprocessShader(sources, file, directives);
        const char* const characters = text.c_str();
        glShaderSource(shader, 1, &characters, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &status);
        if (status == GL_FALSE)
            throw Error(resolveLineNumbers(sources, getInfoLog(shader, glGetShaderInfoLog)));
        glAttachShader(handle_, shader);
    }
    glLinkProgram(handle_);
    glGetProgramiv(handle_, GL_LINK_STATUS, &status);
    if (status == GL_FALSE)
        throw Error(std::format("cannot link {}: {}", files.back(), getInfoLog(handle_, glGetProgramInfoLog)));
    handle_.setLabel(files.back());

    if (getStage(files.front()) == GL_COMPUTE_SHADER) {
        GLint size[3];
        glGetProgramiv(handle_, GL_COMPUTE_WORK_GROUP_SIZE, size);
        groupSize_ = {size[0], size[1]};
    }
    GLint blockCount = 0;
    glGetProgramiv(handle_, GL_ACTIVE_UNIFORM_BLOCKS, &blockCount);
    if (blockCount > 0) {
        glGetActiveUniformBlockiv(handle_, 0, GL_UNIFORM_BLOCK_DATA_SIZE, &uniformBytes_);
        GlStateGuard::saveProgramState();
        glBindBuffer(GL_UNIFORM_BUFFER, uniformBuffer_);
        glBufferData(GL_UNIFORM_BUFFER, uniformBytes_, nullptr, GL_DYNAMIC_DRAW);
    }
}

void Program::bind(std::span<const std::byte> uniforms) const {
    GlStateGuard::saveProgramState();
    glUseProgram(handle_);
    if (uniformBytes_ == 0)
        return;
    if ((std::ssize(uniforms) + 15) / 16 != (uniformBytes_ + 15) / 16)
        throw Error(std::format("a uniform block has {} bytes in GLSL but {} in C++", uniformBytes_, uniforms.size()));
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, uniformBuffer_);
    glBufferSubData(GL_UNIFORM_BUFFER, 0, std::min<GLsizeiptr>(std::ssize(uniforms), uniformBytes_), uniforms.data());
}

const Program& ProgramCache::getProgram(const Shader& shader) {
    key_.clear();
    shader.defines.appendDirectives(key_);
    const std::size_t directivesLength = key_.size();
    key_.append(shader.file).append(shader.vertexFile);
    if (const auto found = variants_.find(key_); found != variants_.end())
        return found->second.program;

    std::vector files{std::string(shader.file)};
    if (getStage(shader.file) == GL_FRAGMENT_SHADER)
        files.emplace(files.begin(), shader.vertexFile);
    const std::string directives = key_.substr(0, directivesLength);
    return variants_.emplace(key_, Variant{files, directives, {sources_, files, directives}}).first->second.program;
}

void ProgramCache::replaceSources(ShaderSources sources) {
    std::vector<std::pair<Program*, Program>> replacements;
    for (auto& [key, variant] : variants_) {
        const auto isChanged = [&](const std::string& file) {
            return preprocessShader(sources, file, "") != preprocessShader(sources_, file, "");
        };
        if (std::ranges::any_of(variant.files, isChanged))
            replacements.emplace_back(&variant.program, Program(sources, variant.files, variant.directives));
    }
    for (auto& [program, replacement] : replacements)
        *program = std::move(replacement);
    sources_ = std::move(sources);
}

} // namespace emberwave::gl
