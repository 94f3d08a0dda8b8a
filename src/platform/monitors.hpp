#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <span>

struct GLFWmonitor;

namespace emberwave {

/// In screen coordinates.
struct ScreenRect {
    glm::ivec2 position{0};
    glm::ivec2 size{0};

    [[nodiscard]] glm::ivec2 getCenter() const { return position + size / 2; }
};

std::span<GLFWmonitor*> getMonitors();
/// `number` is 1-based and defaults to 1, the primary monitor. If it is invalid, throws UsageError listing the
/// monitors.
GLFWmonitor* getMonitor(std::optional<int> number);
/// The monitor that contains `point`, or the primary monitor if none does.
GLFWmonitor* findMonitorAt(glm::ivec2 point);
ScreenRect getMonitorRect(GLFWmonitor* monitor);
/// The maximum over all monitors in hertz, or 0 if none reports a rate.
int getMaxRefreshRate();

} // namespace emberwave
