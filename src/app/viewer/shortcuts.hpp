#pragma once

#include "app/viewer/viewer_state.hpp"

#include <span>

namespace emberwave {

/// One entry of the table that drives both key dispatch and the shortcut list.
struct Shortcut {
    const char* label;
    const char* description;
    int key = 0;          ///< 0 for an entry that only documents a mouse action.
    int secondaryKey = 0; ///< Calls `action` with direction -1, as Shift+`key` does.
    void (*action)(ViewerState&, int direction) = nullptr;
    bool repeatable = false; ///< Also triggers on key repeat.
    bool requiresControl = false;
};

std::span<const Shortcut> getShortcuts();

/// Runs the shortcut that matches `event`, if there is one.
void handleKey(ViewerState& viewer, const Event& event);

} // namespace emberwave
