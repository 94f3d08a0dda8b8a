#pragma once

#include "app/settings_loader.hpp"
#include "app/viewer/notifications.hpp"
#include "app/viewer/quality_governor.hpp"
#include "model/animation.hpp"
#include "model/frame_layout.hpp"
#include "settings/options.hpp"

#include <emberwave/fire.hpp>

#include <utility>

namespace emberwave {

/// Owns a Fire and its SettingsSource. Changes are batched until `update`, which rolls them back and shows an error if
/// they fail.
class FireController {
public:
    /// Throws Error if `source` cannot be loaded.
    FireController(GlLoader glLoader, Tuning tuning, SettingsLoader settingsLoader, SettingsSource source,
                   const std::string& presetName, Notifications& notifications);

    Fire* operator->() { return &fire_; }
    const Fire* operator->() const { return &fire_; }
    Fire& operator*() { return fire_; }

    [[nodiscard]] const SettingsSource& getSource() const { return requested_.source; }
    /// The name or path of the preset that the settings are based on.
    [[nodiscard]] const std::string& getPresetName() const { return requested_.presetName; }
    [[nodiscard]] const SettingsSource& getPreset() const { return requested_.preset; }

    /// The source with the quality in use, so that `render` draws what the window shows.
    [[nodiscard]] SettingsSource getShownSource() const;
    /// The applied settings at the current time, without keyframes. A video's frame stands in as `fuelPicture`.
    [[nodiscard]] Settings getCurrentSettings() const;
    /// In seconds, for the applied settings.
    [[nodiscard]] double getClipLength() const { return clipLength_; }
    /// The value at the current time. That of an animated colour is its latest keyframe's.
    [[nodiscard]] std::string getValue(const Option& option) const;

    /// If the option has keyframes, sets the one at the current time.
    void setOption(const Option& option, std::string_view value);
    /// Preserves the size, view, paint, files, and the user's text and keyframes.
    void selectBuiltInPreset(const std::string& name);
    /// Replaces every setting except the size and `ignite`.
    void loadPresetFile(const std::string& path);

    /// Paints at once, and records the stroke in the source. Throws Error past maxStrokeCount.
    void paint(Stroke stroke);
    void clearPaint();

    /// The index of the option's keyframe at the current time.
    [[nodiscard]] std::optional<std::size_t> findCurrentKeyframe(const Option& option) const;
    /// Erases that keyframe, or else adds one with the current value.
    void toggleKeyframe(const Option& option);
    /// Whether a keyframe has been set at the current time since the previous call.
    bool takeKeyframeEdit() { return std::exchange(hasSetKeyframe_, false); }
    void selectKeyframe(std::optional<std::size_t> index) { selectedKeyframe_ = index; }
    /// Null if there is none. The next three then have no effect.
    [[nodiscard]] const Keyframe* getSelectedKeyframe() const;
    /// Has no effect if the setting has another keyframe at that time.
    void moveSelectedKeyframe(double seconds);
    void setSelectedEasing(Easing easing);
    void eraseSelectedKeyframe();

    [[nodiscard]] bool hasPendingChanges() const { return hasPendingChanges_; }
    /// Whether the settings or the paint have changed since the previous call, so that a replay would differ.
    bool takeStaleHeat() { return std::exchange(isHeatStale_, false); }
    /// Applies pending changes and resizes the fire to `size`. Returns whether the image changed.
    bool update(glm::ivec2 size, double now);
    /// With an automatic quality, late frames lower it.
    void addFrame(double frameSeconds, double targetSeconds);

private:
    struct Configuration {
        SettingsSource source;
        std::string presetName;
        SettingsSource preset;
    };

    [[nodiscard]] double getKeyframeTime() const;
    void setCurrentKeyframe(const Option& option, std::string_view value);
    void replaceConfiguration(SettingsSource source, const std::string& presetName, const SettingsSource& preset);
    void applyConfiguration();
    /// Stores what getCurrentSettings() needs, and paints the strokes again if `repaints` or the layout changed.
    void onConfigured(bool repaints);
    void resetQuality();
    Settings loadSettings(const SettingsSource& source);

    Notifications& notifications_;
    SettingsLoader settingsLoader_;
    Configuration requested_;
    Configuration applied_;
    SettingsSource lastSourceWithFuel_; ///< Preserves the fuel options while the rule is jare, which has no fuel.
    bool hasPendingChanges_ = false;
    glm::ivec2 windowSize_;
    std::optional<double> lastResizeTime_; ///< Set until the debounce interval has elapsed.
    QualityGovernor governor_;
    Fire fire_;
    Settings loaded_; ///< Without keyframes, which are in `animation_`.
    Animation animation_{loaded_};
    double clipLength_ = 0;
    std::optional<FrameLayout> paintLayout_;
    std::optional<std::size_t> selectedKeyframe_;
    bool hasSetKeyframe_ = false;
    bool isHeatStale_ = false;
};

} // namespace emberwave
