#pragma once

#include "app/viewer/brush.hpp"
#include "app/viewer/export_process.hpp"
#include "app/viewer/fire_controller.hpp"
#include "app/viewer/fuel_drag.hpp"
#include "platform/window.hpp"

namespace emberwave {

/// The state shared by the keyboard, mouse and panel handlers.
struct ViewerState {
    AppWindow& window;
    Notifications& notifications;
    FireController& fire;

    Brush brush{};
    FuelDrag fuelDrag{};
    std::optional<ExportProcess> exportProcess{};
    std::optional<double> seekTarget{}; ///< Applied once a frame, since a backward seek is a replay.
    FadeTimer hintFade{};
    double lastMouseEventTime = 0; ///< From AppWindow::getTime.
    bool paused = false;
    bool showPanel = false;
    bool showTimeline = false;
    bool showShortcuts = false;
    bool showStatistics = false;
    std::string shaderError{}; ///< Displayed until the shaders compile again.
};

} // namespace emberwave
