#pragma once

#include "settings/settings_source.hpp"

#include <format>
#include <ranges>
#include <span>

// Locale-independent parsing and formatting of option values. Parsers throw UsageError with the expected form.
namespace emberwave {

struct Range {
    double minimum = 0;
    double maximum = 0;
};

/// Removes ASCII and Unicode white space from both ends.
std::string_view trim(std::string_view text);
/// Replaces each no-break, zero-width or other Unicode space with an ASCII space.
std::string replaceUnicodeSpaces(std::string_view text);
std::string toLowerCase(std::string_view text);
/// Returns at least one part, even for empty text.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits at LF, CRLF and CR. Returns at least one line.
std::vector<std::string_view> splitLines(std::string_view text);

std::string join(const std::ranges::range auto& strings, auto separator) {
    return strings | std::views::join_with(std::format("{}", separator)) | std::ranges::to<std::string>();
}

/// The shortest text that parses back to `value`, with no exponent from 0.0001 to 1e16. std::format would print
/// 100000.0 as "1e+05", which parseInteger rejects.
std::string formatNumber(double value);
/// "0.1 to 3600".
std::string formatRange(Range range);

double parseNumber(std::string_view text, Range range);
std::int64_t parseInteger(std::string_view text, Range range);
bool parseFlag(std::string_view text);
std::size_t parseChoice(std::string_view text, std::span<const std::string_view> choices);
/// "1280x720".
glm::ivec2 parseSize(std::string_view text, Range range);
/// Comma-separated numbers, one for each range.
std::vector<double> parseNumbers(std::string_view text, std::initializer_list<Range> ranges);
/// "60", "12.5" or "30000/1001". Rounded NTSC rates, such as "29.97", give the exact ratio.
FrameRate parseFrameRate(std::string_view text, Range range);
/// "RRGGBB" or "RGB", with or without "#".
std::optional<glm::u8vec3> parseHexColor(std::string_view text);

} // namespace emberwave
