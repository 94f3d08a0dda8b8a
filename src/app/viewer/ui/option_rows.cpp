#include "app/viewer/ui/option_rows.hpp"

#include "app/viewer/actions.hpp"
#include "app/viewer/keyframe_editing.hpp"
#include "app/viewer/ui/option_availability.hpp"
#include "app/viewer/ui/widgets.hpp"
#include "settings/keyframes.hpp"
#include "settings/option_applicability.hpp"

#include <algorithm>
#include <cmath>
#include <format>

namespace emberwave::ui {
namespace {

using Kind = Option::Kind;

/// An overridden option shows the name of the overriding one, so that selecting any value counts as a change.
std::string getDisplayedValue(const Option& option, const SettingsSource& source) {
    const Option& effectiveOption = getEffectiveOption(option, source);
    return &effectiveOption == &option ? option.get(source) : std::string(effectiveOption.name);
}

std::optional<std::string> drawSlider(const Option& option, const std::string& value) {
    const Range range = option.field.range;
    const bool unset = value == Option::unset;
    const bool isInteger = option.field.kind == Kind::integer;
    const bool logarithmic = range.minimum > 0 && range.maximum / range.minimum > 50;
    const auto normalize = [&](double number) {
        return static_cast<float>(logarithmic
                                      ? std::log(number / range.minimum) / std::log(range.maximum / range.minimum)
                                      : (number - range.minimum) / (range.maximum - range.minimum));
    };
    double number = unset ? range.minimum : parseNumber(value, range);

    // The theme hides ImGui's slider grab. Draw a bar from the minimum, or from 0 for a signed range.
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const float width = ImGui::CalcItemWidth();
    const float fillStart = origin.x + width * (range.minimum < 0 ? normalize(0) : 0);
    const float fillEnd = origin.x + width * normalize(number);
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    const float bottom = origin.y + ImGui::GetFrameHeight();
    drawList.PushClipRect({std::min(fillStart, fillEnd), origin.y}, {std::max(fillStart, fillEnd), bottom}, true);
    drawList.AddRectFilled(origin, {origin.x + width, bottom}, ImGui::GetColorU32(activeControlColor),
                           ImGui::GetStyle().FrameRounding);
    drawList.PopClipRect();
    if (unset) {
        const char* placeholder = "Drag to set";
        const ImVec2 size = ImGui::CalcTextSize(placeholder);
        drawList.AddText({origin.x + (width - size.x) / 2, (origin.y + bottom - size.y) / 2},
                         ImGui::GetColorU32(secondaryTextColor), placeholder);
    } else {
        const float markerX = std::clamp(fillEnd, origin.x + toPixels(2),
                                         std::max(origin.x + toPixels(2), origin.x + width - toPixels(2)));
        drawList.AddRectFilled({markerX - toPixels(1), bottom - toPixels(5)}, {markerX + toPixels(1), bottom},
                               ImGui::GetColorU32(accentColor));
    }

    const char* format = isInteger ? "%.0f" : "%.2f";
    const ImGuiSliderFlags flags = ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
    const bool moved = ImGui::SliderScalar("##slider", ImGuiDataType_Double, &number, &range.minimum, &range.maximum,
                                           unset ? "" : format, flags);
    // For an unset option, a click at the minimum sets it although ImGui reports no change. Ctrl+click only starts text
    // input.
    if (!moved && !(unset && ImGui::IsItemActivated() && !ImGui::GetIO().KeyCtrl))
        return std::nullopt;
    return formatNumber(isInteger ? std::round(number) : std::round(number * 1000) / 1000);
}

std::optional<std::string> drawComboBox(const Option& option, const std::string& value) {
    std::optional<std::string> selection;
    if (ImGui::BeginCombo("##menu", value.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const std::string_view choice : option.field.choices)
            if (ImGui::Selectable(std::string(choice).c_str(), choice == value))
                selection = choice;
        ImGui::EndCombo();
    }
    return selection;
}

/// Filled at a keyframe, and amber if the option has any. A click adds or erases the keyframe at the current time.
void drawKeyframeButton(ViewerState& viewer, const Option& option, float width) {
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    if (ImGui::InvisibleButton("keyframe", {width, ImGui::GetFrameHeight()})) {
        setTimelineVisible(viewer, true);
        viewer.fire.toggleKeyframe(option);
    }
    const ImU32 color = ImGui::IsItemHovered()                               ? textColor
                        : hasKeyframes(viewer.fire.getSource(), option.name) ? accentColor
                                                                             : secondaryTextColor;
    drawDiamond({origin.x + width / 2, origin.y + ImGui::GetFrameHeight() / 2}, toPixels(6), color,
                viewer.fire.findCurrentKeyframe(option).has_value());
}

std::string_view getRowNote(const Option& option, bool isAnimated, bool differsFromPreset) {
    return isAnimated             ? "A change sets a keyframe at the current time. The diamond adds or deletes one."
           : differsFromPreset    ? "Click the label to restore the preset's value."
           : isAnimatable(option) ? "Click the diamond to add a keyframe."
           : option.field.kind == Kind::file ? "Drop a file here, open one, or type its path."
                                             : "";
}

} // namespace

std::string formatOptionLabel(const Option& option) {
    std::string label(option.name);
    std::ranges::replace(label, '-', ' ');
    label.front() += 'A' - 'a';
    return label;
}

void OptionRows::draw(ViewerState& viewer, const Option& option, std::optional<Tooltip>& tooltip,
                      FileDialog& fileDialog) {
    FireController& fire = viewer.fire;
    const bool isAnimated = hasKeyframes(fire.getSource(), option.name);
    const std::string value = isAnimated ? fire.getValue(option) : getDisplayedValue(option, fire.getSource());
    const bool differsFromPreset = !isAnimated && value != getDisplayedValue(option, fire.getPreset());
    const std::string_view disabledReason = getInapplicabilityReason(option, fire.getSource());

    ImGui::PushID(&option);
    ImGui::BeginGroup();
    ImGui::BeginDisabled(!disabledReason.empty());
    ImGui::AlignTextToFramePadding();
    drawText(formatOptionLabel(option), differsFromPreset ? accentColor : textColor, Font::body);
    if (ImGui::IsItemClicked() && differsFromPreset) {
        const Option& presetOption = getEffectiveOption(option, fire.getPreset());
        fire.setOption(presetOption, presetOption.get(fire.getPreset()));
    }
    const float controlOffset = toPixels(130);
    if (const float width = toPixels(22); isAnimatable(option)) {
        ImGui::SameLine(controlOffset - width);
        drawKeyframeButton(viewer, option, width);
    }
    ImGui::SameLine(controlOffset);

    const bool takesFile = option.field.kind == Kind::file || option.field.kind == Kind::palette;
    const bool hasAutoButton = option.field.optional && !isAnimated;
    const float buttonWidth = toPixels(42);
    const float reservedWidth = hasAutoButton || takesFile ? buttonWidth + ImGui::GetStyle().ItemSpacing.x : 0;
    ImGui::SetNextItemWidth(std::max(1.0F, getColumnWidth(1) - reservedWidth));
    std::optional<std::string> newValue = drawControl(option, value);
    if (reservedWidth > 0)
        ImGui::SameLine();
    if (takesFile && drawButton("open", false, buttonWidth))
        fileDialog.open(&option);
    if (hasAutoButton && drawButton(option.hasAnyName({"loop", "burn", "keep-clear", "ignite-from"}) ? "off" : "auto",
                                    value == Option::unset, buttonWidth))
        newValue = Option::unset;
    ImGui::EndDisabled();
    ImGui::EndGroup();
    ImGui::PopID();

    const std::string_view note =
        disabledReason.empty() ? getRowNote(option, isAnimated, differsFromPreset) : disabledReason;
    setTooltipIfHovered(tooltip, {std::format("--{} {}", option.name, option.placeholder), std::string(option.help),
                                  std::string(note), &option});
    if (newValue && *newValue != value)
        fire.setOption(option, *newValue);
}

std::optional<std::string> OptionRows::drawControl(const Option& option, const std::string& value) {
    // Over a wider range, one pixel of a slider would add thousands of steps per second.
    constexpr double maxSliderValue = 1e4;
    const Kind kind = option.field.kind;
    if (kind == Kind::flag)
        return drawToggle(parseFlag(value)) ? std::optional(std::format("{}", !parseFlag(value))) : std::nullopt;
    if (kind == Kind::choice)
        return drawComboBox(option, value);
    if ((kind == Kind::number || kind == Kind::integer) && option.field.range.maximum <= maxSliderValue)
        return drawSlider(option, value);
    return drawTextField(option, value);
}

std::optional<std::string> OptionRows::drawTextField(const Option& option, std::string value) {
    if (option.field.optional && value == Option::unset)
        value.clear();
    const Option::Field& field = option.field;
    const std::string hint = field.kind == Kind::file     ? "Drop a file"
                             : field.kind == Kind::number ? formatRange(field.range)
                                                          : toLowerCase(option.placeholder);
    const std::optional<std::string> text = drawDeferredTextField(hint, std::move(value), editBuffer_);
    return option.field.optional && text == "" ? std::string(Option::unset) : text;
}

} // namespace emberwave::ui
