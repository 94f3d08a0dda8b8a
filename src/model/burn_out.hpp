#pragma once

#include <emberwave/settings.hpp>

namespace emberwave {

/// An upper bound on the time at which a fire with `burn` has no heat or spark left.
double getBurnOutTime(const Settings& settings, glm::ivec2 frameSize);

} // namespace emberwave
