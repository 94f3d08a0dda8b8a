#include "app/viewer/keyframe_editing.hpp"

#include "app/viewer/clip_time.hpp"
#include "settings/animatable_settings.hpp"
#include "settings/keyframes.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace emberwave {

bool isAnimatable(const Option& option) {
    return std::ranges::contains(getAnimatableSettings(), option.name, &AnimatableSetting::name);
}

std::optional<std::size_t> findKeyframe(std::span<const Keyframe> keyframes, std::string_view name, double time,
                                        double tolerance) {
    std::optional<std::size_t> nearest;
    for (const auto [index, keyframe] : std::views::enumerate(keyframes))
        if (const double distance = std::abs(keyframe.time - time); distance <= tolerance && keyframe.name == name) {
            nearest = index;
            tolerance = distance;
        }
    return nearest;
}

std::optional<std::size_t> findKeyframe(std::span<const Keyframe> keyframes, std::string_view name, double time) {
    return findKeyframe(keyframes, name, time, timelineFrameSeconds / 2);
}

void setKeyframe(SettingsSource& source, const Option& option, std::string_view value, double time) {
    const AnimatableSetting& setting = getAnimatableSetting(option.name);
    SettingsSource scratch;
    option.set(scratch, value);
    const Keyframe::Value parsed = setting.isColor() ? Keyframe::Value(std::string(value)) : setting.getValue(scratch);
    if (const auto index = findKeyframe(source.keyframes, option.name, time))
        source.keyframes[*index].value = parsed;
    else
        source.keyframes.push_back({time, std::string(option.name), parsed});
}

void eraseKeyframe(SettingsSource& source, std::size_t index) {
    const Keyframe erased = source.keyframes[index];
    source.keyframes.erase(source.keyframes.begin() + static_cast<std::ptrdiff_t>(index));
    if (const Option& option = getOption(erased.name); !hasKeyframes(source, option.name))
        option.set(source, formatOptionValue(option, erased.value));
}

std::string formatOptionValue(const Option& option, Keyframe::Value value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    std::visit(
        []<typename T>(T& number) {
            // Adding 0 converts -0 to 0.
            if constexpr (std::same_as<T, double> || std::same_as<T, glm::dvec2> || std::same_as<T, glm::dvec4>)
                number = glm::round(number * 1000.0) / 1000.0 + 0.0;
        },
        value);
    SettingsSource scratch;
    getAnimatableSetting(option.name).setValue(scratch, value);
    return option.get(scratch);
}

} // namespace emberwave
