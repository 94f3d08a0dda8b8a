#pragma once

#include "gl/program.hpp"
#include "gl/storage_buffer.hpp"
#include "gl/texture.hpp"
#include "gl/tuning_profile.hpp"

namespace emberwave::gl {

/// A resource, and how one dispatch or draw uses it. A binding with no resource is skipped.
struct Binding {
    enum class Access { sample, read, write };

    GLuint unit;
    Access access;
    const Texture* texture = nullptr;
    const StorageBuffer* buffer = nullptr;
    GLuint externalTexture = 0;
};

inline Binding sample(GLuint unit, const Texture* texture) {
    return {unit, Binding::Access::sample, texture};
}
/// With linear filtering and no mipmaps, whatever the texture's own parameters are.
inline Binding sample(GLuint unit, const ExternalTexture& texture) {
    return {.unit = unit, .access = Binding::Access::sample, .externalTexture = texture.name};
}
inline Binding read(GLuint unit, const Texture* texture) {
    return {unit, Binding::Access::read, texture};
}
inline Binding read(GLuint index, const StorageBuffer* buffer) {
    return {.unit = index, .access = Binding::Access::read, .buffer = buffer};
}
/// Reads are allowed too.
inline Binding write(GLuint unit, Texture* texture) {
    return {unit, Binding::Access::write, texture};
}
inline Binding write(GLuint index, StorageBuffer* buffer) {
    return {.unit = index, .access = Binding::Access::write, .buffer = buffer};
}

/// For a shader with no uniform block.
struct NoUniforms {};

/// For premultiplied colour. `screen` adds light that saturates smoothly.
enum class Blend { replace, over, screen };

/// Rectangles of six vertices, which the program derives from gl_VertexID.
struct DrawCall {
    RenderTarget target;
    Blend blend = Blend::replace;
    int rectangleCount = 1;
};

/// The program cache and the tuning of one context. Dispatches and draws go through it, and it derives their memory
/// barriers from their bindings.
class RenderDevice {
public:
    using Bindings = std::initializer_list<Binding>;

    RenderDevice(ShaderSources sources, const TuningProfile& profile);

    /// Runs at least `invocationCount` invocations.
    template <typename Uniforms>
    void dispatch(const Shader& shader, const Uniforms& uniforms, glm::ivec2 invocationCount, Bindings bindings) {
        dispatchBytes(shader, std::as_bytes(std::span(&uniforms, 1)), invocationCount, bindings);
    }
    template <typename Uniforms>
    void draw(const Shader& shader, const Uniforms& uniforms, const DrawCall& call, Bindings bindings) {
        drawBytes(shader, std::as_bytes(std::span(&uniforms, 1)), call, bindings);
    }

    void beginPass(Pass pass) const {
        if (passListener)
            passListener(pass);
    }

    TuningProfile tuning;
    ProgramCache programs;
    std::function<void(Pass)> passListener;

private:
    void dispatchBytes(const Shader& shader, std::span<const std::byte> uniforms, glm::ivec2 invocationCount,
                       Bindings bindings);
    void drawBytes(const Shader& shader, std::span<const std::byte> uniforms, const DrawCall& call, Bindings bindings);
    void bindResources(Bindings bindings) const;

    Handle<GL_VERTEX_ARRAY> emptyVertexArray_;
    Handle<GL_SAMPLER> externalSampler_;
};

} // namespace emberwave::gl
