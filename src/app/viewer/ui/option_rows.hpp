#pragma once

#include "app/viewer/ui/file_dialog.hpp"
#include "app/viewer/ui/tooltip.hpp"

namespace emberwave::ui {

/// Converts "flame-height" to "Flame height".
std::string formatOptionLabel(const Option& option);

/// Draws an option as a label and a control chosen by its kind.
class OptionRows {
public:
    void draw(ViewerState& viewer, const Option& option, std::optional<Tooltip>& tooltip, FileDialog& fileDialog);

private:
    std::optional<std::string> drawControl(const Option& option, const std::string& value);
    std::optional<std::string> drawTextField(const Option& option, std::string value);

    std::string editBuffer_; ///< The contents of the active text field, applied when it loses focus.
};

} // namespace emberwave::ui
