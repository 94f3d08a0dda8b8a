#pragma once

#include <emberwave/settings.hpp>

#include <span>

namespace emberwave {

/// A setting that takes keyframes. The option of the same name has its syntax and its range.
struct AnimatableSetting {
    /// What reads the setting: each step of the solver, or only the renderer.
    enum class Scope { simulation, rendering };
    using Member =
        std::variant<double Settings::*, std::optional<double> Settings::*, std::optional<glm::dvec2> Settings::*,
                     glm::dvec4 Settings::*, glm::u8vec3 Settings::*, Palette Settings::*>;

    /// Whether a value may be a string, which names colours that SettingsLoader loads.
    [[nodiscard]] bool isColor() const;
    [[nodiscard]] bool isNumber() const;
    /// Throws UsageError if the setting is unset.
    [[nodiscard]] Keyframe::Value getValue(const Settings& settings) const;
    /// Throws UsageError if `value` has another type than the setting.
    void setValue(Settings& settings, const Keyframe::Value& value) const;

    std::string_view name;
    Member member;
    Scope scope = Scope::simulation;
};

std::span<const AnimatableSetting> getAnimatableSettings();
/// Throws UsageError, listing the names, if `name` cannot be animated.
const AnimatableSetting& getAnimatableSetting(std::string_view name);

} // namespace emberwave
