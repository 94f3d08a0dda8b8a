#include "simulation/front_layers.hpp"

#include <utility>

namespace emberwave {

bool FrontLayers::updateFuel(gl::RenderDevice& device, const gl::Texture& mask, const BurnFront& front) {
    if (front == front_)
        return false;
    const glm::ivec2 size = mask.getSize();
    if (!front_ || front.layout != front_->layout) {
        ignition_.allocate("ignition times", gl::r16ui, size);
        fuel_.allocate("burning fuel", gl::rg8ui, size);
        litMask_.allocate("lit fuel image mask", gl::rg8ui, size);
        device.dispatch({"fuel/ignition.comp"}, front.getIgnitionParams(), size, {gl::write(TARGET_UNIT, &ignition_)});
    }
    device.dispatch({"fuel/front_fuel.comp", {{"FRONT_MODE", std::to_underlying(front.mode)}}},
                    shader::FrontParams{{}, front.progress}, size,
                    {gl::read(SOURCE_UNIT, &mask), gl::read(MASK_UNIT, &ignition_), gl::write(TARGET_UNIT, &fuel_),
                     gl::write(SECOND_TARGET_UNIT, &litMask_)});
    front_ = front;
    invalidateColor();
    return true;
}

void FrontLayers::updateColor(gl::RenderDevice& device, const gl::Texture& source, glm::u8vec3 glow) {
    if (!changesColor() || std::exchange(glow_, glow) == glow)
        return;
    const BurnFront& front = front_.value();
    color_.allocate("burning fuel image", gl::rgba8, source.getSize(), GL_LINEAR);
    device.dispatch({"fuel/front_color.comp", {{"FRONT_MODE", std::to_underlying(front.mode)}}},
                    shader::FrontParams{glm::vec4(glm::vec3(glow) / 255.0F, 1), front.progress}, source.getSize(),
                    {gl::read(SOURCE_UNIT, &source), gl::read(MASK_UNIT, &ignition_), gl::write(TARGET_UNIT, &color_)});
}

} // namespace emberwave
