#include "model/animation.hpp"

#include "model/math.hpp"
#include "model/media.hpp"
#include "model/palette.hpp"
#include "settings/options.hpp"
#include "settings/rule_traits.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace emberwave {
namespace {

/// Maps a fraction of the time between two keyframes to a fraction of the change.
double applyEasing(Easing easing, double fraction) {
    switch (easing) {
    case Easing::linear:
        return fraction;
    case Easing::smooth:
        return smoothstep(0, 1, fraction);
    case Easing::in:
        return fraction * fraction;
    case Easing::out:
        return fraction * (2 - fraction);
    case Easing::step:
        return 0;
    }
    std::unreachable();
}

template <typename T>
constexpr bool isNumeric = std::same_as<T, double> || std::same_as<T, glm::dvec2> || std::same_as<T, glm::dvec4>;

/// Loads a palette that is given by name. The colours are sorted here, so that those of equal rank are blended.
void resolvePalette(Keyframe& keyframe, PaletteOrder order) {
    if (const auto* name = std::get_if<std::string>(&keyframe.value); name != nullptr && keyframe.name == "palette")
        keyframe.value = namedPalette(*name);
    if (auto* palette = std::get_if<Palette>(&keyframe.value); palette != nullptr && order == PaletteOrder::sorted)
        sortByLuma(*palette);
}

std::vector<Keyframe> unrollLoop(const std::vector<Keyframe>& keyframes, double period) {
    std::vector<Keyframe> unrolled;
    for (const double offset : {-period, 0.0, period})
        for (const Keyframe& keyframe : keyframes)
            unrolled.emplace_back(keyframe).time += offset;
    return unrolled;
}

std::array<Keyframe::Value, 2> getExtremes(const std::vector<Keyframe>& keyframes) {
    const auto findExtremes = [&]<typename T>(const T& first) -> std::array<Keyframe::Value, 2> {
        std::array extremes{first, first};
        if constexpr (isNumeric<T>)
            for (const Keyframe& keyframe : keyframes)
                extremes = {glm::min(extremes[0], std::get<T>(keyframe.value)),
                            glm::max(extremes[1], std::get<T>(keyframe.value))};
        return {extremes[0], extremes[1]};
    };
    return std::visit(findExtremes, keyframes.front().value);
}

auto findNextKeyframe(const std::vector<Keyframe>& keyframes, double seconds) {
    return std::ranges::upper_bound(keyframes, seconds + keyframeTolerance, {}, &Keyframe::time);
}

/// What reactions add to in a setting that has no keyframes.
double getPlainValue(const AnimatableSetting& setting, Settings settings) {
    const RuleTraits& traits = getRuleTraits(settings.rule);
    settings.flameHeight = settings.flameHeight.value_or(settings.fuelPicture ? 0.2 : traits.defaultFlameHeight);
    if (setting.name == "cooling" && !settings.cooling && !traits.isContinuous)
        throw UsageError("an 8-bit fire's cooling follows its height, so it can react only if cooling is set");
    settings.cooling = settings.cooling.value_or(1);
    return std::get<double>(setting.getValue(settings));
}

void addReaction(Animation::Track& track, const Reaction& reaction) {
    const Range range = getOption(reaction.name).field.range;
    double& extreme = std::get<double>(track.extremes[reaction.amount > 0 ? 1 : 0]);
    extreme = std::clamp(extreme + reaction.amount, range.minimum, range.maximum);
    track.reactions.push_back(reaction);
}

} // namespace

Keyframe::Value Animation::Track::getValue(double seconds, bool isPaletteStepped) const {
    const auto next = findNextKeyframe(keyframes, seconds);
    if (next == keyframes.begin())
        return next->value;
    const Keyframe& previous = *std::prev(next);
    if (next == keyframes.end())
        return previous.value;
    const double weight =
        applyEasing(next->easing, std::max(0.0, seconds - previous.time) / (next->time - previous.time));
    const auto interpolate = [&]<typename T>(const T& from) -> Keyframe::Value {
        const T& to = std::get<T>(next->value);
        if constexpr (isNumeric<T>)
            return from + (to - from) * weight;
        else if constexpr (std::same_as<T, glm::u8vec3>)
            return blendColors(from, to, weight);
        else if constexpr (std::same_as<T, Palette>)
            return blendPalettes(from, to, weight, isPaletteStepped);
        else
            return from;
    };
    return weight == 0 || previous.value == next->value ? previous.value : std::visit(interpolate, previous.value);
}

Animation::Animation(const Settings& settings) : audio_(settings.audio) {
    const std::vector<Reaction> allReactions = getEffectiveReactions(settings);
    for (const AnimatableSetting& setting : getAnimatableSettings()) {
        std::vector<Keyframe> keyframes;
        for (const Keyframe& keyframe : settings.keyframes)
            if (keyframe.name == setting.name)
                resolvePalette(keyframes.emplace_back(keyframe), settings.paletteOrder);
        auto reactions =
            allReactions | std::views::filter([&](const Reaction& each) { return each.name == setting.name; });
        if (keyframes.empty() && !reactions.empty())
            keyframes.push_back({0, std::string(setting.name), getPlainValue(setting, settings)});
        if (keyframes.empty())
            continue;
        Settings scratch;
        for (const Keyframe& keyframe : keyframes)
            setting.setValue(scratch, keyframe.value); // Checks the type.
        std::ranges::sort(keyframes, {}, &Keyframe::time);
        const bool isConstant =
            std::ranges::adjacent_find(keyframes, std::not_equal_to{}, &Keyframe::value) == keyframes.end();
        Track track{&setting, settings.loop ? unrollLoop(keyframes, *settings.loop) : keyframes,
                    getExtremes(keyframes)};
        for (const Reaction& reaction : reactions)
            addReaction(track, reaction);
        (isConstant && reactions.empty() ? constantTracks_ : tracks_).push_back(std::move(track));
    }
}

bool Animation::isNeeded(const Settings& settings) {
    return !settings.keyframes.empty() || settings.audio || settings.fuelClip || settings.backgroundClip ||
           settings.foregroundClip;
}

void Animation::initialize(Settings& settings) const {
    for (const Track& track : constantTracks_)
        track.setting->setValue(settings, track.keyframes.front().value);
    for (const Track& track : tracks_)
        track.setting->setValue(settings, track.getValue(0, settings.paletteStepped || settings.pixelArt));
}

void Animation::apply(Settings& settings, Scope scope, double seconds) const {
    std::optional<AudioLevels> levels;
    for (const Track& track : tracks_) {
        if (track.setting->scope != scope)
            continue;
        Keyframe::Value value = track.getValue(seconds, settings.paletteStepped || settings.pixelArt);
        if (!track.reactions.empty()) {
            if (!levels)
                levels = audio_->getLevels(seconds);
            double sum = std::get<double>(value);
            // This order of min and max also turns NaN into silence.
            for (const Reaction& reaction : track.reactions)
                sum += reaction.amount *
                       std::min(1.0F, std::max(0.0F, levels->envelopes.at(std::to_underlying(reaction.band))));
            value = std::clamp(sum, std::get<double>(track.extremes[0]), std::get<double>(track.extremes[1]));
        }
        track.setting->setValue(settings, value);
    }
}

bool Animation::isAnimated(Scope scope) const {
    return std::ranges::contains(tracks_, scope, [](const Track& track) { return track.setting->scope; });
}

std::optional<glm::dvec2> Animation::getRange(std::string_view name) const {
    const Track* const track = findTrack(name);
    if (track == nullptr)
        return std::nullopt;
    return glm::dvec2(std::get<double>(track->extremes[0]), std::get<double>(track->extremes[1]));
}

std::vector<double> Animation::getKeyframeTimes(std::string_view name, double start, double end) const {
    std::vector<double> times;
    if (const Track* const track = findTrack(name))
        for (const Keyframe& keyframe :
             std::span(findNextKeyframe(track->keyframes, start), findNextKeyframe(track->keyframes, end)))
            times.push_back(keyframe.time);
    return times;
}

const Animation::Track* Animation::findTrack(std::string_view name) const {
    const auto track = std::ranges::find(tracks_, name, [](const Track& entry) { return entry.setting->name; });
    return track == tracks_.end() ? nullptr : &*track;
}

} // namespace emberwave
