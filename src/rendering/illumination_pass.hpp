#pragma once

#include "model/illumination_layout.hpp"
#include "simulation/heat_texture.hpp"

#include <array>

namespace emberwave {

/// Spreads the flames' light over the frame, for the smoke and the scene. See atmosphere/illumination.glsl.
class IlluminationPass {
public:
    void configure(const FrameParameters& frame);
    /// Null if no light is needed, or there is none.
    const gl::Texture* compute(gl::RenderDevice& device, const HeatView& heat);

private:
    std::optional<IlluminationLayout> layout_;
    glm::dvec3 sceneLight_{0};
    std::array<gl::Texture, 3> light_; ///< Emitted, then blurred along x, then along y.
};

} // namespace emberwave
