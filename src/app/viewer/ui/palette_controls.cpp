#include "app/viewer/ui/palette_controls.hpp"

#include "app/viewer/ui/widgets.hpp"
#include "model/palette.hpp"
#include "settings/palettes.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <format>
#include <ranges>

namespace emberwave::ui {
namespace {

/// A longer palette is drawn as one strip, because separate buttons would be too narrow.
constexpr int maxButtonCount = 12;

glm::u8vec3 samplePalette(const Palette& palette, float heat) {
    return glm::round(interpolatePalette(palette, heat));
}

ImU32 toImGuiColor(glm::u8vec3 color) {
    return IM_COL32(color.r, color.g, color.b, 255);
}

/// Draws `palette` from cold (left) to hot (right) as a rounded rectangle.
void drawGradient(const Palette& palette, ImVec2 topLeft, ImVec2 bottomRight) {
    constexpr int segmentCount = 44;
    const float radius = toPixels(4);
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled(topLeft, {topLeft.x + 2 * radius, bottomRight.y}, toImGuiColor(palette.front()), radius);
    drawList.AddRectFilled({bottomRight.x - 2 * radius, topLeft.y}, bottomRight, toImGuiColor(palette.back()), radius);
    for (int segment = 0; segment < segmentCount; ++segment) {
        const glm::vec2 heat = glm::vec2(segment, segment + 1) / float{segmentCount};
        const glm::vec2 x = topLeft.x + radius + heat * (bottomRight.x - topLeft.x - 2 * radius);
        const ImU32 left = toImGuiColor(samplePalette(palette, heat[0]));
        const ImU32 right = toImGuiColor(samplePalette(palette, heat[1]));
        drawList.AddRectFilledMultiColor({x[0], topLeft.y}, {x[1], bottomRight.y}, left, right, right, left);
    }
}

/// Outlines the last ImGui item.
void drawItemOutline(bool selected) {
    const ImVec2 topLeft = ImGui::GetItemRectMin();
    const ImVec2 bottomRight = ImGui::GetItemRectMax();
    const ImU32 color = selected ? accentColor : ImGui::IsItemHovered() ? textColor : borderColor;
    ImGui::GetWindowDrawList()->AddRect(topLeft, bottomRight, color, toPixels(4), 0, selected ? toPixels(2) : 1);
}

/// Draws one button per entry. A click sets `selectedIndex`.
void drawEntrySwatches(const Palette& palette, int& selectedIndex) {
    const float width = getColumnWidth(static_cast<int>(palette.size()));
    for (int index = 0; index < std::ssize(palette); ++index) {
        if (index > 0)
            ImGui::SameLine();
        ImGui::PushID(index);
        if (ImGui::InvisibleButton("entry", {width, toPixels(22)}))
            selectedIndex = index;
        ImGui::PopID();
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  toImGuiColor(palette[index]), toPixels(4));
        drawItemOutline(index == selectedIndex);
    }
}

/// Draws the entries as adjacent bands. A click or drag sets `selectedIndex`.
void drawEntryStrip(const Palette& palette, int& selectedIndex) {
    const int entryCount = static_cast<int>(palette.size());
    const float width = getColumnWidth(1);
    const float entryWidth = width / static_cast<float>(entryCount);
    ImGui::InvisibleButton("entries", {width, toPixels(22)});
    const ImVec2 topLeft = ImGui::GetItemRectMin();
    const float bottom = ImGui::GetItemRectMax().y;
    const auto getIndexAt = [&](float x) {
        return static_cast<int>(std::clamp((x - topLeft.x) / entryWidth, 0.0F, static_cast<float>(entryCount - 1)));
    };
    if (ImGui::IsItemActive())
        selectedIndex = getIndexAt(ImGui::GetIO().MousePos.x);

    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    for (int column = 0; column < static_cast<int>(width); ++column) {
        const float x = topLeft.x + static_cast<float>(column);
        drawList.AddRectFilled({x, topLeft.y}, {x + 1, bottom}, toImGuiColor(palette[getIndexAt(x + 0.5F)]));
    }
    // A light marker with a dark outline is visible on any colour.
    const float centerX = topLeft.x + (static_cast<float>(selectedIndex) + 0.5F) * entryWidth;
    const float halfWidth = std::max(entryWidth / 2, toPixels(4));
    for (const auto& [color, thickness] : {std::pair(backgroundColor, toPixels(4)), std::pair(textColor, toPixels(2))})
        drawList.AddRect({centerX - halfWidth, topLeft.y}, {centerX + halfWidth, bottom}, color, toPixels(3), 0,
                         thickness);
}

/// `format` is a printf format that includes the label.
void drawIntegerSlider(const char* format, int& value, int maximum, float width) {
    ImGui::PushID(format);
    ImGui::PushFont(getFont(Font::small));
    ImGui::PushStyleVar(ImGuiStyleVar_GrabMinSize, toPixels(6));
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, activeControlColor);
    ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, activeControlColor);
    ImGui::SetNextItemWidth(width);
    ImGui::SliderInt("##slider", &value, 0, maximum, format, ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::PopID();
}

} // namespace

void drawPaletteSwatches(FireController& fire, std::optional<Tooltip>& tooltip) {
    constexpr int columnCount = 4;
    const Option& option = getOption("palette");
    const float width = getColumnWidth(columnCount);
    const std::string currentName = toLowerCase(fire.getValue(option));
    for (const auto [index, palette] : std::views::enumerate(getBuiltInPalettes())) {
        if (index % columnCount != 0)
            ImGui::SameLine();
        if (ImGui::InvisibleButton(("palette " + palette.name).c_str(), {width, toPixels(18)}))
            fire.setOption(option, palette.name);
        drawGradient(palette.colours, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        drawItemOutline(palette.name == currentName);
        setTooltipIfHovered(
            tooltip, {"--palette", palette.name, "Drop a palette file or image strip here to load it.", &option});
    }
}

void GradientEditor::draw(FireController& fire) {
    if (const Palette current = fire.getCurrentSettings().palette; current != palette_)
        loadPalette(current);
    const std::pair previousSelection(selectedIndex_, blendRadius_);

    ImGui::Dummy({getColumnWidth(1), toPixels(22)});
    drawGradient(palette_, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    drawItemOutline(false);
    if (palette_.size() <= maxButtonCount)
        drawEntrySwatches(palette_, selectedIndex_);
    else
        drawEntryStrip(palette_, selectedIndex_);

    const float buttonWidth = getColumnWidth(3);
    const bool recolored =
        drawColorPicker(std::max(toPixels(60), getColumnWidth(1) - buttonWidth - ImGui::GetStyle().ItemSpacing.x));
    ImGui::SameLine();
    ImGui::BeginGroup();
    const bool rearranged = drawEntryButtons(buttonWidth);
    const int lastIndex = static_cast<int>(palette_.size()) - 1;
    selectedIndex_ = std::min(selectedIndex_, lastIndex);
    blendRadius_ = std::min(blendRadius_, lastIndex);
    drawIntegerSlider("Index %d", selectedIndex_, lastIndex, buttonWidth);
    drawIntegerSlider("Blend ±%d", blendRadius_, lastIndex, buttonWidth);
    ImGui::EndGroup();

    if (rearranged || previousSelection != std::pair(selectedIndex_, blendRadius_))
        basePalette_ = palette_;
    if (recolored || rearranged)
        fire.setOption(getOption("palette"), formatColorList(palette_));
}

void GradientEditor::loadPalette(const Palette& palette) {
    if (const int entryCount = static_cast<int>(palette.size()); entryCount != std::ssize(palette_)) {
        // A long palette is usually a smooth ramp, in which changing a single entry would be barely visible.
        constexpr int minRampLength = 33;
        selectedIndex_ = std::min(std::max(entryCount / 8, 1), entryCount - 1);
        blendRadius_ = entryCount >= minRampLength ? entryCount / 8 - 1 : 0;
    }
    basePalette_ = palette_ = palette;
}

bool GradientEditor::drawColorPicker(float width) {
    glm::vec3 color = glm::vec3(palette_[selectedIndex_]) / 255.0F;
    ImGui::SetNextItemWidth(width);
    if (!ImGui::ColorPicker3("##picker", &color.r,
                             ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                 ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions))
        return false;
    palette_ =
        recolorEntry(basePalette_, selectedIndex_, glm::round(glm::clamp(color, 0.0F, 1.0F) * 255.0F), blendRadius_);
    return true;
}

bool GradientEditor::drawEntryButtons(float width) {
    bool changed = false;
    const auto drawEditButton = [&](const char* label, bool enabled) {
        ImGui::BeginDisabled(!enabled);
        const bool clicked = drawButton(label, false, width);
        ImGui::EndDisabled();
        changed |= clicked;
        return clicked;
    };
    const auto getLastIndex = [&] { return static_cast<int>(palette_.size()) - 1; };
    if (drawEditButton("Add colour", palette_.size() < maxPaletteColors)) {
        const glm::ivec3 nextColor = palette_[std::min(selectedIndex_ + 1, getLastIndex())];
        const glm::u8vec3 midpoint = (glm::ivec3(palette_[selectedIndex_]) + nextColor) / 2;
        palette_.insert(palette_.begin() + ++selectedIndex_, midpoint);
    }
    if (drawEditButton("Remove", palette_.size() > 2))
        palette_.erase(palette_.begin() + selectedIndex_);
    if (drawEditButton("Move left", selectedIndex_ > 0)) {
        std::swap(palette_[selectedIndex_], palette_[selectedIndex_ - 1]);
        --selectedIndex_;
    }
    if (drawEditButton("Move right", selectedIndex_ < getLastIndex())) {
        std::swap(palette_[selectedIndex_], palette_[selectedIndex_ + 1]);
        ++selectedIndex_;
    }
    return changed;
}

Palette recolorEntry(Palette palette, int index, glm::u8vec3 color, int blendRadius) {
    const glm::dvec3 offset = glm::dvec3(color) - glm::dvec3(palette[index]);
    const int lastIndex = static_cast<int>(palette.size()) - 1;
    for (const int direction : {-1, 1}) {
        // Entry 0 is the colour of the background, so the falloff must reach zero before it.
        const int falloffLength = std::min(blendRadius + 1, direction < 0 ? index : lastIndex - index);
        for (int distance = 1; distance < falloffLength; ++distance) {
            glm::u8vec3& entry = palette[index + direction * distance];
            const double weight = 1 - static_cast<double>(distance) / falloffLength;
            entry = glm::round(glm::clamp(glm::dvec3(entry) + weight * offset, 0.0, 255.0));
        }
    }
    palette[index] = color;
    return palette;
}

std::string formatColorList(const Palette& palette) {
    const auto toHex = [](glm::u8vec3 color) { return std::format("{:02x}{:02x}{:02x}", color.r, color.g, color.b); };
    const auto list =
        palette | std::views::transform(toHex) | std::views::join_with(',') | std::ranges::to<std::string>();
    // A value without a comma would be parsed as a palette name.
    return palette.size() == 1 ? list + ',' : list;
}

} // namespace emberwave::ui
