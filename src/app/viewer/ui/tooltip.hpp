#pragma once

#include "settings/options.hpp"

namespace emberwave::ui {

/// Describes the hovered panel item. It is drawn beside the panel.
struct Tooltip {
    std::string title;
    std::string description;
    std::string note{};
    const Option* option = nullptr;
    float top = 0; ///< Top edge of the item, in pixels.
};

/// Assigns `candidate` to `tooltip` if the last ImGui item is hovered.
void setTooltipIfHovered(std::optional<Tooltip>& tooltip, Tooltip candidate);
void drawTooltip(const Tooltip& tooltip, float left);

} // namespace emberwave::ui
