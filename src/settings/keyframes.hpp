#pragma once

#include <emberwave/settings.hpp>

#include <functional>
#include <span>

namespace emberwave {

constexpr std::size_t maxKeyframeCount = 10000;
constexpr double maxKeyframeSeconds = 1e6;

/// Parses "T:NAME=VALUE[:EASING]" items, separated by Option::listSeparator. Colours remain strings. Throws UsageError,
/// quoting the item.
std::vector<Keyframe> parseKeyframes(std::string_view text);
std::string formatKeyframes(std::span<const Keyframe> keyframes);
/// Throws UsageError for keyframes that conflict with each other or with the loop.
void checkKeyframeTimes(const Settings& settings);

bool hasKeyframes(const Settings& settings, std::string_view name);
/// Replaces each value that is the path of a file.
void transformKeyframePaths(std::span<Keyframe> keyframes,
                            const std::function<std::string(const std::string&)>& transform);
/// The fuel box with the greatest width and height that it has at any time, which the fuel image is rasterised for.
glm::dvec4 getLargestFuelBox(const Settings& settings);

} // namespace emberwave
