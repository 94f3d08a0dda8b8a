#pragma once

#include "settings/parse.hpp"

#include <functional>

namespace emberwave {

/// One row of the table that defines the command line, settings files, the panel, validation and the docs.
/// All of them pass values as text, so that each value has one parser and one range.
struct Option {
    enum class Kind { flag, integer, number, choice, text, file, palette, tuple, list };

    /// The type, limits and accessors of a value.
    struct Field {
        Kind kind;
        std::function<void(SettingsSource&, std::string_view)> read;
        std::function<std::string(const SettingsSource&)> write;
        Range range{};
        std::vector<std::string_view> choices{};
        bool optional = false;     ///< Also accepts `unset`.
        bool quotesErrors = false; ///< The errors of `read` already name the option and the value.
    };

    static constexpr std::string_view unset = "auto";
    static constexpr char listSeparator = ';';

    std::string_view group;
    std::string_view name;
    std::string_view placeholder;
    Field field;
    std::string_view help;

    /// Throws UsageError, naming the option and the value.
    void set(SettingsSource& source, std::string_view value) const;
    [[nodiscard]] std::string get(const SettingsSource& source) const { return field.write(source); }
    [[nodiscard]] bool hasAnyName(std::initializer_list<std::string_view> names) const;
    /// Restores the defaults of the options that `value` conflicts with, so that it overrides them.
    void resetConflictingOptions(SettingsSource& source, std::string_view value) const;
    /// Whether this option treats `value` as a file path.
    [[nodiscard]] bool isFilePath(std::string_view value) const;
};

const std::vector<Option>& getOptions();
/// Throws UsageError for an unknown name.
const Option& getOption(std::string_view name);

/// Throws UsageError for a value out of range, or for mutually exclusive settings.
void validateSettings(const Settings& settings, glm::ivec2 size);

} // namespace emberwave
