#pragma once

#include "app/viewer/ui/theme.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <string_view>

// Themed widgets. A string_view argument is drawn literally: "%" and "##" have no special meaning.
namespace emberwave::ui {

void drawText(std::string_view text, ImU32 color = textColor, Font font = Font::body);
/// Wraps at `width` pixels.
void drawWrappedText(std::string_view text, float width, ImU32 color = textColor);
void drawHeading(std::string_view text);
/// Draws `name` on a rounded rectangle.
void drawKeyLabel(std::string_view name);

/// Highlighted if `selected`. Returns whether it was clicked.
bool drawButton(const char* label, bool selected, float width);
/// Returns whether it was clicked.
bool drawToggle(bool enabled);
/// Returns whether the section is expanded.
bool drawCollapsingHeader(const char* label);

/// Returns the text when the field loses focus after an edit. `editBuffer` holds it until then.
std::optional<std::string> drawDeferredTextField(const std::string& hint, std::string value, std::string& editBuffer);
/// The symbol of a keyframe.
void drawDiamond(ImVec2 center, float radius, ImU32 color, bool filled);

/// The item width that divides the remaining row into `columnCount` equal columns.
float getColumnWidth(int columnCount);
/// Begins an undecorated, immovable ImGui window, with its normalised `pivot` point at `position`.
void beginFixedWindow(const char* name, ImVec2 position, ImVec2 pivot, ImGuiWindowFlags flags);
/// Begins a fixed window that is sized to its content and ignores input.
void beginOverlay(const char* name, ImVec2 position, ImVec2 pivot);
/// Begins a centred popup with a heading, and opens it if `opens`. If it returns true, call ImGui::EndPopup.
bool beginDialog(const char* title, bool opens);

/// The pixels that an ImGui window covered in the last frame.
struct WindowBounds {
    /// Measures the current window.
    void update();
    [[nodiscard]] bool contains(glm::vec2 pixel) const;

    glm::vec2 topLeft{0};
    glm::vec2 bottomRight{0};
    bool hasChanged = false;
};

} // namespace emberwave::ui
