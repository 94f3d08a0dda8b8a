#pragma once

#include "gl/render_device.hpp"
#include "model/burn_front.hpp"

namespace emberwave {

/// The textures of a fuel image that a BurnFront is crossing. The image's mask must not change during its lifetime.
class FrontLayers {
public:
    /// Returns whether the fuel changed.
    bool updateFuel(gl::RenderDevice& device, const gl::Texture& mask, const BurnFront& front);
    /// For the front of the last updateFuel(). Call invalidateColor() when `source` changes.
    void updateColor(gl::RenderDevice& device, const gl::Texture& source, glm::u8vec3 glow);
    void invalidateColor() { glow_.reset(); }

    /// See fuel/front_fuel.comp.
    [[nodiscard]] const gl::Texture& getFuel() const { return fuel_; }
    [[nodiscard]] const gl::Texture& getLitMask() const { return litMask_; }
    /// Null if the front does not change the image's colours.
    [[nodiscard]] const gl::Texture* getColor() const { return changesColor() ? &color_ : nullptr; }

private:
    [[nodiscard]] bool changesColor() const { return front_ && front_->isBand(); }

    std::optional<BurnFront> front_;
    std::optional<glm::u8vec3> glow_; ///< Empty while `color_` is out of date.
    gl::Texture ignition_;
    gl::Texture fuel_;
    gl::Texture litMask_;
    gl::Texture color_;
};

} // namespace emberwave
