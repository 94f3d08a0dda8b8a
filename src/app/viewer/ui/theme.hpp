#pragma once

#include <imgui.h>

namespace emberwave::ui {

// Neutral dark greys with an amber accent, which suit any palette.
constexpr ImU32 backgroundColor = IM_COL32(22, 20, 21, 255);
constexpr ImU32 controlColor = IM_COL32(255, 240, 230, 17);
constexpr ImU32 hoveredControlColor = IM_COL32(255, 240, 230, 32);
constexpr ImU32 borderColor = IM_COL32(255, 240, 230, 26);
constexpr ImU32 textColor = IM_COL32(238, 232, 226, 255);
constexpr ImU32 secondaryTextColor = IM_COL32(163, 154, 148, 255);
constexpr ImU32 accentColor = IM_COL32(255, 163, 64, 255);
constexpr ImU32 activeControlColor = IM_COL32(158, 74, 24, 255);
constexpr ImU32 textOnAccentColor = IM_COL32(36, 18, 4, 255);
constexpr ImU32 errorColor = IM_COL32(255, 122, 110, 255);

enum class Font { body, small, heading, title };

/// Sets the fonts and style of the current ImGui context, at `scale` pixels per point.
void applyTheme(float scale);

ImFont* getFont(Font font);
/// Converts `points` to whole pixels at the theme's scale.
float toPixels(float points);

} // namespace emberwave::ui
