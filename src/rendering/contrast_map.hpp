#pragma once

#include "model/contrast_layout.hpp"
#include "simulation/fuel_mask.hpp"

namespace emberwave {

/// Keeps a burning fuel image legible. See colour/contrast_map.comp.
class ContrastMap {
public:
    /// Recomputes the map if its layout or the image has changed.
    void update(gl::RenderDevice& device, const ContrastLayout& layout, const FuelMask& fuelMask);
    [[nodiscard]] const gl::Texture& getTexture() const { return map_; }

private:
    std::optional<ContrastLayout> layout_;
    std::uint64_t shapeVersion_ = 0;
    AreaResampler image_;
    AreaResampler coarseImage_;
    gl::Texture blurred_;
    gl::Texture map_;
    gl::StorageBuffer highlight_{"highlight"};
};

} // namespace emberwave
