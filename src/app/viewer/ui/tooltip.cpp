#include "app/viewer/ui/tooltip.hpp"

#include "app/viewer/ui/widgets.hpp"

namespace emberwave::ui {

void setTooltipIfHovered(std::optional<Tooltip>& tooltip, Tooltip candidate) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        return;
    candidate.top = ImGui::GetItemRectMin().y;
    tooltip = std::move(candidate);
}

void drawTooltip(const Tooltip& tooltip, float left) {
    const ImVec2 displaySize = ImGui::GetIO().DisplaySize;
    const float width = std::min(toPixels(270), displaySize.x - left - toPixels(40));
    if (width < toPixels(120))
        return;
    const bool nearBottom = tooltip.top > displaySize.y - toPixels(150);
    beginOverlay("help", {left, tooltip.top + (nearBottom ? ImGui::GetFrameHeight() : 0)},
                 {0, nearBottom ? 1.0F : 0.0F});
    drawText(tooltip.title, accentColor, Font::small);
    drawWrappedText(tooltip.description, width);
    if (!tooltip.note.empty())
        drawWrappedText(tooltip.note, width, secondaryTextColor);
    ImGui::End();
}

} // namespace emberwave::ui
