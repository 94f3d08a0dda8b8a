#include "settings/parse.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <format>
#include <numeric>
#include <utility>

namespace emberwave {
namespace {

/// Unicode's spaces beyond ASCII, then the invisible characters that come with pasted text.
constexpr std::string_view unicodeSpaces[] = {"\u0085", "\u00a0", "\u1680", "\u2000", "\u2001", "\u2002",
                                              "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008",
                                              "\u2009", "\u200a", "\u2028", "\u2029", "\u202f", "\u205f",
                                              "\u3000", "\u200b", "\u200e", "\u200f", "\u2060", "\ufeff"};

template <typename T, typename... Base>
std::optional<T> tryParse(std::string_view text, Base... base) {
    T value{};
    const char* end = std::to_address(text.end());
    const auto [parsedEnd, error] = std::from_chars(std::to_address(text.begin()), end, value, base...);
    return error == std::errc{} && parsedEnd == end ? std::optional(value) : std::nullopt;
}

template <typename T>
T parseInRange(std::string_view text, Range range, std::string_view description) {
    text = trim(text);
    const auto value = tryParse<T>(text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0));
    // Both comparisons are false for NaN.
    if (value && static_cast<double>(*value) >= range.minimum && static_cast<double>(*value) <= range.maximum)
        return *value;
    throw UsageError(std::format("expected {} from {}", description, formatRange(range)));
}

} // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view asciiSpaces = " \t\r\n";
    for (std::size_t previousSize = 0; std::exchange(previousSize, text.size()) != text.size();) {
        text.remove_prefix(std::min(text.find_first_not_of(asciiSpaces), text.size()));
        text = text.substr(0, text.find_last_not_of(asciiSpaces) + 1);
        for (const std::string_view space : unicodeSpaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string replaceUnicodeSpaces(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto* space = std::ranges::find_if(
            unicodeSpaces, [&](std::string_view candidate) { return text.starts_with(candidate); });
        const bool isSpace = space != std::end(unicodeSpaces);
        result += isSpace ? ' ' : text.front();
        text.remove_prefix(isSpace ? space->size() : 1);
    }
    return result;
}

std::string toLowerCase(std::string_view text) {
    std::string lower(text);
    for (char& character : lower)
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    if (text.empty())
        return {text};
    return text | std::views::split(separator) |
           std::views::transform([](auto part) { return std::string_view(part); }) | std::ranges::to<std::vector>();
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    lines.push_back(text);
    return lines;
}

std::string formatNumber(double value) {
    const double magnitude = std::abs(value);
    const bool isFixed = magnitude == 0 || (magnitude >= 1e-4 && magnitude < 1e16);
    std::array<char, 32> buffer{};
    const auto notation = isFixed ? std::chars_format::fixed : std::chars_format::scientific;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, notation).ptr};
}

std::string formatRange(Range range) {
    return std::format("{} to {}", formatNumber(range.minimum), formatNumber(range.maximum));
}

double parseNumber(std::string_view text, Range range) {
    return parseInRange<double>(text, range, "a number");
}

std::int64_t parseInteger(std::string_view text, Range range) {
    return parseInRange<std::int64_t>(text, range, "an integer");
}

bool parseFlag(std::string_view text) {
    static constexpr std::string_view names[] = {"false", "true"};
    return parseChoice(text, names) == 1;
}

std::size_t parseChoice(std::string_view text, std::span<const std::string_view> choices) {
    const auto choice = std::ranges::find(choices, toLowerCase(trim(text)));
    if (choice == choices.end())
        throw UsageError(std::format("expected one of {}", join(choices, ", ")));
    return static_cast<std::size_t>(choice - choices.begin());
}

glm::ivec2 parseSize(std::string_view text, Range range) {
    const std::string lower = toLowerCase(text);
    const auto dimensions = split(lower, 'x');
    if (dimensions.size() != 2)
        throw UsageError("expected two integers separated by x");
    return {parseInRange<int>(dimensions[0], range, "each dimension"),
            parseInRange<int>(dimensions[1], range, "each dimension")};
}

std::vector<double> parseNumbers(std::string_view text, std::initializer_list<Range> ranges) {
    const auto parts = split(text, ',');
    if (parts.size() != ranges.size())
        throw UsageError(std::format("expected {} numbers separated by commas", ranges.size()));
    std::vector<double> numbers;
    for (const Range range : ranges) {
        const std::size_t index = numbers.size();
        numbers.push_back(parseInRange<double>(parts[index], range, std::format("number {} to be", index + 1)));
    }
    return numbers;
}

FrameRate parseFrameRate(std::string_view text, Range range) {
    FrameRate rate;
    if (const auto parts = split(text, '/'); parts.size() == 2) {
        rate = {parseInteger(parts[0], {1, 1e7}), parseInteger(parts[1], {1, 1e7})};
        parseNumber(formatNumber(rate.toDouble()), range);
    } else {
        const double value = parseNumber(text, range);
        rate = {std::llround(value * 1e4), 10000};
        for (const std::int64_t nominalRate : {24, 30, 48, 60, 120, 240})
            if (const FrameRate ntsc{nominalRate * 1000, 1001}; std::abs(value - ntsc.toDouble()) < 0.005)
                rate = ntsc;
    }
    const std::int64_t divisor = std::gcd(rate.frames, rate.seconds);
    return {rate.frames / divisor, rate.seconds / divisor};
}

std::optional<glm::u8vec3> parseHexColor(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const auto value = tryParse<std::uint32_t>(text, 16);
    if (value && text.size() == 6)
        return glm::u8vec3(*value >> 16, *value >> 8, *value);
    if (value && text.size() == 3)
        return glm::u8vec3((*value >> 8) * 17, (*value >> 4 & 15) * 17, (*value & 15) * 17);
    return std::nullopt;
}

} // namespace emberwave
