#include "app/viewer/ui/panel.hpp"

#include "app/viewer/actions.hpp"
#include "app/viewer/ui/option_availability.hpp"
#include "app/viewer/ui/widgets.hpp"
#include "settings/option_applicability.hpp"
#include "settings/presets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <format>
#include <ranges>
#include <utility>

namespace emberwave::ui {
namespace {

/// The options table has the title options in its Fuel group, which would be long.
std::string_view getPanelGroup(const Option& option) {
    return option.hasAnyName({"ignite-from", "spread", "burn-away", "burn-reveal"}) ? "Title" : option.group;
}

/// Equal widths, except that a name that does not fit takes what it needs from the others in its row.
std::vector<float> getPresetButtonWidths(std::span<const Preset> row, float columnWidth) {
    std::vector<float> widths;
    ImGui::PushFont(getFont(Font::small));
    for (const Preset& preset : row)
        widths.push_back(ImGui::CalcTextSize(preset.name.c_str()).x + toPixels(8));
    ImGui::PopFont();
    float excess = 0;
    float slack = 0;
    for (const float width : widths)
        (width > columnWidth ? excess : slack) += std::abs(width - columnWidth);
    for (float& width : widths)
        width = excess >= slack       ? columnWidth
                : width > columnWidth ? width
                                      : columnWidth - (columnWidth - width) * excess / slack;
    return widths;
}

} // namespace

void Panel::draw(ViewerState& viewer) {
    tooltip_.reset();
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 displaySize = ImGui::GetIO().DisplaySize;
    const float margin = toPixels(10);
    const float width = std::clamp(displaySize.x - 2 * margin, toPixels(240), toPixels(360));
    const float barHeight = ImGui::GetFrameHeight() + style.WindowPadding.y + style.ItemSpacing.y;
    const float barsHeight = 2 * barHeight + ImGui::GetFrameHeightWithSpacing();
    const float bodyHeight = std::max(toPixels(20), std::min(contentHeight_, displaySize.y - 2 * margin - barsHeight));

    ImGui::SetNextWindowSize({width, bodyHeight + barsHeight});
    beginFixedWindow("panel", {margin, margin}, {0, 0}, 0);
    drawHeader(viewer);

    // The scroll bar is placed in the window padding, so that the layout does not shift when it appears.
    const float bodyWidth = getColumnWidth(1);
    ImGui::SetNextWindowContentSize({bodyWidth, 0});
    ImGui::BeginChild("body", {bodyWidth + style.ScrollbarSize + toPixels(2), bodyHeight});
    drawPresets(viewer.fire);
    drawHeading("PALETTE");
    drawPaletteSwatches(viewer.fire, tooltip_);
    drawTextField(viewer.fire);
    drawOptions(viewer);
    layoutPending_ = std::exchange(contentHeight_, ImGui::GetCursorPosY()) != ImGui::GetCursorPosY();
    ImGui::EndChild();

    drawFooter(viewer);
    drawEditorButtons(viewer);
    fileDialog_.draw(viewer);
    exportDialog_.draw(viewer);
    bounds_.update();
    const bool popupWasOpen = std::exchange(popupOpen_, ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
    layoutPending_ |= popupOpen_ && !popupWasOpen;
    ImGui::End();
    const float notificationTop =
        viewer.notifications.getOpacity(AppWindow::getTime()) > 0 ? displaySize.y - toPixels(240) : displaySize.y;
    if (tooltip_ && tooltip_->top < notificationTop && !popupOpen_ && !ImGui::IsAnyItemActive())
        drawTooltip(*tooltip_, bounds_.bottomRight.x + toPixels(8));
}

void Panel::drawHeader(ViewerState& viewer) {
    const ImVec2 origin = ImGui::GetCursorPos();
    const float rowEnd = origin.x + getColumnWidth(1);
    const float buttonWidth = toPixels(52);
    ImGui::SetCursorPosY(origin.y + toPixels(3));
    drawText("Emberwave", accentColor, Font::title);

    ImGui::SetCursorPos({rowEnd - 3 * buttonWidth - 2 * ImGui::GetStyle().ItemSpacing.x, origin.y});
    if (drawButton("Pause", viewer.paused, buttonWidth))
        togglePause(viewer);
    setTooltipIfHovered(tooltip_, {"Space", "Pause or resume the simulation", "N advances one step."});
    ImGui::SameLine();
    if (drawButton("Keys", viewer.showShortcuts, buttonWidth))
        viewer.showShortcuts = !viewer.showShortcuts;
    ImGui::SameLine();
    if (drawButton("Hide", false, buttonWidth)) {
        viewer.showPanel = false;
        viewer.notifications.showInfo("Press Tab to show the panel");
    }
}

void Panel::drawPresets(FireController& fire) {
    constexpr int columnCount = 4;
    drawHeading("PRESET");
    const float width = getColumnWidth(columnCount);
    for (const auto row : getBuiltInPresets() | std::views::chunk(columnCount)) {
        const std::vector<float> widths = getPresetButtonWidths(row, width);
        for (const auto [index, preset] : std::views::enumerate(row)) {
            if (index > 0)
                ImGui::SameLine();
            if (drawButton(preset.name.c_str(), preset.name == toLowerCase(fire.getPresetName()), widths[index]))
                fire.selectBuiltInPreset(preset.name);
            setTooltipIfHovered(tooltip_, {"--preset " + preset.name, preset.description});
        }
    }
}

void Panel::drawTextField(FireController& fire) {
    const Option& option = getOption("text");
    std::string text = option.get(fire.getSource());
    const std::string_view disabledReason = getDisabledReason(option, fire.getSource());
    const auto lineCount = static_cast<float>(std::min<std::ptrdiff_t>(std::ranges::count(text, '\n') + 1, 4));
    const ImVec2 padding = ImGui::GetStyle().FramePadding;

    drawHeading("TEXT");
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    ImGui::BeginDisabled(!disabledReason.empty());
    if (ImGui::InputTextMultiline("##text", &text,
                                  {getColumnWidth(1), lineCount * ImGui::GetTextLineHeight() + 2 * padding.y}))
        fire.setOption(option, text);
    if (text.empty() && !ImGui::IsItemActive())
        ImGui::GetWindowDrawList()->AddText({origin.x + padding.x, origin.y + padding.y},
                                            ImGui::GetColorU32(secondaryTextColor), "Text to burn");
    ImGui::EndDisabled();
    // A tooltip would cover the burning text.
    if (text.empty())
        setTooltipIfHovered(
            tooltip_,
            {"--text STRING", std::string(option.help),
             std::string(disabledReason.empty() ? "Enter inserts a line break. To burn an image, drop it on the window."
                                                : disabledReason)});
}

void Panel::drawOptions(ViewerState& viewer) {
    FireController& fire = viewer.fire;
    ImGui::Dummy({0, toPixels(2)});
    for (const std::string_view name : primaryOptionNames)
        optionRows_.draw(viewer, getOption(name), tooltip_, fileDialog_);
    if (drawCollapsingHeader("Edit the palette"))
        gradientEditor_.draw(fire);
    if (!drawCollapsingHeader("More settings"))
        return;
    std::string_view group;
    for (const Option& option : getOptions()) {
        // Hide the Flame group for other rules. Other inapplicable options are shown disabled.
        if (!isAdvancedOption(option) || !isGroupApplicable(option.group, fire.getSource().rule))
            continue;
        if (std::exchange(group, getPanelGroup(option)) != getPanelGroup(option)) {
            std::string title(group);
            std::ranges::transform(title, title.begin(), [](char character) { return std::toupper(character); });
            drawHeading(title);
        }
        optionRows_.draw(viewer, option, tooltip_, fileDialog_);
    }
}

void Panel::drawFooter(ViewerState& viewer) {
    const float width = getColumnWidth(3);
    if (drawButton("Screenshot", false, width))
        saveScreenshot(viewer);
    setTooltipIfHovered(tooltip_, {"S", "Save the frame, without the panel, as a new PNG in the working directory"});
    ImGui::SameLine();
    if (drawButton("Save preset", false, width))
        savePresetFile(viewer);
    setTooltipIfHovered(tooltip_, {"Ctrl+S", "Save every setting to a new TOML file in the working directory"});
    ImGui::SameLine();
    if (drawButton("Copy command", false, width))
        copyRenderCommand(viewer);
    setTooltipIfHovered(tooltip_, {"Ctrl+C", "Copy the 'emberwave render' command that reproduces this frame"});
}

void Panel::drawEditorButtons(ViewerState& viewer) {
    const float width = getColumnWidth(3);
    if (viewer.exportProcess) {
        const auto progress = static_cast<float>(viewer.exportProcess->getProgress());
        ImGui::ProgressBar(progress, {2 * width + ImGui::GetStyle().ItemSpacing.x, 0}, "");
        const std::string label = std::format("Exporting {:.0f}%", 100 * progress);
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        ImGui::GetWindowDrawList()->AddText(
            {ImGui::GetItemRectMin().x + padding.x, ImGui::GetItemRectMin().y + padding.y}, textColor, label.c_str());
        ImGui::SameLine();
        if (drawButton("Cancel", false, width))
            viewer.exportProcess->cancel();
        return;
    }
    if (drawButton("Open...", false, width))
        fileDialog_.open(nullptr);
    setTooltipIfHovered(tooltip_, {"Open", "Load a settings file, an image, a video, a sound or a palette"});
    ImGui::SameLine();
    if (drawButton("Timeline", viewer.showTimeline, width))
        setTimelineVisible(viewer, !viewer.showTimeline);
    setTooltipIfHovered(tooltip_, {"T", "Scrub the clip and edit its keyframes"});
    ImGui::SameLine();
    if (drawButton("Export...", false, width))
        exportDialog_.open(viewer.fire);
    setTooltipIfHovered(tooltip_, {"Export", "Render the clip to a video or a GIF"});
}

} // namespace emberwave::ui
