#include "gl/render_device.hpp"

#include "gl/state_guard.hpp"

namespace emberwave::gl {
namespace {

const Resource* getResource(const Binding& binding) {
    return binding.buffer != nullptr ? static_cast<const Resource*>(binding.buffer) : binding.texture;
}

GLbitfield getBarrierBit(const Binding& binding) {
    return binding.buffer != nullptr                   ? GL_SHADER_STORAGE_BARRIER_BIT
           : binding.access == Binding::Access::sample ? GL_TEXTURE_FETCH_BARRIER_BIT
                                                       : GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
}

} // namespace

RenderDevice::RenderDevice(ShaderSources sources, const TuningProfile& profile)
    : tuning(profile), programs(std::move(sources)),
      emptyVertexArray_(Handle<GL_VERTEX_ARRAY>::generate(glGenVertexArrays)),
      externalSampler_(Handle<GL_SAMPLER>::generate(glGenSamplers)) {
    glSamplerParameteri(externalSampler_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(externalSampler_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(externalSampler_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void RenderDevice::bindResources(Bindings bindings) const {
    GLbitfield barriers = 0;
    for (const Binding& binding : bindings) {
        if (binding.externalTexture != 0)
            bindTexture(binding.unit, binding.externalTexture, externalSampler_);
        const Resource* const resource = getResource(binding);
        if (resource == nullptr)
            continue;
        const bool writes = binding.access == Binding::Access::write;
        // A write always needs its barrier, because it must also wait for earlier reads.
        barriers |= writes ? getBarrierBit(binding) : resource->takeBarriers(getBarrierBit(binding));
        if (binding.buffer != nullptr) {
            binding.buffer->bind(binding.unit);
        } else if (binding.access == Binding::Access::sample) {
            binding.texture->bind(binding.unit);
        } else {
            GlStateGuard::saveImageUnit(binding.unit);
            glBindImageTexture(binding.unit, binding.texture->getName(), 0,
                               binding.texture->getTarget() == GL_TEXTURE_3D, 0, writes ? GL_READ_WRITE : GL_READ_ONLY,
                               binding.texture->getFormat().internalFormat);
        }
    }
    if (barriers != 0)
        glMemoryBarrier(barriers);
    for (const Binding& binding : bindings)
        if (const Resource* resource = getResource(binding); resource && binding.access == Binding::Access::write)
            resource->markWritten();
}

void RenderDevice::dispatchBytes(const Shader& shader, std::span<const std::byte> uniforms, glm::ivec2 invocationCount,
                                 Bindings bindings) {
    if (invocationCount.x <= 0 || invocationCount.y <= 0)
        return;
    const Program& program = programs.getProgram(shader);
    program.bind(uniforms);
    bindResources(bindings);
    const glm::ivec2 groupCount = (invocationCount + program.getGroupSize() - 1) / program.getGroupSize();
    glDispatchCompute(groupCount.x, groupCount.y, 1);
}

void RenderDevice::drawBytes(const Shader& shader, std::span<const std::byte> uniforms, const DrawCall& call,
                             Bindings bindings) {
    call.target.bind();
    programs.getProgram(shader).bind(uniforms);
    bindResources(bindings);
    glBindVertexArray(emptyVertexArray_);
    (call.blend == Blend::replace ? glDisablei : glEnablei)(GL_BLEND, 0);
    glBlendFunci(0, GL_ONE, call.blend == Blend::screen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLES, 0, 6 * call.rectangleCount);
}

} // namespace emberwave::gl
