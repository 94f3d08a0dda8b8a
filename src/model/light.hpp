#pragma once

#include "model/frame_parameters.hpp"
#include "settings/pixel_format.hpp"

namespace emberwave {

/// Whether cells are shaded as linear radiance with bloom. Otherwise they are palette colours with a screened glow,
/// which is faster, and is the same where there is no glow.
inline bool shadesRadiance(const FrameParameters& frame, FrameFormat format) {
    return format == FrameFormat::linear16 || (frame.config.getTraits().isVolumetric && frame.settings.glow > 0);
}

/// Smoke, haze and scene light are soft, and are not stages of the fire.
inline bool allowsAtmosphere(const Settings& settings) {
    return !settings.pixelArt && settings.view == Stage::picture;
}

inline bool hasSmoke(const Settings& settings) {
    return settings.smoke > 0 && allowsAtmosphere(settings);
}

/// Multiplies the fire's alpha. At the default, flames over white are orange with red edges; far more outlines them in
/// brown.
inline double getAlphaGain(const Settings& settings) {
    return 1 / (1 - 0.33 * settings.opacity);
}

} // namespace emberwave
