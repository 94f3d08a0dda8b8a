#pragma once

#include "model/frame_layout.hpp"

namespace emberwave {

/// Fuel that covers the frame leaves no room for flames, so only its underside burns. See fuel/thinning.comp.
struct FuelThinning {
    /// `imageSize` is the displayed size in pixels.
    FuelThinning(const FrameLayout& layout, glm::ivec2 imageSize, glm::ivec2 maskSize);
    FuelThinning() = default;

    /// Whether an image of this displayed size can cover enough of the frame.
    static bool isLargeEnough(glm::ivec2 frameSize, glm::ivec2 imageSize);
    bool operator==(const FuelThinning&) const = default;

    int frameFraction = 0;  ///< Of the frame that the image covers, in 256ths; 0 if it is never thinned.
    int depth = 0;          ///< Texels of the underside.
    glm::ivec2 down{0, -1}; ///< Toward the burning edge.
};

} // namespace emberwave
