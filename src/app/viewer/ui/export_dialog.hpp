#pragma once

#include "app/viewer/viewer_state.hpp"

namespace emberwave::ui {

/// A popup that asks for the file, the size and the frame rate, and starts an export.
class ExportDialog {
public:
    void open(const FireController& fire);
    void draw(ViewerState& viewer);

private:
    void drawFormats();

    bool isOpening_ = false;
    std::string file_;
    std::string size_;
    std::string frameRate_;
};

} // namespace emberwave::ui
