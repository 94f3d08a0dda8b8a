#pragma once

#include "settings/settings_source.hpp"

#include <filesystem>

namespace emberwave {

/// Paths in `text` are relative to the directory of `file`. Errors name `file` and the line.
SettingsSource parseSettingsFile(std::string_view text, const std::filesystem::path& file);

/// Serialises every setting, with paths relative to the directory of `file`.
std::string formatSettingsFile(const SettingsSource& source, const std::filesystem::path& file);

} // namespace emberwave
