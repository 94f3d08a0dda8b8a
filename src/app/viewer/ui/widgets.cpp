#include "app/viewer/ui/widgets.hpp"

#include <imgui_stdlib.h>

#include <cmath>
#include <utility>

namespace emberwave::ui {

void drawText(std::string_view text, ImU32 color, Font font) {
    ImGui::PushFont(getFont(font));
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void drawWrappedText(std::string_view text, float width, ImU32 color) {
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + std::max(width, toPixels(60)));
    drawText(text, color);
    ImGui::PopTextWrapPos();
}

void drawHeading(std::string_view text) {
    ImGui::Dummy({0, toPixels(2)});
    drawText(text, secondaryTextColor, Font::heading);
}

void drawKeyLabel(std::string_view name) {
    const char* const begin = name.data();
    const char* const end = begin + name.size();
    const float height = ImGui::GetTextLineHeight();
    ImGui::PushFont(getFont(Font::heading));
    const ImVec2 labelSize = ImGui::CalcTextSize(begin, end);
    const ImVec2 size(std::max(labelSize.x + toPixels(12), toPixels(22)), height);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled({origin.x, origin.y - toPixels(2)}, {origin.x + size.x, origin.y + size.y + toPixels(2)},
                           ImGui::GetColorU32(hoveredControlColor), toPixels(4));
    drawList.AddText({origin.x + (size.x - labelSize.x) / 2, origin.y + (size.y - labelSize.y) / 2},
                     ImGui::GetColorU32(accentColor), begin, end);
    ImGui::PopFont();
    ImGui::Dummy(size);
}

bool drawButton(const char* label, bool selected, float width) {
    const float height = ImGui::GetFrameHeight();
    ImGui::PushFont(getFont(Font::small));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, ImGui::GetStyle().FramePadding.y));
    ImGui::PushStyleColor(ImGuiCol_Button, selected ? accentColor : controlColor);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, selected ? accentColor : hoveredControlColor);
    ImGui::PushStyleColor(ImGuiCol_Text, selected ? textOnAccentColor : textColor);
    const bool clicked = ImGui::Button(label, {width, height});
    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    return clicked;
}

bool drawToggle(bool enabled) {
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const float width = toPixels(36);
    const float radius = toPixels(9);
    const float centerY = origin.y + ImGui::GetFrameHeight() / 2;
    const bool clicked = ImGui::InvisibleButton("toggle", {width, ImGui::GetFrameHeight()});
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled({origin.x, centerY - radius}, {origin.x + width, centerY + radius},
                           ImGui::GetColorU32(enabled ? activeControlColor : hoveredControlColor), radius);
    drawList.AddCircleFilled({enabled ? origin.x + width - radius : origin.x + radius, centerY}, radius - toPixels(2),
                             ImGui::GetColorU32(enabled || ImGui::IsItemHovered() ? textColor : secondaryTextColor));
    return clicked;
}

bool drawCollapsingHeader(const char* label) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(label);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const ImVec2 size(getColumnWidth(1), ImGui::GetFrameHeight());
    if (ImGui::InvisibleButton(label, size)) {
        storage.SetBool(id, !storage.GetBool(id));
        ImGui::SetScrollHereY(0); // In a short window, the expanded content would be off screen.
    }
    const bool open = storage.GetBool(id);

    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    const ImU32 color = open ? accentColor : ImGui::IsItemHovered() ? textColor : secondaryTextColor;
    const ImVec2 center(origin.x + toPixels(5), origin.y + size.y / 2);
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
        const float spreadOffset = side * toPixels(4);
        const float tipOffset = side == 0 ? toPixels(2) : -toPixels(2);
        drawList.PathLineTo(
            {center.x + (open ? spreadOffset : tipOffset), center.y + (open ? tipOffset : spreadOffset)});
    }
    drawList.PathStroke(color, 0, toPixels(3) / 2);
    drawList.AddText({origin.x + toPixels(18), origin.y + ImGui::GetStyle().FramePadding.y}, color, label);
    const float labelEnd = origin.x + toPixels(28) + ImGui::CalcTextSize(label).x;
    drawList.AddLine({labelEnd, center.y}, {std::max(labelEnd, origin.x + size.x), center.y}, borderColor);
    return open;
}

std::optional<std::string> drawDeferredTextField(const std::string& hint, std::string value, std::string& editBuffer) {
    if (ImGui::InputTextWithHint("##field", hint.c_str(), &value, ImGuiInputTextFlags_AutoSelectAll))
        editBuffer = value;
    return ImGui::IsItemDeactivatedAfterEdit() ? std::optional(editBuffer) : std::nullopt;
}

void drawDiamond(ImVec2 center, float radius, ImU32 color, bool filled) {
    if (filled)
        ImGui::GetWindowDrawList()->AddNgonFilled(center, radius, ImGui::GetColorU32(color), 4);
    else
        ImGui::GetWindowDrawList()->AddNgon(center, radius, ImGui::GetColorU32(color), 4, toPixels(5) / 4);
}

float getColumnWidth(int columnCount) {
    const auto count = static_cast<float>(columnCount);
    const float totalSpacing = ImGui::GetStyle().ItemSpacing.x * (count - 1);
    return std::max(1.0F, std::floor((ImGui::GetContentRegionAvail().x - totalSpacing) / count));
}

void beginFixedWindow(const char* name, ImVec2 position, ImVec2 pivot, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(position, ImGuiCond_Always, pivot);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoScrollWithMouse);
}

void beginOverlay(const char* name, ImVec2 position, ImVec2 pivot) {
    beginFixedWindow(name, position, pivot, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs);
}

bool beginDialog(const char* title, bool opens) {
    if (opens)
        ImGui::OpenPopup(title);
    const float displayWidth = ImGui::GetIO().DisplaySize.x;
    ImGui::SetNextWindowPos({displayWidth / 2, toPixels(20)}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({std::clamp(displayWidth - toPixels(20), toPixels(240), toPixels(460)), 0});
    if (!ImGui::BeginPopup(title, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav))
        return false;
    drawText(title, accentColor, Font::title);
    return true;
}

void WindowBounds::update() {
    topLeft = {ImGui::GetWindowPos().x, ImGui::GetWindowPos().y};
    const glm::vec2 corner = topLeft + glm::vec2(ImGui::GetWindowWidth(), ImGui::GetWindowHeight());
    hasChanged = std::exchange(bottomRight, corner) != corner;
}

bool WindowBounds::contains(glm::vec2 pixel) const {
    return pixel.x >= topLeft.x && pixel.y >= topLeft.y && pixel.x < bottomRight.x && pixel.y < bottomRight.y;
}

} // namespace emberwave::ui
