#include "app/viewer/fire_controller.hpp"

#include "app/viewer/clip_time.hpp"
#include "app/viewer/fuel_geometry.hpp"
#include "app/viewer/keyframe_editing.hpp"
#include "gl/driver.hpp"
#include "model/media.hpp"
#include "model/volume_grid.hpp"
#include "platform/process.hpp"
#include "settings/keyframes.hpp"
#include "settings/presets.hpp"
#include "settings/rule_traits.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <format>
#include <utility>

namespace emberwave {
namespace {

/// Text and SVG images are rasterised at the window size, which is too slow to repeat during a resize.
constexpr double resizeDebounceSeconds = 0.2;

void copyOptions(std::initializer_list<std::string_view> names, const SettingsSource& source,
                 SettingsSource& destination) {
    for (const std::string_view name : names)
        getOption(name).set(destination, getOption(name).get(source));
}

/// The window starts with no heat, whatever a preset says.
SettingsSource enableIgnite(SettingsSource source) {
    source.ignite = true;
    return source;
}

/// Adds the keyframes that the user made, unless `destination` animates their setting.
void copyUserAnimation(const SettingsSource& source, const SettingsSource& preset, SettingsSource& destination) {
    const Settings animated = destination;
    for (const Keyframe& keyframe : source.keyframes)
        if (!hasKeyframes(animated, keyframe.name) && !std::ranges::contains(preset.keyframes, keyframe))
            destination.keyframes.push_back(keyframe);
    if (!destination.duration && source.duration != preset.duration)
        destination.duration = source.duration;
}

} // namespace

FireController::FireController(GlLoader glLoader, Tuning tuning, SettingsLoader settingsLoader, SettingsSource source,
                               const std::string& presetName, Notifications& notifications)
    : notifications_(notifications), settingsLoader_(std::move(settingsLoader)),
      requested_{enableIgnite(std::move(source)), presetName, {}}, windowSize_(requested_.source.size),
      fire_(glLoader, windowSize_, loadSettings(requested_.source), {.tuning = tuning, .preservesGlState = false}) {
    requested_.preset = enableIgnite(loadPreset(requested_.presetName));
    applied_ = requested_;
    onConfigured(true);
    resetQuality();
}

SettingsSource FireController::getShownSource() const {
    SettingsSource source = requested_.source;
    if (getRuleTraits(source.rule).isVolumetric && source.quality == Quality::automatic)
        source.quality = governor_.getQuality();
    return source;
}

Settings FireController::getCurrentSettings() const {
    Settings settings = loaded_;
    for (const auto scope : {Animation::Scope::simulation, Animation::Scope::rendering})
        animation_.apply(settings, scope, getKeyframeTime());
    return settings;
}

std::string FireController::getValue(const Option& option) const {
    const SettingsSource& source = requested_.source;
    if (!hasKeyframes(source, option.name))
        return option.get(source);
    if (const auto index = findCurrentKeyframe(option))
        return formatOptionValue(option, source.keyframes[*index].value);
    const AnimatableSetting& setting = getAnimatableSetting(option.name);
    if (!setting.isColor() && hasKeyframes(applied_.source, option.name))
        return formatOptionValue(option, setting.getValue(getCurrentSettings()));
    auto track =
        source.keyframes | std::views::filter([&](const Keyframe& keyframe) { return keyframe.name == option.name; });
    const auto getDistance = [time = getKeyframeTime()](const Keyframe& keyframe) {
        return std::pair(keyframe.time > time, std::abs(keyframe.time - time));
    };
    return formatOptionValue(option, std::ranges::min_element(track, {}, getDistance)->value);
}

void FireController::setOption(const Option& option, std::string_view value) {
    notifications_.runReportingErrors([&] {
        if (hasKeyframes(requested_.source, option.name))
            return setCurrentKeyframe(option, value);
        option.set(requested_.source, value);
        hasPendingChanges_ = true;
        option.resetConflictingOptions(requested_.source, value);
    });
}

void FireController::selectBuiltInPreset(const std::string& name) {
    if (getRuleTraits(requested_.source.rule).hasBoundedHistory)
        lastSourceWithFuel_ = requested_.source;
    const SettingsSource& preset = getBuiltInPreset(name).source;
    SettingsSource source = preset;
    copyOptions({"size", "background", "foreground", "view", "quality", "audio"}, requested_.source, source);
    source.strokes = requested_.source.strokes;
    copyUserAnimation(requested_.source, requested_.preset, source);
    // A preset's own text is a sample: it neither replaces the user's fuel nor outlasts its preset.
    if (lastSourceWithFuel_.text == requested_.preset.text && isPresetName(requested_.presetName))
        lastSourceWithFuel_.text.clear();
    const bool hasFuelImage = lastSourceWithFuel_.hasFuelImage();
    if (getRuleTraits(source.rule).hasBoundedHistory && (hasFuelImage || source.text.empty()))
        copyOptions({"text", "font", "text-colour", "fuel-image", "fuel-video", "fuel-box", "fuel-layer", "fuel-mask"},
                    lastSourceWithFuel_, source);
    if (getRuleTraits(source.rule).hasBoundedHistory && hasFuelImage)
        copyOptions({"fuel-position", "ignite-from", "spread", "burn-away", "burn-reveal"}, lastSourceWithFuel_,
                    source);
    replaceConfiguration(source, name, preset);
    resetQuality();
}

void FireController::loadPresetFile(const std::string& path) {
    notifications_.runReportingErrors([&] {
        const SettingsSource preset = loadPreset(path);
        replaceConfiguration(preset, path, preset);
    });
}

void FireController::replaceConfiguration(SettingsSource source, const std::string& presetName,
                                          const SettingsSource& preset) {
    copyOptions({"size", "ignite"}, requested_.source, source);
    requested_ = {std::move(source), presetName, enableIgnite(preset)};
    selectedKeyframe_.reset();
    hasPendingChanges_ = true;
}

void FireController::paint(Stroke stroke) {
    if (requested_.source.strokes.size() >= maxStrokeCount)
        throw Error(std::format("the paint has the maximum of {} strokes: press X to clear it", maxStrokeCount));
    // With four decimals, a settings file with maxStrokeCount strokes is within its size limit.
    const auto roundValue = [](auto value) { return glm::round(value * 1e4) / 1e4; };
    stroke = {roundValue(stroke.from), roundValue(stroke.to), roundValue(stroke.radius), stroke.douses};
    fire_.paint(stroke);
    requested_.source.strokes.push_back(stroke);
    applied_.source.strokes.push_back(stroke);
    isHeatStale_ = true;
}

void FireController::clearPaint() {
    fire_.clearPaint();
    requested_.source.strokes.clear();
    applied_.source.strokes.clear();
    isHeatStale_ = true;
}

double FireController::getKeyframeTime() const {
    return toKeyframeTime(requested_.source, fire_.time());
}

std::optional<std::size_t> FireController::findCurrentKeyframe(const Option& option) const {
    return findKeyframe(requested_.source.keyframes, option.name, getKeyframeTime());
}

void FireController::setCurrentKeyframe(const Option& option, std::string_view value) {
    setKeyframe(requested_.source, option, value, getKeyframeTime());
    option.resetConflictingOptions(requested_.source, value);
    selectedKeyframe_ = findCurrentKeyframe(option);
    hasPendingChanges_ = hasSetKeyframe_ = true;
}

void FireController::toggleKeyframe(const Option& option) {
    selectedKeyframe_ = findCurrentKeyframe(option);
    if (selectedKeyframe_)
        return eraseSelectedKeyframe();
    notifications_.runReportingErrors([&] {
        std::string value = getValue(option);
        if (option.field.optional && value == Option::unset) {
            const auto resolved = resolveAutomaticValue(option.name, getCurrentSettings(), fire_.size());
            if (!resolved)
                throw UsageError(std::format("{} is {}: set a value before adding a keyframe", option.name, value));
            value = formatOptionValue(option, *resolved);
        }
        setCurrentKeyframe(option, value);
    });
}

const Keyframe* FireController::getSelectedKeyframe() const {
    const std::vector<Keyframe>& keyframes = requested_.source.keyframes;
    return selectedKeyframe_ && *selectedKeyframe_ < keyframes.size() ? &keyframes[*selectedKeyframe_] : nullptr;
}

void FireController::moveSelectedKeyframe(double seconds) {
    SettingsSource& source = requested_.source;
    const Keyframe* const keyframe = getSelectedKeyframe();
    const double time = toKeyframeTime(source, seconds);
    if (keyframe == nullptr || findKeyframe(source.keyframes, keyframe->name, time))
        return;
    source.keyframes[keyframe - source.keyframes.data()].time = time;
    hasPendingChanges_ = true;
}

void FireController::setSelectedEasing(Easing easing) {
    std::vector<Keyframe>& keyframes = requested_.source.keyframes;
    if (const Keyframe* const keyframe = getSelectedKeyframe()) {
        keyframes[keyframe - keyframes.data()].easing = easing;
        hasPendingChanges_ = true;
    }
}

void FireController::eraseSelectedKeyframe() {
    if (const Keyframe* const keyframe = getSelectedKeyframe()) {
        eraseKeyframe(requested_.source, keyframe - requested_.source.keyframes.data());
        hasPendingChanges_ = true;
    }
    selectedKeyframe_.reset();
}

bool FireController::update(glm::ivec2 size, double now) {
    const bool sizeChanged = std::exchange(windowSize_, size) != size;
    if (sizeChanged) {
        lastResizeTime_ = now;
        notifications_.runReportingErrors([&] { fire_.resize(size); });
    }
    if (lastResizeTime_ && (hasPendingChanges_ || now - *lastResizeTime_ > resizeDebounceSeconds)) {
        lastResizeTime_.reset();
        requested_.source.size = applied_.source.size = fire_.size();
        resetQuality();
        hasPendingChanges_ = true;
        releaseFreedMemory();
    }
    if (!std::exchange(hasPendingChanges_, false))
        return sizeChanged;
    if (!notifications_.runReportingErrors([&] { applyConfiguration(); }))
        requested_ = applied_;
    return true;
}

void FireController::applyConfiguration() {
    fire_.configure(loadSettings(requested_.source));
    const bool hasNewPaint = requested_.source.strokes != applied_.source.strokes;
    applied_ = requested_;
    onConfigured(hasNewPaint);
    isHeatStale_ = true;
}

void FireController::onConfigured(bool repaints) {
    const Settings previous = std::exchange(loaded_, fire_.settings());
    clipLength_ = std::max(computeClipLength(applied_.source, loaded_), timelineFrameSeconds);
    // The panel shows and edits the values without their reactions.
    loaded_.audio = nullptr;
    loaded_.reactions.clear();
    animation_ = Animation(loaded_);
    loaded_.keyframes.clear();
    if (loaded_.fuelClip)
        loaded_.fuelPicture = loaded_.fuelClip == previous.fuelClip ? previous.fuelPicture
                                                                    : getCheckedFrame(*loaded_.fuelClip, fire_.time());
    // `render` rasterises the strokes for the final layout.
    if (const FrameLayout layout(loaded_, fire_.size()); std::exchange(paintLayout_, layout) != layout || repaints) {
        fire_.clearPaint();
        for (const Stroke& stroke : applied_.source.strokes)
            fire_.paint(stroke);
    }
}

void FireController::addFrame(double frameSeconds, double targetSeconds) {
    const SettingsSource& source = applied_.source;
    if (getRuleTraits(source.rule).isVolumetric && source.quality == Quality::automatic &&
        governor_.addFrame(frameSeconds, targetSeconds))
        hasPendingChanges_ = true;
}

void FireController::resetQuality() {
    const Quality previous = governor_.getQuality();
    governor_.reset(gl::isSoftwareRenderer()
                        ? Quality::low
                        : resolveQuality(Quality::automatic, FrameLayout(requested_.source, fire_.size())));
    hasPendingChanges_ = hasPendingChanges_ || governor_.getQuality() != previous;
}

Settings FireController::loadSettings(const SettingsSource& source) {
    Settings settings = settingsLoader_.load(source);
    // The list grows with each stroke, and a changed list would be painted again from its start.
    settings.strokes = {};
    if (settings.quality == Quality::automatic)
        settings.quality = governor_.getQuality();
    return settings;
}

} // namespace emberwave
