#pragma once

#include "rendering/contrast_map.hpp"
#include "rendering/fragment_compositor.hpp"
#include "rendering/glow_pass.hpp"
#include "rendering/illumination_pass.hpp"
#include "rendering/image_layer.hpp"
#include "rendering/plume_pass.hpp"
#include "rendering/spark_pass.hpp"

#include <map>

namespace emberwave {

/// The state of the simulation that one frame shows.
struct FrameState {
    HeatView heat;
    StepInput stepInput;
    std::int64_t stepCount;
    shader::WaveParams waves;
};

/// From heat to the finished frame: palette, contrast, glow, sparks, smoke, layers and waves.
class Renderer {
public:
    /// `frame` may change later. Call configure() after each change.
    Renderer(gl::RenderDevice& device, const FrameParameters& frame, const FuelMask& fuelMask);

    /// `scene` is the host's texture to show behind the fire, or 0.
    void configure(GLuint scene);
    void draw(const FrameState& state, GLuint framebuffer);
    /// With `allowsCompute`, it uses the compute entry point on a device that prefers it.
    const gl::Texture& drawToTexture(const FrameState& state, FrameFormat format, bool allowsCompute);
    /// Blends the last 8-bit result of drawToTexture() over a framebuffer.
    void blendTexture(GLuint framebuffer, glm::ivec2 corner);

private:
    /// Each format has its own, so that a host can alternate between formats without reallocating.
    struct FormatResources {
        explicit FormatResources(gl::RenderDevice& device) : fragmentCompositor(device) {}

        FragmentCompositor fragmentCompositor;
        ColorLut colorLut;
        bool isColorLutCurrent = false;
        gl::Texture output;
    };

    FormatResources& getResources(FrameFormat format);
    /// Runs the passes that both compositors need.
    ShadingInputs prepare(const FrameState& state, FrameFormat format);
    void prepareColorLut(ShadingInputs& inputs);
    void prepareLight(const FrameState& state, ShadingInputs& inputs);
    void prepareLayers(ShadingInputs& inputs);

    gl::RenderDevice& device_;
    const FrameParameters& frame_;
    const FuelMask& fuelMask_;
    GLuint scene_ = 0;
    std::optional<ContrastLayout> contrastLayout_;
    std::optional<GlowLayout> glowLayout_;
    ContrastMap contrastMap_;
    GlowPass glow_;
    SparkPass sparks_;
    IlluminationPass illumination_;
    PlumePass plume_;
    ImageLayer background_;
    ImageLayer foreground_;
    std::map<FrameFormat, FormatResources> resources_;
};

} // namespace emberwave
