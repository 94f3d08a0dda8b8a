#pragma once

#include <emberwave/settings.hpp>

namespace emberwave {

/// The same settings with Fuel::spectrum turned into a clip, and with each clip's picture fetched if it is missing.
Settings resolveMedia(Settings settings, glm::ivec2 frameSize);

/// The settings' reactions or, if they have audio and none, those that follow the beat.
std::vector<Reaction> getEffectiveReactions(const Settings& settings);

/// Throws Error unless the clip gives a frame with pixels.
std::shared_ptr<const Picture> getCheckedFrame(Clip& clip, double seconds);

} // namespace emberwave
