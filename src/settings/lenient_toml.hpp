#pragma once

#include <emberwave/error.hpp>

#include <toml++/toml.h>

#include <filesystem>
#include <string>
#include <vector>

namespace emberwave {

/// TOML as people type it. Also accepts unquoted command-line values, such as `palette = gas` and `size = 640x360`,
/// Unicode spaces around keys and values, and CR line endings.
class TomlDocument {
public:
    /// Throws UsageError, naming `file` and the line.
    TomlDocument(std::string_view text, const std::filesystem::path& file);

    [[nodiscard]] const toml::table& getTable() const { return table_; }
    /// The characters that a number, boolean, date or time was parsed from.
    [[nodiscard]] std::string_view getSourceText(const toml::node& value) const;

private:
    std::vector<std::string> lines_;
    toml::table table_;
};

UsageError makeLineError(const std::filesystem::path& file, const toml::source_region& region,
                         std::string_view message);

} // namespace emberwave
