#include "rendering/glow_pass.hpp"

#include <cmath>

namespace emberwave {

const gl::Texture& GlowPass::compute(gl::RenderDevice& device, const GlowLayout& layout, double strength,
                                     const HeatView& heat, const shader::View& view, const ColorLut& colorLut) {
    const glm::ivec2 nodeCount = layout.tileCount + 1;
    for (gl::Texture& light : light_)
        light.allocate("glow", gl::rgba16f, nodeCount, GL_LINEAR);
    shader::GlowParams params{view,
                              {},
                              layout.wraps,
                              static_cast<float>(layout.fadeWidth),
                              static_cast<float>(layout.pitch),
                              static_cast<float>(std::sqrt(strength))}; // The blur applies it twice.
    device.dispatch({"colour/glow_gather.comp", heat.getDefines().with({{"SINGLE_TAP", 1}, colorLut.getDefine()})},
                    params, nodeCount,
                    {gl::read(SOURCE_UNIT, &heat.heat->texture), gl::read(PALETTE_UNIT, &colorLut.getTexture()),
                     gl::write(TARGET_UNIT, &light_[0])});
    for (const int axis : {0, 1}) {
        params.direction = {1 - axis, axis};
        device.dispatch({"colour/glow_blur.comp"}, params, nodeCount,
                        {gl::read(SOURCE_UNIT, &light_[axis]), gl::write(TARGET_UNIT, &light_[1 - axis])});
    }
    return light_[0];
}

} // namespace emberwave
