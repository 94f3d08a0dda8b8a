#pragma once

#include "app/viewer/fuel_geometry.hpp"
#include "app/viewer/viewer_state.hpp"

// Overlays that ignore mouse input. `left` is the right edge of the panel in pixels, or 0 if it is hidden.
namespace emberwave::ui {

void drawHint(float opacity, float left);
void drawShortcutList(float left);
void drawNotification(const Notifications& notifications, float opacity, float left);
void drawShaderError(const std::string& message, float left);
void drawBrushCursor(const Stroke& stroke, float opacity);
/// Marks the corners of the fuel that can be dragged, and draws the path through its keyframes.
void drawFuelHandle(const FuelBounds& bounds, std::span<const Keyframe> keyframes);

} // namespace emberwave::ui
