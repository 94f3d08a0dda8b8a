#pragma once

#include "app/viewer/viewer_state.hpp"

#include <filesystem>

namespace emberwave::ui {

/// A popup that browses directories and opens a file.
class FileDialog {
public:
    /// `option` receives the file. If it is null, the extension selects the option.
    void open(const Option* option);
    void draw(ViewerState& viewer);

private:
    struct Entry {
        bool isFile; ///< First, so that directories sort before files.
        std::string lowerCaseName;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    void listDirectory(const std::filesystem::path& directory);
    void drawTargets();
    /// Returns the name of the entry that was clicked.
    std::optional<std::string> drawEntries();

    bool isOpening_ = false;
    bool isNewListing_ = false;
    std::string_view optionName_;
    std::filesystem::path directory_;
    std::string typedPath_;
    std::vector<Entry> entries_;
};

} // namespace emberwave::ui
