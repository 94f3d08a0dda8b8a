#pragma once

#include "gl/render_device.hpp"
#include "model/shape_sweep.hpp"

namespace emberwave {

/// The coverage of a grid by a shape along its path during one step. See fuel/shape_trail.comp.
class ShapeTrail {
public:
    /// Returns the region that changed.
    Region update(gl::RenderDevice& device, const gl::Texture& stamp, bool isStampChanged, const ShapeSweep& sweep,
                  glm::ivec2 gridSize);
    [[nodiscard]] const gl::Texture& getTexture() const { return texture_; }

private:
    std::vector<glm::ivec2> corners_;
    Region covered_;
    gl::Texture texture_;
};

} // namespace emberwave
