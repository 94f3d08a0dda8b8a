#include "settings/lenient_toml.hpp"

#include "settings/parse.hpp"

#include <algorithm>
#include <array>
#include <format>

namespace emberwave {
namespace {

/// Each repair parses the file again. This allows several for every setting.
constexpr int maxRepairCount = 400;

/// Replaces the Unicode spaces that are outside quotes.
std::string replaceUnquotedSpaces(std::string_view line) {
    std::string result;
    while (!line.empty()) {
        const std::size_t begin = std::min(line.find_first_of("\"'"), line.size());
        std::size_t end = begin + 1;
        while (end < line.size() && line[end] != line[begin])
            end += line[begin] == '"' && line[end] == '\\' ? 2 : 1;
        end = std::min(end + 1, line.size());
        result += replaceUnicodeSpaces(line.substr(0, begin));
        result += line.substr(begin, end - begin);
        line.remove_prefix(end);
    }
    return result;
}

/// Returns the next form to try of a line that did not parse, or the same line if there is none.
std::string repairLine(std::string_view line) {
    const std::size_t equalsIndex = line.find('=');
    if (equalsIndex == std::string_view::npos)
        return replaceUnquotedSpaces(line);
    const std::string_view key = trim(line.substr(0, equalsIndex));
    std::string_view value = trim(line.substr(equalsIndex + 1));
    // Curly quotes may be delimiters that an editor replaced, or part of the text.
    constexpr std::array curlyQuotes{"“", "”", "„", "‘", "’", "‚", "«", "»"};
    if (!key.starts_with('#') &&
        std::ranges::any_of(curlyQuotes, [&](const char* quote) { return value.starts_with(quote); }))
        throw UsageError("expected straight quotes around the value, not curly ones");
    // A "#" between spaces starts a comment, but could be part of a text. Any other "#" may also start a colour.
    if (toLowerCase(key) != "text")
        value = trim(value.substr(0, value.find(" # ")));
    if (value.empty() || value.find_first_of("\"'#[]{}") != std::string_view::npos) {
        std::string repairedLine = replaceUnquotedSpaces(line);
        if (repairedLine == line && value.contains('#') && value.find_first_of("\"'[") == std::string_view::npos)
            throw UsageError(R"(expected name = "value": without quotes, "#" may start a comment)");
        return repairedLine;
    }
    const std::string trimmedLine = std::format("{} = {}", key, value);
    return trimmedLine != line ? trimmedLine : std::format("{} = '{}'", key, value);
}

} // namespace

TomlDocument::TomlDocument(std::string_view text, const std::filesystem::path& file) {
    constexpr std::string_view byteOrderMark = "\ufeff";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    lines_ = splitLines(text) | std::ranges::to<std::vector<std::string>>();
    for (int repairCount = 0;; ++repairCount) {
        try {
            table_ = toml::parse(join(lines_, '\n'));
            return;
        } catch (const toml::parse_error& parseError) {
            std::string& line = lines_[std::clamp<std::size_t>(parseError.source().begin.line, 1, lines_.size()) - 1];
            try {
                std::string repairedLine = repairLine(line);
                if (repairedLine == line || repairCount == maxRepairCount)
                    throw UsageError(std::format("expected name = \"value\" ({})", parseError.description()));
                line = std::move(repairedLine);
            } catch (const UsageError& error) {
                throw makeLineError(file, parseError.source(), error.what());
            }
        }
    }
}

std::string_view TomlDocument::getSourceText(const toml::node& value) const {
    const toml::source_position begin = value.source().begin;
    std::string_view text = lines_.at(begin.line - 1);
    // Columns count code points from 1.
    const auto isContinuationByte = [](char byte) { return (byte & 0xc0) == 0x80; };
    for (std::size_t column = 1; !text.empty() && (column < begin.column || isContinuationByte(text.front()));) {
        column += isContinuationByte(text.front()) ? 0 : 1;
        text.remove_prefix(1);
    }
    return trim(text.substr(0, text.find_first_of(",]}#")));
}

UsageError makeLineError(const std::filesystem::path& file, const toml::source_region& region,
                         std::string_view message) {
    return UsageError(std::format("{}, line {}: {}", file.string(), region.begin.line, message));
}

} // namespace emberwave
