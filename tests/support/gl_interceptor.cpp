#include "support/gl_interceptor.hpp"

#include "gl/driver.hpp"
#include "gl/state_guard.hpp"
#include "gl/texture.hpp"
#include "platform/headless.hpp"
#include "shaders/common/interface.hpp"

#include <format>
#include <map>
#include <set>

namespace emberwave::test {
namespace {

using gl::getInteger;

struct TrackedObject {
    std::size_t bytes = 0;
    GLbitfield pendingBarriers = 0;
};

std::map<GLuint, TrackedObject> textures;
std::map<GLuint, TrackedObject> buffers;
/// GL cannot report which storage blocks are readonly, so they are found in the source: binding points by program.
std::map<GLuint, std::set<GLint>> writableBlocks;
std::map<std::string, GLADapiproc, std::less<>> driver;

template <typename Function>
Function getDriverFunction(std::string_view name) {
    return reinterpret_cast<Function>(driver.find(name)->second);
}

void checkBarrier(GLuint name, GLbitfield barrier, const std::map<GLuint, TrackedObject>& objects = textures) {
    if (const auto found = objects.find(name); found != objects.end() && (found->second.pendingBarriers & barrier) != 0)
        GlInterceptor::getInstance().missingBarriers.push_back(
            std::format("object {} needs barrier {:#x}", name, barrier));
}

void checkStorageBlocks(GLint program) {
    GLint blockCount = 0;
    glGetProgramInterfaceiv(program, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &blockCount);
    for (GLint block = 0; block < blockCount; ++block) {
        const GLenum property = GL_BUFFER_BINDING;
        GLint index = 0;
        glGetProgramResourceiv(program, GL_SHADER_STORAGE_BLOCK, block, 1, &property, 1, nullptr, &index);
        const GLuint buffer = getInteger(GL_SHADER_STORAGE_BUFFER_BINDING, index);
        checkBarrier(buffer, GL_SHADER_STORAGE_BARRIER_BIT, buffers);
        if (writableBlocks[program].contains(index))
            buffers[buffer].pendingBarriers = GL_ALL_BARRIER_BITS;
    }
}

void checkProgramResources() {
    const GLint program = getInteger(GL_CURRENT_PROGRAM);
    const GLint activeUnit = getInteger(GL_ACTIVE_TEXTURE);
    GLint uniforms = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &uniforms);
    GLint written[8] = {};
    for (GLint index = 0; index < uniforms; ++index) {
        const GLenum properties[] = {GL_TYPE, GL_LOCATION};
        GLint values[2];
        glGetProgramResourceiv(program, GL_UNIFORM, index, 2, properties, 2, nullptr, values);
        const auto [type, location] = values;
        if (location < 0)
            continue;
        GLint unit = 0;
        glGetUniformiv(program, location, &unit);
        if (type == GL_SAMPLER_2D || type == GL_UNSIGNED_INT_SAMPLER_2D) {
            glActiveTexture(GL_TEXTURE0 + unit);
            checkBarrier(getInteger(GL_TEXTURE_BINDING_2D), GL_TEXTURE_FETCH_BARRIER_BIT);
        } else {
            checkBarrier(getInteger(GL_IMAGE_BINDING_NAME, unit), GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
            if (getInteger(GL_IMAGE_BINDING_ACCESS, unit) != GL_READ_ONLY)
                written[unit] = getInteger(GL_IMAGE_BINDING_NAME, unit);
        }
    }
    glActiveTexture(activeUnit);
    checkStorageBlocks(program);
    for (const GLint texture : written)
        if (textures.contains(texture))
            textures[texture].pendingBarriers = GL_ALL_BARRIER_BITS;
}

void checkDrawFramebuffer() {
    GLint texture = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &texture);
    checkBarrier(texture, GL_FRAMEBUFFER_BARRIER_BIT);
}

GLuint getBoundTexture(GLenum target) {
    return getInteger(target == GL_TEXTURE_3D ? GL_TEXTURE_BINDING_3D : GL_TEXTURE_BINDING_2D);
}

void trackAllocation(GLenum target, GLenum internal, GLsizei width, GLsizei height, GLsizei depth) {
    GlInterceptor& interceptor = GlInterceptor::getInstance();
    for (const gl::Format& format : {gl::r8, gl::r16, gl::rgba8, gl::rgba16f, gl::rgba32f, gl::r32f, gl::r8ui,
                                     gl::r16ui, gl::r32ui, gl::rg8ui, gl::rgba16ui, gl::rgba32ui, gl::rgba32i}) {
        if (format.internalFormat != internal)
            continue;
        const std::size_t bytes = std::size_t{1} * format.texelBytes * width * height * depth;
        textures[getBoundTexture(target)] = {bytes, 0};
        interceptor.textureBytes += bytes;
        if (interceptor.poisonsTextures) {
            gl::GlStateGuard::savePixelTransferState();
            glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
            const std::vector<std::uint8_t> garbage(bytes, 0x4b);
            if (target == GL_TEXTURE_3D)
                glTexSubImage3D(target, 0, 0, 0, 0, width, height, depth, format.channels, format.type, garbage.data());
            else
                glTexSubImage2D(target, 0, 0, 0, width, height, format.channels, format.type, garbage.data());
        }
    }
    ++interceptor.allocationCount;
}

void texStorage2D(GLenum target, GLsizei levels, GLenum internal, GLsizei width, GLsizei height) {
    getDriverFunction<PFNGLTEXSTORAGE2DPROC>("glTexStorage2D")(target, levels, internal, width, height);
    trackAllocation(target, internal, width, height, 1);
}

void texStorage3D(GLenum target, GLsizei levels, GLenum internal, GLsizei width, GLsizei height, GLsizei depth) {
    if (GlInterceptor::getInstance().failsVolumeAllocations)
        return;
    getDriverFunction<PFNGLTEXSTORAGE3DPROC>("glTexStorage3D")(target, levels, internal, width, height, depth);
    trackAllocation(target, internal, width, height, depth);
}

void deleteTextures(GLsizei count, const GLuint* names) {
    for (GLsizei i = 0; i < count; ++i)
        if (const auto texture = textures.extract(names[i]))
            GlInterceptor::getInstance().textureBytes -= texture.mapped().bytes;
    getDriverFunction<PFNGLDELETETEXTURESPROC>("glDeleteTextures")(count, names);
}

void bufferData(GLenum target, GLsizeiptr size, const void* data, GLenum usage) {
    ++GlInterceptor::getInstance().allocationCount;
    getDriverFunction<PFNGLBUFFERDATAPROC>("glBufferData")(target, size, data, usage);
}

void memoryBarrier(GLbitfield barriers) {
    for (auto* objects : {&textures, &buffers})
        for (auto& [name, object] : *objects)
            object.pendingBarriers &= ~(barriers & ~GlInterceptor::getInstance().droppedBarriers);
    getDriverFunction<PFNGLMEMORYBARRIERPROC>("glMemoryBarrier")(barriers);
}

void dispatchCompute(GLuint x, GLuint y, GLuint z) {
    checkProgramResources();
    getDriverFunction<PFNGLDISPATCHCOMPUTEPROC>("glDispatchCompute")(x, y, z);
}

void drawArrays(GLenum mode, GLint first, GLsizei count) {
    checkProgramResources();
    checkDrawFramebuffer();
    getDriverFunction<PFNGLDRAWARRAYSPROC>("glDrawArrays")(mode, first, count);
}

void clearBufferuiv(GLenum buffer, GLint index, const GLuint* value) {
    checkDrawFramebuffer();
    getDriverFunction<PFNGLCLEARBUFFERUIVPROC>("glClearBufferuiv")(buffer, index, value);
}

void getTexImage(GLenum target, GLint level, GLenum channels, GLenum type, void* texels) {
    checkBarrier(getBoundTexture(target), GL_TEXTURE_UPDATE_BARRIER_BIT);
    ++GlInterceptor::getInstance().waitCount;
    getDriverFunction<PFNGLGETTEXIMAGEPROC>("glGetTexImage")(target, level, channels, type, texels);
}

void attachShader(GLuint program, GLuint shader) {
    const std::string& text = GlInterceptor::getInstance().shaders.back().second;
    writableBlocks[program].clear();
    for (const auto& [macro, index] : {std::pair("FIRST_BUFFER", FIRST_BUFFER), {"SECOND_BUFFER", SECOND_BUFFER}})
        if (text.contains(std::format("{}) buffer", macro)))
            writableBlocks[program].insert(index);
    getDriverFunction<PFNGLATTACHSHADERPROC>("glAttachShader")(program, shader);
}

void bufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void* data) {
    if (target == GL_SHADER_STORAGE_BUFFER)
        checkBarrier(getInteger(GL_SHADER_STORAGE_BUFFER_BINDING), GL_BUFFER_UPDATE_BARRIER_BIT, buffers);
    getDriverFunction<PFNGLBUFFERSUBDATAPROC>("glBufferSubData")(target, offset, size, data);
}

void getBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void* data) {
    checkBarrier(getInteger(GL_SHADER_STORAGE_BUFFER_BINDING), GL_BUFFER_UPDATE_BARRIER_BIT, buffers);
    ++GlInterceptor::getInstance().waitCount;
    getDriverFunction<PFNGLGETBUFFERSUBDATAPROC>("glGetBufferSubData")(target, offset, size, data);
}

void deleteBuffers(GLsizei count, const GLuint* names) {
    for (const GLuint name : std::span(names, count))
        buffers.erase(name);
    getDriverFunction<PFNGLDELETEBUFFERSPROC>("glDeleteBuffers")(count, names);
}

void finish() {
    ++GlInterceptor::getInstance().waitCount;
    getDriverFunction<PFNGLFINISHPROC>("glFinish")();
}

void shaderSource(GLuint shader, GLsizei count, const GLchar* const* texts, const GLint* lengths) {
    GLint stage = 0;
    glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
    GlInterceptor::getInstance().shaders.emplace_back(stage, texts[0]);
    getDriverFunction<PFNGLSHADERSOURCEPROC>("glShaderSource")(shader, count, texts, lengths);
}

} // namespace

GlInterceptor& GlInterceptor::getInstance() {
    static GlInterceptor interceptor;
    return interceptor;
}

GlInterceptor& GlInterceptor::install() {
    gl::loadFunctions(loader);
    return getInstance() = {};
}

GLADapiproc GlInterceptor::loader(const char* name) {
    const auto as = [](auto* function) { return reinterpret_cast<GLADapiproc>(function); };
    static const std::map<std::string_view, GLADapiproc> interceptors{{"glTexStorage2D", as(texStorage2D)},
                                                                      {"glTexStorage3D", as(texStorage3D)},
                                                                      {"glDeleteTextures", as(deleteTextures)},
                                                                      {"glBufferData", as(bufferData)},
                                                                      {"glMemoryBarrier", as(memoryBarrier)},
                                                                      {"glDispatchCompute", as(dispatchCompute)},
                                                                      {"glDrawArrays", as(drawArrays)},
                                                                      {"glClearBufferuiv", as(clearBufferuiv)},
                                                                      {"glGetTexImage", as(getTexImage)},
                                                                      {"glShaderSource", as(shaderSource)},
                                                                      {"glFinish", as(finish)},
                                                                      {"glAttachShader", as(attachShader)},
                                                                      {"glBufferSubData", as(bufferSubData)},
                                                                      {"glGetBufferSubData", as(getBufferSubData)},
                                                                      {"glDeleteBuffers", as(deleteBuffers)}};
    const auto interceptor = interceptors.find(name);
    if (interceptor == interceptors.end())
        return HeadlessContext::loader(name);
    driver[name] = HeadlessContext::loader(name);
    return interceptor->second;
}

} // namespace emberwave::test
