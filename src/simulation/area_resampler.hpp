#pragma once

#include "gl/render_device.hpp"
#include "model/geometry.hpp"

namespace emberwave {

/// Keeps a copy of a two-channel mask on another grid, and updates only what changes. See fuel/area_resample.comp.
class AreaResampler {
public:
    struct Placement {
        glm::ivec2 targetSize{0};
        Rect rect;                ///< What the source covers, in target texels.
        Edge edge = Edge::bottom; ///< The source's edge that becomes the bottom.

        bool operator==(const Placement&) const = default;
    };

    /// `changedRect` is the part of the source that has changed, in target texels. Returns the region that it wrote.
    Region update(gl::RenderDevice& device, const gl::Texture& source, const Placement& placement,
                  const std::optional<Rect>& changedRect);
    [[nodiscard]] const gl::Texture& getTexture() const { return target_; }

private:
    /// The target texels that depend on the source within `rect`.
    [[nodiscard]] Region getAffectedRegion(const Rect& rect) const;
    [[nodiscard]] glm::ivec2 getUprightSourceSize() const;
    void uploadFootprints();

    Placement placement_;
    glm::ivec2 sourceSize_{0};
    glm::uvec2 innerWeights_{0};
    gl::StorageBuffer footprints_{"footprints"};
    gl::Texture target_;
};

} // namespace emberwave
