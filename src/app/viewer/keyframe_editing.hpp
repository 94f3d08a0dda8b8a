#pragma once

#include "settings/options.hpp"

#include <span>

// Edits of a SettingsSource's keyframes. Values are option text.
namespace emberwave {

bool isAnimatable(const Option& option);
/// The index of the keyframe of `name` that is nearest to `time`, if it is within `tolerance` seconds.
std::optional<std::size_t> findKeyframe(std::span<const Keyframe> keyframes, std::string_view name, double time,
                                        double tolerance);
/// The same, within the frame at `time`.
std::optional<std::size_t> findKeyframe(std::span<const Keyframe> keyframes, std::string_view name, double time);

/// Adds a keyframe, or changes the value of the one at `time`. Throws UsageError for a bad value.
void setKeyframe(SettingsSource& source, const Option& option, std::string_view value, double time);
/// The last keyframe of a setting leaves its value in the plain option.
void eraseKeyframe(SettingsSource& source, std::size_t index);

/// Rounds numbers to three decimals.
std::string formatOptionValue(const Option& option, Keyframe::Value value);

} // namespace emberwave
