#include "settings/keyframes.hpp"

#include "settings/animatable_settings.hpp"
#include "settings/options.hpp"
#include "settings/palettes.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <format>
#include <set>
#include <utility>

namespace emberwave {
namespace {

/// In the order of Easing.
constexpr std::string_view easingNames[] = {"linear", "smooth", "in", "out", "step"};

/// Adds the name of the part to an error.
auto parseKeyframePart(std::string_view part, const auto& parse) {
    try {
        return parse();
    } catch (const UsageError& error) {
        throw UsageError(std::format("bad {}: {}", part, error.what()));
    }
}

/// `scratch` receives the value from the option's own parser.
Keyframe parseKeyframe(std::string_view text, SettingsSource& scratch) {
    const std::size_t colon = text.find(':');
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || colon > equals)
        throw UsageError("expected T:NAME=VALUE[:EASING], such as 2:wind=1:smooth");
    Keyframe keyframe;
    keyframe.time =
        parseKeyframePart("time", [&] { return parseNumber(text.substr(0, colon), {0, maxKeyframeSeconds}); });
    keyframe.name = toLowerCase(trim(text.substr(colon + 1, equals - colon - 1)));
    std::ranges::replace(keyframe.name, '_', '-');
    const AnimatableSetting& setting = getAnimatableSetting(keyframe.name);

    std::string_view value = text.substr(equals + 1);
    // A colon before an extension or a directory separator belongs to the path of a palette.
    if (const std::size_t last = value.rfind(':');
        last != std::string_view::npos && !(setting.isColor() && value.find_first_of("./", last) < value.size())) {
        keyframe.easing = static_cast<Easing>(
            parseKeyframePart("easing", [&] { return parseChoice(value.substr(last + 1), easingNames); }));
        value = value.substr(0, last);
    }
    value = trim(value);
    if (value.empty())
        throw UsageError("expected a value after '='");
    getOption(setting.name).set(scratch, value);
    keyframe.value = setting.isColor() ? Keyframe::Value(std::string(value)) : setting.getValue(scratch);
    return keyframe;
}

std::string formatKeyframeValue(const Keyframe& keyframe, SettingsSource& scratch) {
    const AnimatableSetting& setting = getAnimatableSetting(keyframe.name);
    if (const auto* text = std::get_if<std::string>(&keyframe.value); text != nullptr && setting.isColor())
        return *text;
    setting.setValue(scratch, keyframe.value);
    const auto formatColor = [](glm::u8vec3 color) {
        return std::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    };
    if (const auto* color = std::get_if<glm::u8vec3>(&keyframe.value))
        return formatColor(*color);
    if (const auto* palette = std::get_if<Palette>(&keyframe.value)) {
        checkPaletteLength(palette->size());
        return join(*palette | std::views::transform(formatColor), ',');
    }
    return getOption(setting.name).get(scratch);
}

} // namespace

std::vector<Keyframe> parseKeyframes(std::string_view text) {
    std::vector<std::string_view> items = split(text, Option::listSeparator);
    std::erase_if(items, [](std::string_view item) { return trim(item).empty(); });
    if (items.size() > maxKeyframeCount)
        throw UsageError(
            std::format("too many keyframes: expected at most {}, not {}", maxKeyframeCount, items.size()));
    SettingsSource scratch;
    std::vector<Keyframe> keyframes;
    for (const std::string_view item : items) {
        try {
            keyframes.push_back(parseKeyframe(item, scratch));
        } catch (const UsageError& error) {
            throw UsageError(std::format("bad keyframe '{:.60}': {}", trim(item), error.what()));
        }
    }
    return keyframes;
}

std::string formatKeyframes(std::span<const Keyframe> keyframes) {
    SettingsSource scratch;
    std::vector<std::string> items;
    for (const Keyframe& keyframe : keyframes) {
        items.push_back(std::format("{}:{}={}", formatNumber(keyframe.time), keyframe.name,
                                    formatKeyframeValue(keyframe, scratch)));
        if (const auto index = static_cast<std::size_t>(keyframe.easing); keyframe.easing != Easing::linear)
            items.back() += std::format(":{}", index < std::size(easingNames) ? easingNames[index] : "?");
    }
    return join(items, Option::listSeparator);
}

void checkKeyframeTimes(const Settings& settings) {
    std::set<std::pair<std::string_view, double>> seen;
    for (const Keyframe& keyframe : settings.keyframes) {
        if (!seen.emplace(keyframe.name, keyframe.time).second)
            throw UsageError(std::format("{} has two keyframes at {} s; for a sudden change, use the easing step",
                                         keyframe.name, formatNumber(keyframe.time)));
        if (settings.loop && keyframe.time > *settings.loop)
            throw UsageError(std::format("the keyframe of {} at {} s is after the end of the loop, at {} s",
                                         keyframe.name, formatNumber(keyframe.time), formatNumber(*settings.loop)));
    }
}

bool hasKeyframes(const Settings& settings, std::string_view name) {
    return std::ranges::contains(settings.keyframes, name, &Keyframe::name);
}

void transformKeyframePaths(std::span<Keyframe> keyframes,
                            const std::function<std::string(const std::string&)>& transform) {
    for (Keyframe& keyframe : keyframes)
        if (auto* text = std::get_if<std::string>(&keyframe.value);
            text != nullptr && getOption(keyframe.name).isFilePath(*text))
            *text = transform(*text);
}

glm::dvec4 getLargestFuelBox(const Settings& settings) {
    std::optional<glm::dvec4> largest;
    for (const Keyframe& keyframe : settings.keyframes)
        if (const auto* box = std::get_if<glm::dvec4>(&keyframe.value); box != nullptr && keyframe.name == "fuel-box")
            largest = glm::max(largest.value_or(*box), *box);
    return largest.value_or(settings.fuelBox);
}

} // namespace emberwave
