#pragma once

#include "settings/settings_source.hpp"

// The timeline's times, in seconds.
namespace emberwave {

constexpr double timelineFrameSeconds = 1.0 / 60;

/// The length of a video from `render`; with `burn`, an upper bound. `settings` are loaded from `source`.
double computeClipLength(const SettingsSource& source, const Settings& settings);
/// 0 without keyframes.
double getLastKeyframeTime(const Settings& settings);
/// Maps a time after the end of a loop into its first period.
double wrapLoopTime(const Settings& settings, double seconds);
/// The time of a keyframe for the first frame at or after `seconds`: in whole milliseconds, and not after that frame.
double toKeyframeTime(const Settings& settings, double seconds);

} // namespace emberwave
