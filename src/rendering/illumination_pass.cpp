#include "rendering/illumination_pass.hpp"

namespace emberwave {

void IlluminationPass::configure(const FrameParameters& frame) {
    layout_ = IlluminationLayout::create(frame);
    if (layout_)
        sceneLight_ = frame.settings.sceneLight * getLightColor(frame.settings);
}

const gl::Texture* IlluminationPass::compute(gl::RenderDevice& device, const HeatView& heat) {
    if (!layout_ || heat.isCold)
        return nullptr;
    device.beginPass(Pass::glow);
    shader::IlluminationParams params{heat.getUniforms(),
                                      glm::vec4(glm::dvec4(sceneLight_, 1) * layout_->gain),
                                      glm::vec4(layout_->blurRadii),
                                      {},
                                      layout_->wraps};
    light_[0].allocate("illumination", gl::rgba32f, layout_->tileCount);
    device.dispatch({"atmosphere/illumination_gather.comp", heat.getDefines().with({{"SINGLE_TAP", 1}})}, params,
                    layout_->tileCount,
                    {gl::read(SOURCE_UNIT, &heat.heat->texture), gl::write(TARGET_UNIT, &light_[0])});
    for (const int axis : {0, 1}) {
        params.direction = {1 - axis, axis};
        gl::Texture& target = light_[axis + 1];
        target.allocate("illumination", gl::rgba32f, layout_->tileCount + glm::ivec2(1, axis), GL_LINEAR);
        device.dispatch({"atmosphere/illumination_blur.comp"}, params, target.getSize(),
                        {gl::read(SOURCE_UNIT, &light_[axis]), gl::write(TARGET_UNIT, &target)});
    }
    return &light_.back();
}

} // namespace emberwave
