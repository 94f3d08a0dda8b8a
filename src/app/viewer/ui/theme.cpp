#include "app/viewer/ui/theme.hpp"

#include "platform/fonts.hpp"

#include <array>
#include <cmath>

namespace emberwave::ui {
namespace {

float pixelsPerPoint = 1;

void addFont(const char* weight, float pixelSize, const ImWchar* glyphRanges) {
    const std::string path =
        findFontFile((std::string("Inter,Roboto,Ubuntu,Noto Sans,DejaVu Sans,sans-serif:") + weight).c_str());
    ImFontConfig config;
    config.SizePixels = std::round(pixelSize);
    config.OversampleH = 2;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (path.empty())
        atlas.AddFontDefault(&config);
    else
        atlas.AddFontFromFileTTF(path.c_str(), config.SizePixels, &config, glyphRanges);
}

void addFonts(float scale) {
    // The body font displays user text and file names, so it covers Latin, Greek, Cyrillic and punctuation.
    static constexpr std::array<ImWchar, 9> bodyGlyphRanges{0x20,   0x24F,  0x370,  0x4FF, 0x1EA0,
                                                            0x1EFF, 0x2010, 0x20AC, 0};
    ImGui::GetIO().Fonts->Clear();
    // In the order of the Font enumerators.
    addFont("regular", 16 * scale, bodyGlyphRanges.data());
    addFont("regular", 14 * scale, nullptr);
    addFont("bold", 12 * scale, nullptr);
    addFont("bold", 20 * scale, nullptr);
}

ImGuiStyle makeStyle(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {14, 12};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 5};
    style.WindowRounding = 10;
    style.PopupRounding = 8;
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 5;
    style.ScrollbarSize = 11;
    style.GrabMinSize = 1;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    style.DisabledAlpha = 0.35F;

    const auto setColor = [&](ImU32 color, std::initializer_list<ImGuiCol> elements) {
        for (const ImGuiCol element : elements)
            style.Colors[element] = ImGui::ColorConvertU32ToFloat4(color);
    };
    setColor(backgroundColor, {ImGuiCol_WindowBg});
    setColor(IM_COL32(38, 35, 36, 255), {ImGuiCol_PopupBg});
    setColor(controlColor, {ImGuiCol_FrameBg, ImGuiCol_Button});
    setColor(hoveredControlColor,
             {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
    setColor(IM_COL32(96, 89, 86, 255), {ImGuiCol_ScrollbarGrab});
    setColor(borderColor, {ImGuiCol_Border, ImGuiCol_Separator});
    setColor(textColor, {ImGuiCol_Text});
    setColor(secondaryTextColor, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    setColor(accentColor, {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotLinesHovered});
    setColor(activeControlColor, {ImGuiCol_ButtonActive, ImGuiCol_PlotHistogram, ImGuiCol_Header, ImGuiCol_HeaderActive,
                                  ImGuiCol_TextSelectedBg});
    setColor(0, {ImGuiCol_ScrollbarBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight});
    return style;
}

} // namespace

void applyTheme(float scale) {
    pixelsPerPoint = scale;
    addFonts(scale);
    ImGui::GetStyle() = makeStyle(scale);
}

ImFont* getFont(Font font) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

float toPixels(float points) {
    return std::round(points * pixelsPerPoint);
}

} // namespace emberwave::ui
