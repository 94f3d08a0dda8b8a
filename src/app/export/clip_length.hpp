#pragma once

#include "settings/settings_source.hpp"

// How long a render's inputs last, in seconds.
namespace emberwave {

constexpr double defaultVideoSeconds = 5;

/// When a title's front starts and finishes crossing, if there is one.
std::optional<glm::dvec2> getFrontInterval(const Settings& settings);

/// An upper bound on when a `burn` has left no flame, smoke or haze.
double getFadeOutTime(const Settings& settings, glm::ivec2 size);

/// When the last keyframe is reached, and a title's front has crossed and burnt out. 0 with neither.
double getAnimationEnd(const Settings& settings, glm::ivec2 size);

/// That of the fuel video, or else of the sound, or else of a video in the background or the foreground. `settings` are
/// loaded from `source`.
std::optional<double> getMediaDuration(const SettingsSource& source, const Settings& settings);

} // namespace emberwave
