#pragma once

#include "app/viewer/ui/user_interface.hpp"
#include "app/viewer/viewer_state.hpp"

namespace emberwave {

/// Dispatches queued events to the panel, shortcuts, brush and waves. Returns whether the window needs a redraw.
bool processEvents(ViewerState& viewer, UserInterface& userInterface);

} // namespace emberwave
