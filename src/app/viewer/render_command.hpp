#pragma once

#include "settings/settings_source.hpp"

namespace emberwave {

struct SimulationTime {
    double seconds = 0;
    double stepRate = 60;
};

/// The shell command that renders the window's frame: the preset, plus the options that differ from it.
std::string buildRenderCommand(SettingsSource source, const std::string& presetName, SettingsSource preset,
                               SimulationTime time);

/// Changes what `render` would otherwise refuse, or resolve differently from the window.
SettingsSource adaptToRender(SettingsSource source);

/// The index of the first frame at or after `seconds`, at the default frame rate.
double ceilToFrameIndex(double seconds);

} // namespace emberwave
