#include "app/viewer/ui/file_dialog.hpp"

#include "app/viewer/actions.hpp"
#include "app/viewer/ui/option_rows.hpp"
#include "app/viewer/ui/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <array>

namespace emberwave::ui {

void FileDialog::open(const Option* option) {
    isOpening_ = true;
    optionName_ = option != nullptr ? option->name : "";
    std::error_code ignoredError;
    listDirectory(directory_.empty() ? std::filesystem::current_path(ignoredError) : directory_);
}

void FileDialog::listDirectory(const std::filesystem::path& directory) {
    directory_ = (directory / "").lexically_normal();
    typedPath_ = directory_.string();
    entries_ = {{false, "", ".."}};
    std::error_code error;
    std::error_code ignoredError;
    for (std::filesystem::directory_iterator entry(directory_, error), end; !error && entry != end;
         entry.increment(error))
        if (const std::string name = entry->path().filename(); !name.starts_with('.'))
            entries_.push_back({!entry->is_directory(ignoredError), toLowerCase(name), name});
    std::ranges::sort(entries_);
    isNewListing_ = true;
}

void FileDialog::draw(ViewerState& viewer) {
    if (!beginDialog("Open", std::exchange(isOpening_, false)))
        return;
    drawTargets();
    ImGui::SetNextItemWidth(getColumnWidth(1));
    std::optional<std::string> choice;
    if (ImGui::InputText("##path", &typedPath_, ImGuiInputTextFlags_EnterReturnsTrue))
        choice = typedPath_;
    if (auto name = drawEntries())
        choice = std::move(name);
    if (drawButton("Cancel", false, getColumnWidth(4)))
        ImGui::CloseCurrentPopup();
    ImGui::SameLine(0, toPixels(12));
    drawText("A .toml file replaces all settings.", secondaryTextColor, Font::small);
    if (std::error_code ignoredError; choice && std::filesystem::is_directory(directory_ / *choice, ignoredError)) {
        listDirectory(directory_ / *choice);
    } else if (choice) {
        openFile(viewer, directory_ / *choice, optionName_.empty() ? nullptr : &getOption(optionName_));
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void FileDialog::drawTargets() {
    constexpr int columnCount = 4;
    const float width = getColumnWidth(columnCount);
    constexpr auto names = std::to_array<std::string_view>(
        {"", "fuel-image", "fuel-video", "audio", "background", "foreground", "palette"});
    for (const auto [index, name] : std::views::enumerate(names)) {
        if (index % columnCount != 0)
            ImGui::SameLine();
        if (drawButton(name.empty() ? "Automatic" : formatOptionLabel(getOption(name)).c_str(), name == optionName_,
                       width))
            optionName_ = name;
    }
}

std::optional<std::string> FileDialog::drawEntries() {
    std::optional<std::string> clicked;
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - toPixels(220), toPixels(42), toPixels(315));
    ImGui::BeginChild("entries", {0, height});
    if (std::exchange(isNewListing_, false))
        ImGui::SetScrollY(0);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()));
    while (clipper.Step())
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const Entry& entry = entries_[index];
            ImGui::PushID(index);
            if (ImGui::Selectable("##entry", false, ImGuiSelectableFlags_DontClosePopups))
                clicked = entry.name;
            ImGui::PopID();
            ImGui::SameLine(toPixels(8));
            drawText(entry.isFile ? entry.name : entry.name + "/", entry.isFile ? textColor : accentColor);
        }
    ImGui::EndChild();
    return clicked;
}

} // namespace emberwave::ui
