#pragma once

#include "settings/options.hpp"

#include <array>

namespace emberwave::ui {

/// The sliders that are always visible.
constexpr auto primaryOptionNames = std::to_array<std::string_view>({"flame-height", "speed", "wind"});

/// Whether `option` is listed under "More settings". Excludes options that apply only to `render`, or that the window
/// sets itself.
bool isAdvancedOption(const Option& option);

/// The option that overrides `option` in `source`, or `option` itself. Text, an image or a video overrides `fuel`.
const Option& getEffectiveOption(const Option& option, const SettingsSource& source);

} // namespace emberwave::ui
