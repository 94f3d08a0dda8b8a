#pragma once

#include "settings/animatable_settings.hpp"

#include <array>

namespace emberwave {

/// The settings as a function of time.
class Animation {
public:
    using Scope = AnimatableSetting::Scope;

    /// The keyframes of one setting, in order of time. In a loop they repeat once before and once after it.
    struct Track {
        [[nodiscard]] Keyframe::Value getValue(double seconds, bool isPaletteStepped) const;

        const AnimatableSetting* setting;
        std::vector<Keyframe> keyframes;
        std::array<Keyframe::Value, 2> extremes; ///< The minimum and the maximum of each component. Not for colours.
        std::vector<Reaction> reactions{};       ///< Added to the keyframes' value, within `extremes`.
    };

    /// Throws UsageError for a colour that is a string, unless it names a built-in palette.
    explicit Animation(const Settings& settings);

    /// Whether any setting or picture depends on the time.
    static bool isNeeded(const Settings& settings);

    /// Sets every setting that has keyframes to its value at time 0, without its reactions.
    void initialize(Settings& settings) const;
    /// Sets those of one scope to their values at a time, which in a loop must be within a period of the first one.
    void apply(Settings& settings, Scope scope, double seconds) const;

    /// Only of the settings whose value changes.
    [[nodiscard]] std::span<const Track> getTracks() const { return tracks_; }
    [[nodiscard]] bool isAnimated(Scope scope) const;
    [[nodiscard]] bool isAnimated(std::string_view name) const { return findTrack(name) != nullptr; }
    /// The minimum and the maximum of a number, if it is animated.
    [[nodiscard]] std::optional<glm::dvec2> getRange(std::string_view name) const;
    /// The times of a setting's keyframes after `start`, up to and including `end`.
    [[nodiscard]] std::vector<double> getKeyframeTimes(std::string_view name, double start, double end) const;

private:
    [[nodiscard]] const Track* findTrack(std::string_view name) const;

    std::shared_ptr<AudioSource> audio_;
    std::vector<Track> tracks_;
    std::vector<Track> constantTracks_;
};

/// A time this close to a keyframe's counts as having reached it, since a step's time is a rounded quotient.
constexpr double keyframeTolerance = 1e-9;

} // namespace emberwave
