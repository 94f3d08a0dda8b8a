#pragma once

#include "model/geometry.hpp"
#include "shaders/simulation/fuel/shape_params.h"

#include <emberwave/settings.hpp>

namespace emberwave {

/// A ragged front that crosses the fuel image. Each texel has an ignition time, and its fuel and colour are functions
/// of the progress since then, so the front has no state. Positions are in texels of the image's mask.
struct BurnFront {
    /// The values of FRONT_MODE in fuel/front.glsl.
    enum class Mode { ignite, burnAway, reveal };

    /// `contentBounds` is what burns of a mask of `maskSize`, which is displayed at `pixels` in a frame of `frameSize`.
    BurnFront(const Settings& settings, glm::ivec2 frameSize, const Region& pixels, glm::ivec2 maskSize,
              const Region& contentBounds);

    void setTime(const Settings& settings, double seconds);
    [[nodiscard]] shader::IgnitionParams getIgnitionParams() const;
    /// Whether only a band behind the front burns. Otherwise the fuel stays lit.
    [[nodiscard]] bool isBand() const { return mode != Mode::ignite; }
    bool operator==(const BurnFront&) const = default;

    /// What the ignition times depend on.
    struct Layout {
        Region bounds;
        glm::ivec2 origin{0};
        glm::ivec2 axes{1}; ///< 1 for each axis along which the distance from `origin` counts.
        std::uint32_t seed = 0;

        bool operator==(const Layout&) const = default;
    } layout;
    Mode mode;
    int progress = 0; ///< From 0 to shader::frontCrossing + shader::frontWidth.
};

/// The colour of the front's glowing edge.
glm::u8vec3 getFrontColor(const Settings& settings);

} // namespace emberwave
