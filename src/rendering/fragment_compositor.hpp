#pragma once

#include "rendering/shading_inputs.hpp"

namespace emberwave {

/// What is applied to a scene or an image as it is drawn. A null texture is an effect that is off.
struct LayerShading {
    [[nodiscard]] bool isIdentity() const { return !linearizes && illumination == nullptr && haze == nullptr; }

    bool linearizes = false;
    const gl::Texture* illumination = nullptr;
    const gl::Texture* haze = nullptr;
    std::optional<Region> clip{}; ///< Pixels.
};

/// Draws a frame into any framebuffer: one draw for each layer, and the waves as a post-process.
class FragmentCompositor {
public:
    explicit FragmentCompositor(gl::RenderDevice& device) : device_(device) {}

    void draw(const ShadingInputs& inputs, const gl::RenderTarget& target);
    /// Replaces the rectangle that is kept clear with what it shows without a fire.
    void drawClearRegion(const ShadingInputs& inputs, const gl::RenderTarget& target);
    /// Stretches the texture of `source`, a binding of SOURCE_UNIT, over a rectangle.
    void drawLayer(const gl::Binding& source, const shader::Layer& layer, const gl::RenderTarget& target,
                   gl::Blend blend, const LayerShading& shading = {});

private:
    void drawLayers(const ShadingInputs& inputs, const gl::RenderTarget& target);
    void drawCells(const ShadingInputs& inputs, const gl::RenderTarget& target, gl::Blend blend);
    void drawHeat(const ShadingInputs& inputs, const gl::RenderTarget& target, gl::Blend blend);
    void drawStepInput(const ShadingInputs& inputs, const gl::RenderTarget& target);

    gl::RenderDevice& device_;
    gl::Texture cells_;     ///< The fire's light, where a cell is not a pixel.
    gl::Texture waveInput_; ///< The frame without waves. It is allocated for the first wave.
};

} // namespace emberwave
