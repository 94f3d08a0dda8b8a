#include "app/viewer/ui/export_dialog.hpp"

#include "app/viewer/actions.hpp"
#include "app/viewer/ui/widgets.hpp"

#include <glm/common.hpp>
#include <imgui_stdlib.h>

#include <format>

namespace emberwave::ui {
namespace {

void drawLabeledField(const char* label, const char* hint, std::string& text) {
    ImGui::AlignTextToFramePadding();
    drawText(label);
    ImGui::SameLine(toPixels(106));
    ImGui::SetNextItemWidth(getColumnWidth(1));
    ImGui::PushID(label);
    ImGui::InputTextWithHint("##field", hint, &text, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
}

} // namespace

void ExportDialog::open(const FireController& fire) {
    const SettingsSource& source = fire.getSource();
    isOpening_ = true;
    file_ = findUnusedFileName(source.alpha ? ".webm" : ".mp4");
    const glm::ivec2 evenSize = glm::max(fire->size() / 2 * 2, 2); // H.264 has no odd sizes.
    size_ = std::format("{}x{}", evenSize.x, evenSize.y);
    frameRate_ = source.fps ? getOption("fps").get(source) : "";
}

void ExportDialog::draw(ViewerState& viewer) {
    if (!beginDialog("Export", std::exchange(isOpening_, false)))
        return;
    drawFormats();
    drawLabeledField("File", "", file_);
    drawLabeledField("Size", "1920x1080", size_);
    drawLabeledField("Frame rate", "60, or 25 for GIF", frameRate_);

    std::error_code ignoredError;
    const bool exists = std::filesystem::exists(std::filesystem::symlink_status(file_, ignoredError));
    if (exists)
        drawText("This file exists.", errorColor);
    else if (const SettingsSource& source = viewer.fire.getSource(); source.burn && !source.duration && !source.frames)
        drawText("It ends when the fire is out.", secondaryTextColor);
    else
        drawText(std::format("{:.4g} s long; the timeline sets the length.", viewer.fire.getClipLength()),
                 secondaryTextColor);

    const float width = getColumnWidth(2);
    if (drawButton("Cancel", false, width))
        ImGui::CloseCurrentPopup();
    ImGui::SameLine();
    // The label is the button's ID, so a click that began on Export cannot replace a file.
    if (drawButton(exists ? "Replace" : "Export", true, width) &&
        startExport(viewer, {file_, size_, frameRate_.empty() ? std::string(Option::unset) : frameRate_, exists}))
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void ExportDialog::drawFormats() {
    const float width = getColumnWidth(4);
    for (const auto& [label, extension] :
         {std::pair("MP4", ".mp4"), {"WebM", ".webm"}, {"ProRes", ".mov"}, {"GIF", ".gif"}}) {
        if (drawButton(label, toLowerCase(file_).ends_with(extension), width))
            file_ = std::filesystem::path(file_).replace_extension(extension);
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

} // namespace emberwave::ui
