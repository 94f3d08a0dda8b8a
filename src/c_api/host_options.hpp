#pragma once

#include "settings/options.hpp"

#include <emberwave/emberwave.h>

#include <span>

// The options table and the presets, as the C API presents them.
namespace emberwave {

/// The options and the preset that they started from.
struct HostSettings {
    /// Applies "name=value" strings. Throws UsageError, or Error for a settings file that cannot be read.
    void applyOptions(std::span<const char* const> assignments);
    [[nodiscard]] std::string getValue(std::string_view name) const;

    SettingsSource source;
    std::string preset = "flame";
};

std::span<const emberwave_option_info> getOptionInfos();
std::span<const emberwave_preset_info> getPresetInfos();

} // namespace emberwave
