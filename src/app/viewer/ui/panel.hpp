#pragma once

#include "app/viewer/ui/export_dialog.hpp"
#include "app/viewer/ui/option_rows.hpp"
#include "app/viewer/ui/palette_controls.hpp"
#include "app/viewer/ui/widgets.hpp"

#include <limits>

namespace emberwave::ui {

/// The control panel at the left of the window: common options first, then the rest in a collapsible section.
class Panel {
public:
    void draw(ViewerState& viewer);

    [[nodiscard]] const WindowBounds& getBounds() const { return bounds_; }
    [[nodiscard]] bool isPopupOpen() const { return popupOpen_; }
    /// The panel and its popups are sized one frame after their content, and hit testing is unreliable until then.
    [[nodiscard]] bool isLayoutPending() const { return layoutPending_; }
    [[nodiscard]] const Option* getHoveredOption() const { return tooltip_ ? tooltip_->option : nullptr; }

private:
    void drawHeader(ViewerState& viewer);
    void drawPresets(FireController& fire);
    void drawTextField(FireController& fire);
    void drawOptions(ViewerState& viewer);
    void drawFooter(ViewerState& viewer);
    void drawEditorButtons(ViewerState& viewer);

    OptionRows optionRows_;
    GradientEditor gradientEditor_;
    std::optional<Tooltip> tooltip_;
    FileDialog fileDialog_;
    ExportDialog exportDialog_;
    WindowBounds bounds_;
    float contentHeight_ = std::numeric_limits<float>::max(); ///< Measured in the last frame.
    bool layoutPending_ = false;
    bool popupOpen_ = false;
};

} // namespace emberwave::ui
