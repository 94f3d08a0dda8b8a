#include "settings/option_fields.hpp"

#include "settings/animatable_settings.hpp"
#include "settings/keyframes.hpp"

#include <format>

namespace emberwave::fields {
namespace {

std::string formatNumbers(std::initializer_list<double> numbers) {
    return join(numbers | std::views::transform(formatNumber), ',');
}

glm::dvec2 parsePair(std::string_view text, Range range) {
    const auto numbers = parseNumbers(text, {range, range});
    return {numbers[0], numbers[1]};
}

std::string formatPair(glm::dvec2 value) {
    return formatNumbers({value.x, value.y});
}

glm::dvec4 parseBox(std::string_view value, Range positionRange) {
    constexpr Range sizeRange{0.001, 1};
    const auto numbers = parseNumbers(value, {positionRange, positionRange, sizeRange, sizeRange});
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

std::string formatBox(glm::dvec4 value) {
    return formatNumbers({value.x, value.y, value.z, value.w});
}

/// `parseItem` and `formatItem` handle one element.
template <typename T>
Option::Field makeListField(std::vector<T> Settings::* member, Range range, std::size_t maxCount, auto parseItem,
                            auto formatItem) {
    const auto parse = [=](std::string_view value, Range limits) {
        std::vector<T> items;
        for (const std::string_view item : split(value, Option::listSeparator)) {
            if (trim(item).empty())
                continue;
            if (items.size() == maxCount)
                throw UsageError(std::format("expected at most {} items", maxCount));
            items.push_back(parseItem(trim(item), limits));
        }
        return items;
    };
    return makeField(member, Kind::list, range, parse, [=](const std::vector<T>& items) {
        return join(items | std::views::transform(formatItem), Option::listSeparator);
    });
}

} // namespace

Option::Field makeTextField(std::string SettingsSource::* member, Kind kind, int maxBytes) {
    const auto parse = [](std::string_view value, Range lengthRange) {
        if (static_cast<double>(value.size()) > lengthRange.maximum)
            throw UsageError(
                std::format("expected at most {} bytes, not {}", formatNumber(lengthRange.maximum), value.size()));
        return value;
    };
    return makeField(member, kind, {0, static_cast<double>(maxBytes)}, parse, formatDefault);
}

Option::Field makeFrameRateField(std::optional<FrameRate> SettingsSource::* member, Range range) {
    return makeField(member, Kind::tuple, range, parseFrameRate, [](FrameRate rate) {
        return rate.seconds == 1 ? std::format("{}", rate.frames) : std::format("{}/{}", rate.frames, rate.seconds);
    });
}

Option::Field makeBoxField(glm::dvec4 Settings::* member) {
    return makeField(member, Kind::tuple, {0, 1}, parseBox, formatBox);
}

Option::Field makeBoxField(std::optional<glm::dvec4> Settings::* member) {
    return makeField(member, Kind::tuple, {0, 1}, parseBox, formatBox);
}

Option::Field makePositionField(std::optional<glm::dvec2> Settings::* member, Range range) {
    return makeField(member, Kind::tuple, range, parsePair, formatPair);
}

Option::Field makeFrontOriginField(std::optional<FrontOrigin> Settings::* member) {
    // In the order of Edge. The last is for the error message: text with a comma is never compared with it.
    static constexpr std::string_view names[] = {"bottom", "top", "left", "right", "X,Y"};
    const auto parse = [](std::string_view value, Range limits) {
        return value.contains(',') ? FrontOrigin(parsePair(value, limits))
                                   : static_cast<Edge>(parseChoice(value, names));
    };
    return makeField(member, Kind::tuple, {0, 1}, parse, [](const FrontOrigin& origin) {
        if (const auto* point = std::get_if<glm::dvec2>(&origin))
            return formatPair(*point);
        const auto index = static_cast<std::size_t>(std::get<Edge>(origin));
        return std::string(index + 1 < std::size(names) ? names[index] : "?");
    });
}

Option::Field makeIntervalField(std::optional<glm::dvec2> Settings::* member, Range range) {
    const auto parse = [](std::string_view value, Range limits) {
        const glm::dvec2 interval = parsePair(value, limits);
        if (interval.y <= interval.x)
            throw UsageError("expected the end time to be after the start time");
        return interval;
    };
    return makeField(member, Kind::tuple, range, parse, formatPair);
}

Option::Field makeWaveListField(std::vector<Wave> Settings::* member, Range timeRange) {
    const auto parse = [](std::string_view item, Range limits) {
        const auto numbers = parseNumbers(item, {{0, 1}, {0, 1}, limits});
        return Wave{{numbers[0], numbers[1]}, numbers[2]};
    };
    return makeListField(member, timeRange, SIZE_MAX, parse,
                         [](const Wave& wave) { return formatNumbers({wave.centre.x, wave.centre.y, wave.time}); });
}

Option::Field makeStrokeListField(std::vector<Stroke> Settings::* member) {
    static constexpr std::string_view eraseSuffix = ",erase";
    const auto parse = [](std::string_view item, Range limits) {
        const std::size_t comma = item.rfind(',');
        const bool erases =
            comma != std::string_view::npos && toLowerCase(trim(item.substr(comma + 1))) == eraseSuffix.substr(1);
        const auto numbers =
            parseNumbers(erases ? item.substr(0, comma) : item, {limits, limits, limits, limits, {0.001, 1}});
        return Stroke{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, numbers[4], erases};
    };
    return makeListField(member, {-100, 100}, maxStrokeCount, parse, [](const Stroke& stroke) {
        return std::format("{}{}",
                           formatNumbers({stroke.from.x, stroke.from.y, stroke.to.x, stroke.to.y, stroke.radius}),
                           stroke.douses ? eraseSuffix : "");
    });
}

Option::Field makeReactionListField(std::vector<Reaction> Settings::* member) {
    static const std::vector<std::string_view> bandNames{"level", "bass", "mid", "treble"};
    const auto parse = [](std::string_view item, Range limits) {
        const std::size_t equals = item.find('=');
        if (equals == std::string_view::npos)
            throw UsageError("expected NAME=AMOUNT or NAME=AMOUNT:BAND, such as flame-height=0.3:bass");
        std::string name = toLowerCase(trim(item.substr(0, equals)));
        std::ranges::replace(name, '_', '-');
        if (!getAnimatableSetting(name).isNumber())
            throw UsageError(std::format("{} is not a single number, so it cannot react", name));
        const std::string_view value = item.substr(equals + 1);
        const std::size_t colon = value.find(':');
        return Reaction{name, parseNumber(value.substr(0, colon), limits),
                        colon == std::string_view::npos
                            ? Band::level
                            : static_cast<Band>(parseChoice(value.substr(colon + 1), bandNames))};
    };
    constexpr std::size_t maxReactionCount = 100;
    return makeListField(member, {-100, 100}, maxReactionCount, parse, [](const Reaction& reaction) {
        const auto band = static_cast<std::size_t>(reaction.band);
        return std::format("{}={}:{}", reaction.name, formatNumber(reaction.amount),
                           band < bandNames.size() ? bandNames[band] : "?");
    });
}

Option::Field makeKeyframeListField(std::vector<Keyframe> Settings::* member) {
    Option::Field field = makeField(
        member, Kind::list, {}, [](std::string_view text, Range) { return parseKeyframes(text); }, formatKeyframes);
    field.quotesErrors = true;
    return field;
}

} // namespace emberwave::fields
