#pragma once

#include "shaders/common/interface.hpp"

#include <emberwave/settings.hpp>

#include <span>

namespace emberwave {

/// The waves that are in the frame at `time`, from `settings.waves` and `clicks`. Shaders receive only their radii,
/// so a wave is as precise after a month as after a second.
shader::WaveParams getActiveWaves(const Settings& settings, glm::ivec2 frameSize, std::span<const Wave> clicks,
                                  double time);

} // namespace emberwave
