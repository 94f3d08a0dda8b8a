#include "gl/shader_source.hpp"

#include <emberwave/error.hpp>

#include <charconv>
#include <format>
#include <ranges>
#include <set>
#include <span>

namespace emberwave::gl {
namespace {

// Not every driver prints #line's file number, so it is encoded in the line number: file 3, line 12 is 30012.
constexpr long linesPerFile = 10000;

void appendFile(const ShaderSources& sources, const std::string& file, std::set<std::string>& included,
                std::string& text) {
    const auto source = sources.find(file);
    if (source == sources.end())
        throw Error(std::format("there is no shader file '{}'", file));
    if (!included.insert(file).second)
        return;
    long lineNumber = (std::distance(sources.begin(), source) + 1) * linesPerFile + 1;
    text += std::format("#line {}\n", lineNumber);
    constexpr std::string_view directive = "#include \"";
    for (const auto characters : std::views::split(source->second, '\n')) {
        const std::string_view line(characters);
        ++lineNumber;
        // A header outside common/ belongs to the C++ side of a file that both languages compile.
        if (line.starts_with(directive) && (!line.contains(".hpp") || line.contains("\"common/"))) {
            appendFile(sources, std::string(line.substr(directive.size(), line.rfind('"') - directive.size())),
                       included, text);
            text += std::format("#line {}", lineNumber);
        } else {
            text += line;
        }
        text += '\n';
    }
}

} // namespace

void Defines::appendDirectives(std::string& text) const {
    for (const Define& define : std::span(defines_).first(count_)) {
        char digits[16];
        const std::string_view number(digits, std::to_chars(digits, std::end(digits), define.number).ptr);
        text.append("#define ").append(define.name).append(" ");
        text.append(define.text.empty() ? number : define.text).append("\n");
    }
}

std::string preprocessShader(const ShaderSources& sources, const std::string& file, std::string_view directives) {
    std::string text = std::format("#version 430 core\n{}", directives);
    std::set<std::string> included;
    appendFile(sources, "common/interface.hpp", included, text);
    appendFile(sources, file, included, text);
    return text;
}

std::string resolveLineNumbers(const ShaderSources& sources, std::string_view log) {
    std::string resolved;
    for (const auto characters : std::views::split(log, '\n')) {
        std::string line(std::from_range, characters);
        const std::size_t start = line.find_first_of("123456789");
        std::size_t digitCount = 0;
        const long number = start < 16 ? std::stol(line.substr(start, 9), &digitCount) : 0;
        if (const long file = number / linesPerFile; file >= 1 && file <= std::ssize(sources))
            line.replace(0, start + digitCount,
                         std::format("{}:{}", std::next(sources.begin(), file - 1)->first, number % linesPerFile));
        resolved += (resolved.empty() || line.empty() ? "" : "\n") + line;
    }
    return resolved;
}

} // namespace emberwave::gl
