#include "app/viewer/ui/overlays.hpp"

#include "app/viewer/shortcuts.hpp"
#include "app/viewer/ui/widgets.hpp"

#include <map>
#include <ranges>

namespace emberwave::ui {
namespace {

ImVec2 getDisplaySize() {
    return ImGui::GetIO().DisplaySize;
}

/// Overlays overlap the panel if the window is too narrow for both.
float getContentLeft(float left) {
    return getDisplaySize().x - left > toPixels(240) ? left : 0;
}

float getContentCenterX(float left) {
    return (getContentLeft(left) + getDisplaySize().x) / 2;
}

float getMaxTextWidth(float left) {
    return std::min(toPixels(760), getDisplaySize().x - getContentLeft(left) - toPixels(56));
}

} // namespace

void drawHint(float opacity, float left) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, opacity);
    beginOverlay("hint", {getContentCenterX(left), toPixels(16)}, {0.5F, 0});
    const auto hints = {std::pair("Tab", "panel"), {"Click", "wave"},  {"Right-drag", "paint"},
                        {"P", "preset"},           {"Space", "pause"}, {"H", "all keys"}};
    const int columnCount = getMaxTextWidth(left) > toPixels(680) ? 6 : getMaxTextWidth(left) > toPixels(380) ? 3 : 1;
    for (const auto [index, hint] : std::views::enumerate(hints)) {
        const auto& [key, description] = hint;
        if (index % columnCount != 0)
            ImGui::SameLine(0, toPixels(18));
        drawKeyLabel(key);
        ImGui::SameLine();
        drawText(description);
    }
    ImGui::End();
    ImGui::PopStyleVar();
}

void drawShortcutList(float left) {
    const std::size_t columnCount = getMaxTextWidth(left) > toPixels(620) || getDisplaySize().y < toPixels(660) ? 2 : 1;
    const std::size_t rowCount = (getShortcuts().size() + columnCount - 1) / columnCount;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(toPixels(24), toPixels(7)));
    beginOverlay("keys", {getContentCenterX(left), getDisplaySize().y / 2}, {0.5F, 0.5F});
    for (const auto [index, column] : getShortcuts() | std::views::chunk(rowCount) | std::views::enumerate) {
        if (index > 0)
            ImGui::SameLine();
        ImGui::BeginGroup();
        for (const Shortcut& shortcut : column) {
            drawKeyLabel(shortcut.label);
            ImGui::SameLine(toPixels(96));
            drawText(shortcut.description);
        }
        ImGui::EndGroup();
    }
    ImGui::Separator();
    drawText("Shift reverses P, C, V and Z.\nDrop an image, video, sound, palette or preset to load it.",
             secondaryTextColor, Font::small);
    ImGui::End();
    ImGui::PopStyleVar();
}

void drawNotification(const Notifications& notifications, float opacity, float left) {
    constexpr std::size_t maxMessageLength = 600;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, opacity);
    beginOverlay("notice", {getContentCenterX(left), getDisplaySize().y - toPixels(16)}, {0.5F, 1});
    drawWrappedText(std::string_view(notifications.getMessage()).substr(0, maxMessageLength), getMaxTextWidth(left),
                    notifications.isError() ? errorColor : textColor);
    ImGui::End();
    ImGui::PopStyleVar();
}

void drawShaderError(const std::string& message, float left) {
    constexpr std::size_t maxMessageLength = 1200;
    beginOverlay("shader error", {getContentLeft(left) + toPixels(10), toPixels(10)}, {0, 0});
    drawText("RELOAD FAILED; THE PREVIOUS SHADERS ARE STILL IN USE", secondaryTextColor, Font::heading);
    drawWrappedText(trim(message).substr(0, maxMessageLength), getMaxTextWidth(left), errorColor);
    ImGui::End();
}

void drawBrushCursor(const Stroke& stroke, float opacity) {
    const ImVec2 center(static_cast<float>(stroke.to.x) * getDisplaySize().x,
                        static_cast<float>(stroke.to.y) * getDisplaySize().y);
    const float radius = static_cast<float>(stroke.radius) * getDisplaySize().y;
    // A white line on a black outline is visible on any background.
    ImDrawList& drawList = *ImGui::GetBackgroundDrawList();
    drawList.AddCircle(center, radius, ImColor(0.0F, 0.0F, 0.0F, 0.6F * opacity), 64, toPixels(4));
    drawList.AddCircle(center, radius, ImColor(1.0F, 1.0F, 1.0F, opacity), 64, toPixels(3) / 2);
}

void drawFuelHandle(const FuelBounds& bounds, std::span<const Keyframe> keyframes) {
    const glm::dvec2 displaySize(getDisplaySize().x, getDisplaySize().y);
    const auto toPoint = [](glm::dvec2 pixel) { return ImVec2(glm::vec2(pixel).x, glm::vec2(pixel).y); };
    ImDrawList& drawList = *ImGui::GetBackgroundDrawList();
    std::map<double, ImVec2> path;
    for (const Keyframe& keyframe : keyframes)
        if (keyframe.name == "fuel-position")
            path[keyframe.time] = toPoint(std::get<glm::dvec2>(keyframe.value) * displaySize);
    for (const ImVec2 point : path | std::views::values)
        drawList.PathLineTo(point);
    drawList.PathStroke(secondaryTextColor, 0, toPixels(1));
    for (const ImVec2 point : path | std::views::values)
        drawList.AddNgonFilled(point, toPixels(5), textColor, 4);

    const glm::dvec2 halfExtent = bounds.extent * displaySize / 2.0 + double{toPixels(6)};
    const double armLength = std::min({double{toPixels(10)}, halfExtent.x / 2, halfExtent.y / 2});
    for (const auto& [color, thickness] : {std::pair(backgroundColor, toPixels(4)), std::pair(textColor, toPixels(2))})
        for (const glm::dvec2 side : {glm::dvec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
            const glm::dvec2 corner = bounds.center * displaySize + side * halfExtent;
            for (const glm::dvec2 arm : {glm::dvec2(1, 0), {0, 0}, {0, 1}})
                drawList.PathLineTo(toPoint(corner - side * arm * armLength));
            drawList.PathStroke(color, 0, thickness);
        }
}

} // namespace emberwave::ui
