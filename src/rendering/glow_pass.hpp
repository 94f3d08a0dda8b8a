#pragma once

#include "model/glow_layout.hpp"
#include "rendering/color_lut.hpp"
#include "simulation/heat_texture.hpp"

namespace emberwave {

/// Blurs the flames' light on a coarse grid.
class GlowPass {
public:
    /// Returns the light at each node.
    const gl::Texture& compute(gl::RenderDevice& device, const GlowLayout& layout, double strength,
                               const HeatView& heat, const shader::View& view, const ColorLut& colorLut);

private:
    std::array<gl::Texture, 2> light_;
};

} // namespace emberwave
