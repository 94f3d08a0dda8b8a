#pragma once

#include "app/viewer/viewer_state.hpp"

// Actions shared by the shortcuts and the panel. They report errors as notifications and do not throw.
namespace emberwave {

void togglePause(ViewerState& viewer);
/// Pauses at the first frame at or after `seconds`.
void pauseAt(ViewerState& viewer, double seconds);
/// Shows or hides the timeline. Showing it after the end of the clip returns to time 0.
void setTimelineVisible(ViewerState& viewer, bool visible);
/// Pauses the simulation and advances it by one step.
void advanceOneStep(ViewerState& viewer);
void toggleFullScreen(ViewerState& viewer);
/// Shows an error if the window is full screen and the screen saver could not be inhibited.
void warnIfScreenMayBlank(ViewerState& viewer);

/// emberwave-NNN and `extension`, with the lowest number that is unused in the working directory.
std::string findUnusedFileName(std::string_view extension);
/// Both write a file of such a name.
void saveScreenshot(ViewerState& viewer);
void savePresetFile(ViewerState& viewer);
/// Copies the `render` command for the current frame to the clipboard, and prints it to standard output.
void copyRenderCommand(ViewerState& viewer);

/// Loads a settings file, palette, image, video or sound. If `targetOption` is null, the extension selects the option.
void openFile(ViewerState& viewer, const std::string& path, const Option* targetOption);

/// The size and the frame rate are option values.
struct ExportRequest {
    std::string file;
    std::string size;
    std::string frameRate;
    bool overwrite = false;
};
/// Returns whether the export started.
bool startExport(ViewerState& viewer, const ExportRequest& request);

} // namespace emberwave
