#pragma once

#include "model/frame_parameters.hpp"
#include "model/noise.hpp"

namespace emberwave {

/// The values that an 8-bit rule runs on.
struct ByteParameters {
    explicit ByteParameters(const FrameParameters& frame);

    /// If it wraps, it has a halo at each side: see heat/wrap.comp.
    HeatGrid grid;
    int cooling;               ///< In 256ths.
    glm::ivec2 fuelColumns{0}; ///< Of the edge: the first, and the one after the last.
    int historyLength;         ///< After this many steps, nothing of the earlier heat is left.
    Noise fuelNoise;
};

} // namespace emberwave
