#pragma once

#include "settings/settings_source.hpp"

namespace emberwave {

/// The frame that a still shows without --start: 0, unless the fire has no heat then or a front is to cross.
std::int64_t selectStillFrame(const Settings& settings, glm::ivec2 size, FrameRate fps);

} // namespace emberwave
