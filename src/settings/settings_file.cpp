#include "settings/settings_file.hpp"

#include "settings/keyframes.hpp"
#include "settings/lenient_toml.hpp"
#include "settings/options.hpp"

#include <algorithm>
#include <format>
#include <set>
#include <sstream>

namespace emberwave {
namespace {

namespace fs = std::filesystem;
using Kind = Option::Kind;

constexpr std::int64_t formatVersion = 1;

/// Converts a TOML value to command-line syntax. A number is converted only if `isNumeric`, and is otherwise as typed.
std::string toOptionText(const TomlDocument& document, const toml::node& value, char separator, bool isNumeric) {
    if (const auto* items = value.as_array()) {
        std::vector<std::string> itemTexts;
        for (const toml::node& item : *items)
            itemTexts.push_back(toOptionText(document, item, ',', isNumeric));
        return join(itemTexts, separator);
    }
    if (value.is_table())
        throw UsageError("expected 'name = value', with a string, a number, a boolean or a list");
    if (const auto* text = value.as_string())
        return text->get();
    if (const auto* integer = value.as_integer(); integer != nullptr && isNumeric)
        return std::format("{}", integer->get());
    if (const auto* number = value.as_floating_point(); number != nullptr && isNumeric)
        return formatNumber(number->get());
    return std::string(document.getSourceText(value));
}

void readEntry(SettingsSource& source, std::string_view name, const TomlDocument& document, const toml::node& node,
               const fs::path& directory) {
    if (name == "format") {
        if (const std::string version = toOptionText(document, node, ',', true);
            trim(version) != std::format("{}", formatVersion))
            throw UsageError(std::format("this version of Emberwave reads format {}, not {}", formatVersion, version));
        return;
    }
    const Option& option = getOption(name);
    const Kind kind = option.field.kind;
    if (node.is_array() && (kind == Kind::text || kind == Kind::file))
        throw UsageError(std::format("bad {}: expected a quoted string, not a list", name));
    const bool isSize = option.placeholder.find('x') == 1;
    const char separator = kind == Kind::list ? Option::listSeparator : isSize ? 'x' : ',';
    // TOML would read the size 0x10 as hexadecimal.
    const bool isNumeric = kind == Kind::integer || kind == Kind::number || kind == Kind::list ||
                           (kind == Kind::tuple && (!isSize || node.is_array()));
    const std::string value = toOptionText(document, node, separator, isNumeric);
    option.set(source, !value.empty() && option.isFilePath(value) ? (directory / value).string() : value);
    if (name == "keyframe")
        transformKeyframePaths(source.keyframes, [&](const std::string& path) { return (directory / path).string(); });
}

std::string quoteTomlString(std::string_view text) {
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(std::string(text)),
                                   toml::format_flags::allow_unicode_strings);
    return stream.str();
}

/// A path that `option` cannot mistake for a name.
std::string makeRelativePath(const Option& option, const std::string& path, const fs::path& directory) {
    const std::string relative = fs::proximate(fs::absolute(path), directory).generic_string();
    return option.isFilePath(relative) ? relative : std::format("./{}", relative);
}

std::string formatTomlValue(const Option& option, const std::string& value, const fs::path& directory) {
    const Kind kind = option.field.kind;
    if (option.isFilePath(value))
        return quoteTomlString(makeRelativePath(option, value, directory));
    if (kind == Kind::list) {
        std::vector<std::string> items;
        for (const std::string_view item : split(value, Option::listSeparator))
            if (!item.empty())
                items.push_back(quoteTomlString(item));
        constexpr std::size_t maxSingleLineLength = 80;
        return value.size() > maxSingleLineLength ? std::format("[\n    {},\n]", join(items, ",\n    "))
                                                  : std::format("[{}]", join(items, ", "));
    }
    const bool isUnquoted =
        (kind == Kind::flag || kind == Kind::integer || kind == Kind::number) && value != Option::unset;
    return isUnquoted ? value : quoteTomlString(value);
}

} // namespace

SettingsSource parseSettingsFile(std::string_view text, const fs::path& file) {
    const TomlDocument document(text, file);
    const toml::table& table = document.getTable();
    if (table.empty())
        throw UsageError(std::format("{} contains no settings", file.string()));
    SettingsSource source;
    std::set<std::string> seenNames;
    const auto readKey = [&](const toml::key& key, const toml::node& node) {
        try {
            std::string name = toLowerCase(trim(key.str()));
            std::ranges::replace(name, '_', '-');
            if (!seenNames.insert(name).second)
                throw UsageError(std::format("'{}' is given twice", name));
            readEntry(source, name, document, node, file.parent_path());
        } catch (const UsageError& error) {
            throw makeLineError(file, key.source(), error.what());
        }
    };
    // Read `format` first, so that a newer file reports its version instead of an unknown key.
    for (const bool isFormatPass : {true, false})
        for (const auto& [key, node] : table)
            if ((toLowerCase(key.str()) == "format") == isFormatPass)
                readKey(key, node);
    // Release 1.0.0 saved every setting, with 0 as the default start. It had no fuel-mask.
    if (source.start == 0 && seenNames.contains("flipbook") && !seenNames.contains("fuel-mask"))
        source.start = std::nullopt;
    return source;
}

std::string formatSettingsFile(const SettingsSource& source, const fs::path& file) {
    std::string text = std::format("# Emberwave settings: emberwave --preset FILE\nformat = {}\n", formatVersion);
    const fs::path directory = fs::absolute(file).parent_path();
    SettingsSource saved = source;
    transformKeyframePaths(saved.keyframes, [&](const std::string& path) {
        return makeRelativePath(getOption("palette"), path, directory);
    });
    std::string_view group;
    for (const Option& option : getOptions()) {
        if (std::exchange(group, option.group) != option.group)
            text += std::format("\n# {}\n", group);
        text += std::format("{} = {}\n", option.name, formatTomlValue(option, option.get(saved), directory));
    }
    return text;
}

} // namespace emberwave
