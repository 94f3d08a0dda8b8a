#pragma once

#include "settings/options.hpp"

#include <format>

// Factories for the accessors that parse and format one member of SettingsSource.
namespace emberwave::fields {

using Kind = Option::Kind;

template <typename Owner, typename T, typename Parser, typename Formatter>
Option::Field makeField(T Owner::* member, Kind kind, Range range, const Parser& parse, const Formatter& format) {
    return {kind,
            [=](SettingsSource& source, std::string_view text) { source.*member = static_cast<T>(parse(text, range)); },
            [=](const SettingsSource& source) { return std::string(format(source.*member)); }, range};
}

template <typename Owner, typename T, typename Parser, typename Formatter>
Option::Field makeField(std::optional<T> Owner::* member, Kind kind, Range range, Parser parse, Formatter format) {
    const auto read = [=](SettingsSource& source, std::string_view text) {
        const bool isUnset = toLowerCase(trim(text)) == Option::unset;
        source.*member = isUnset ? std::nullopt : std::optional(static_cast<T>(parse(text, range)));
    };
    const auto write = [=](const SettingsSource& source) {
        return source.*member ? format(*(source.*member)) : std::string(Option::unset);
    };
    return {kind, read, write, range, {}, true};
}

inline constexpr auto formatDefault = [](const auto& value) { return std::format("{}", value); };

Option::Field makeNumberField(auto member, Range range) {
    return makeField(member, Kind::number, range, parseNumber, formatNumber);
}

Option::Field makeIntegerField(auto member, Range range) {
    return makeField(member, Kind::integer, range, parseInteger, formatDefault);
}

Option::Field makeFlagField(auto member) {
    return makeField(
        member, Kind::flag, {}, [](std::string_view text, Range) { return parseFlag(text); }, formatDefault);
}

Option::Field makeSizeField(auto member, Range range) {
    return makeField(member, Kind::tuple, range, parseSize,
                     [](glm::ivec2 dimensions) { return std::format("{}x{}", dimensions.x, dimensions.y); });
}

/// `names` are in the order of the enumerators.
template <typename Owner, typename Enum>
Option::Field makeChoiceField(Enum Owner::* member, const std::vector<std::string_view>& names) {
    Option::Field field = makeField(
        member, Kind::choice, {}, [=](std::string_view text, Range) { return parseChoice(text, names); },
        [=](Enum value) {
            return static_cast<std::size_t>(value) < names.size() ? names[static_cast<int>(value)] : "?";
        });
    field.choices = names;
    return field;
}

Option::Field makeTextField(std::string SettingsSource::* member, Kind kind, int maxBytes);
Option::Field makeFrameRateField(std::optional<FrameRate> SettingsSource::* member, Range range);
Option::Field makeBoxField(glm::dvec4 Settings::* member);
Option::Field makeBoxField(std::optional<glm::dvec4> Settings::* member);
Option::Field makeStrokeListField(std::vector<Stroke> Settings::* member);
Option::Field makeReactionListField(std::vector<Reaction> Settings::* member);
Option::Field makePositionField(std::optional<glm::dvec2> Settings::* member, Range range);
Option::Field makeFrontOriginField(std::optional<FrontOrigin> Settings::* member);
Option::Field makeIntervalField(std::optional<glm::dvec2> Settings::* member, Range range);
Option::Field makeWaveListField(std::vector<Wave> Settings::* member, Range timeRange);
Option::Field makeKeyframeListField(std::vector<Keyframe> Settings::* member);

} // namespace emberwave::fields
