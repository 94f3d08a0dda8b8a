#include "settings/animatable_settings.hpp"

#include "settings/options.hpp"

#include <algorithm>
#include <format>

namespace emberwave {
namespace {

template <typename T>
Keyframe::Value toKeyframeValue(const T& field) {
    return field;
}

template <typename T>
Keyframe::Value toKeyframeValue(const std::optional<T>& field) {
    if (!field)
        throw UsageError(std::format("a keyframe's value cannot be {}", Option::unset));
    return *field;
}

template <typename T>
bool tryAssign(T& field, const Keyframe::Value& value) {
    const T* const typedValue = std::get_if<T>(&value);
    if (typedValue != nullptr)
        field = *typedValue;
    return typedValue != nullptr;
}

template <typename T>
bool tryAssign(std::optional<T>& field, const Keyframe::Value& value) {
    return std::holds_alternative<T>(value) && tryAssign(field.emplace(), value);
}

} // namespace

std::span<const AnimatableSetting> getAnimatableSettings() {
    constexpr auto rendering = AnimatableSetting::Scope::rendering;
    static constexpr AnimatableSetting table[] = {
        {"flame-height", &Settings::flameHeight},
        {"cooling", &Settings::cooling},
        {"wind", &Settings::wind},
        {"turbulence", &Settings::turbulence},
        {"detail", &Settings::detail},
        {"flicker", &Settings::flicker},
        {"taper", &Settings::taper},
        {"fuel-heat", &Settings::fuelHeat},
        {"coals", &Settings::coals},
        {"text-colour", &Settings::fuelTint, rendering},
        {"fuel-box", &Settings::fuelBox},
        {"fuel-position", &Settings::fuelPosition},
        {"fuel-margin", &Settings::fuelMargin},
        {"spot-width", &Settings::spotWidth},
        {"palette", &Settings::palette, rendering},
        {"glow", &Settings::glow, rendering},
        {"sparks", &Settings::sparks, rendering},
        {"exposure", &Settings::exposure, rendering},
        {"opacity", &Settings::opacity, rendering},
        {"smoke", &Settings::smoke},
        {"heat-haze", &Settings::heatHaze, rendering},
        {"scene-light", &Settings::sceneLight, rendering},
        {"wave-speed", &Settings::waveSpeed, rendering},
        {"wave-size", &Settings::waveSize, rendering},
        {"wave-intensity", &Settings::waveIntensity, rendering},
        {"wave-glint", &Settings::waveGlint, rendering},
    };
    return table;
}

const AnimatableSetting& getAnimatableSetting(std::string_view name) {
    const auto settings = getAnimatableSettings();
    if (const auto setting = std::ranges::find(settings, name, &AnimatableSetting::name); setting != settings.end())
        return *setting;
    const bool isOption = std::ranges::contains(getOptions(), name, &Option::name);
    throw UsageError(
        std::format("{}: expected one of {}",
                    isOption ? std::format("{} cannot be animated", name) : std::format("unknown setting '{}'", name),
                    join(settings | std::views::transform(&AnimatableSetting::name), ", ")));
}

bool AnimatableSetting::isColor() const {
    return std::holds_alternative<Palette Settings::*>(member) ||
           std::holds_alternative<glm::u8vec3 Settings::*>(member);
}

bool AnimatableSetting::isNumber() const {
    return std::holds_alternative<double Settings::*>(member) ||
           std::holds_alternative<std::optional<double> Settings::*>(member);
}

Keyframe::Value AnimatableSetting::getValue(const Settings& settings) const {
    return std::visit([&](auto field) { return toKeyframeValue(settings.*field); }, member);
}

void AnimatableSetting::setValue(Settings& settings, const Keyframe::Value& value) const {
    if (!std::visit([&](auto field) { return tryAssign(settings.*field, value); }, member))
        throw UsageError(std::format("the value of a keyframe of {} must have the type of that setting", name));
}

} // namespace emberwave
