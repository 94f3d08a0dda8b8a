#include "io/palette_text.hpp"

#include "settings/palettes.hpp"
#include "settings/parse.hpp"

#include <pango/pango.h>

#include <algorithm>
#include <format>

namespace emberwave {
namespace {

using Tokens = std::vector<std::string_view>;

struct Line {
    int number;
    std::string_view text;
};

std::vector<Line> splitNonBlankLines(std::string_view text) {
    std::vector<Line> lines;
    for (int number = 0; const std::string_view line : splitLines(text))
        lines.push_back({++number, trim(line)});
    std::erase_if(lines, [](const Line& line) { return line.text.empty(); });
    return lines;
}

Tokens tokenize(std::string_view line) {
    constexpr std::string_view delimiters = " \t,;\"\xa0"; // The last byte is Latin-1's no-break space.
    Tokens tokens;
    for (std::size_t begin = line.find_first_not_of(delimiters); begin != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(delimiters, begin);
        tokens.push_back(line.substr(begin, end - begin));
        begin = line.find_first_not_of(delimiters, end);
    }
    return tokens;
}

/// "rrggbb", Paint.NET's "aarrggbb", or "#rgb". Three digits with no "#" could be a number.
std::optional<glm::u8vec3> parseHexToken(std::string_view token) {
    token.remove_prefix(token.starts_with("0x") ? 2 : 0);
    if (token.size() == 8 && token.find_first_not_of("0123456789abcdef") == std::string_view::npos)
        token.remove_prefix(2);
    return token.size() == 3 ? std::nullopt : parseHexColor(token);
}

/// In a GIMP palette "#" always starts a comment; elsewhere it may start a colour, even a mistyped one.
bool isComment(std::string_view line, bool isGimp) {
    // A spreadsheet's error value stands in for a component, so skipping its row would lose a colour.
    for (const char* errorValue : {"#div/0!", "#n/a", "#name?", "#null!", "#num!", "#ref!", "#value!"})
        if (line.starts_with(errorValue) && !isGimp)
            return false;
    if (line.starts_with('#'))
        return isGimp || std::min(line.find_first_not_of("0123456789abcdef", 1), line.size()) < 4;
    const bool isHeader = line.starts_with("name:") || line.starts_with("columns:") || line.starts_with("channels:");
    return line.starts_with(';') || line.starts_with("//") || (isGimp && isHeader);
}

/// A line is one colour with an optional name, or a sequence of hex colours.
void appendLineColors(std::string_view line, Palette& palette) {
    const Tokens tokens = tokenize(line);
    const bool isAllHex =
        std::ranges::all_of(tokens, [](std::string_view token) { return parseHexToken(token).has_value(); });
    if (isAllHex || (parseHexToken(tokens[0]) && !parseHexToken(tokens[1]))) {
        for (const std::string_view token : std::span(tokens).first(isAllHex ? tokens.size() : 1))
            if (const auto color = parseHexToken(token))
                palette.push_back(*color);
        return;
    }
    if (tokens.size() < 3 || tokens[0].find_first_not_of("0123456789.-") != std::string_view::npos)
        throw UsageError("expected a colour such as 255 128 0, ff8000, #ff8000 or Paint.NET's ffff8000");
    const auto parseComponent = [&](int index) {
        return tokens[index] == "256" ? 255 : parseInteger(tokens[index], {0, 255});
    };
    palette.emplace_back(parseComponent(0), parseComponent(1), parseComponent(2));
}

} // namespace

void removePadding(Palette& palette) {
    const glm::u8vec3 lastColor = palette.back();
    const auto lastDistinct =
        std::find_if(palette.rbegin(), palette.rend(), [&](glm::u8vec3 color) { return color != lastColor; });
    if (lastDistinct == palette.rend() || lastDistinct - palette.rbegin() < 2)
        return;
    if (palette.size() == 256 && lastColor == glm::u8vec3(0))
        palette.erase(lastDistinct.base(), palette.end());
    else if (palette.size() == 96 && lastColor == glm::u8vec3(255))
        palette.erase(lastDistinct.base() + 1, palette.end()); // Keep one: a fire palette usually ends in white.
}

glm::u8vec3 parseColor(std::string_view text) {
    text = trim(text);
    // "255,128,100" is one colour's decimal components, not three short hex colours.
    const bool isDecimalComponent = text.size() == 3 && text <= "255" && text != "000" &&
                                    text.find_first_not_of("0123456789") == std::string_view::npos;
    if (const auto color = parseHexColor(text); color && !isDecimalComponent)
        return *color;
    PangoColor namedColor;
    if (text.starts_with('#') || pango_color_parse(&namedColor, std::string(text).c_str()) == FALSE)
        throw UsageError(
            std::format("unknown colour '{}': expected hex such as ff8000 or #f80, or a name such as orange", text));
    return {namedColor.red >> 8, namedColor.green >> 8, namedColor.blue >> 8};
}

Palette parseColorList(std::string_view text) {
    Palette palette;
    for (const std::string_view color : split(text, ','))
        if (!trim(color).empty())
            palette.push_back(parseColor(color));
    checkPaletteLength(palette.size());
    return palette;
}

Palette parsePaletteText(std::string_view text) {
    text.remove_suffix(text.ends_with('\x1a') ? 1 : 0); // The DOS end-of-file marker, which Fractint writes.
    const std::string lower = toLowerCase(replaceUnicodeSpaces(text));
    std::vector<Line> lines = splitNonBlankLines(lower);
    const bool isGimp =
        std::erase_if(lines, [](const Line& line) { return line.text.starts_with("gimp palette"); }) > 0;
    std::erase_if(lines, [&](const Line& line) { return isComment(line.text, isGimp); });
    // JASC's header is its name, a version and the number of colours.
    const std::size_t headerLineCount = !lines.empty() && lines[0].text == "jasc-pal" ? 3 : 0;

    Palette palette;
    std::optional<std::int64_t> declaredCount;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        try {
            if (index >= headerLineCount)
                appendLineColors(lines[index].text, palette);
            else if (index == headerLineCount - 1)
                declaredCount = parseInteger(lines[index].text, {0, maxPaletteColors});
        } catch (const UsageError& error) {
            throw UsageError(std::format("line {}: {}", lines[index].number, error.what()));
        }
    }
    if (declaredCount && *declaredCount != std::ssize(palette))
        throw UsageError(std::format("the header declares {} colours, but {} follow", *declaredCount, palette.size()));
    checkPaletteLength(palette.size());
    removePadding(palette);
    return palette;
}

} // namespace emberwave
