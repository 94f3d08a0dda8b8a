#pragma once

#include "settings/settings_source.hpp"

namespace emberwave {

struct Preset {
    std::string name;
    std::string description;
    SettingsSource source;
};

/// The presets in assets/presets, sorted by rule, with the default first.
const std::vector<Preset>& getBuiltInPresets();
bool isPresetName(std::string_view name);
/// Throws UsageError, listing the valid names, for an unknown name.
const Preset& getBuiltInPreset(std::string_view name);

} // namespace emberwave
