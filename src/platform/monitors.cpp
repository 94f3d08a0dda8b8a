#include "platform/monitors.hpp"

#include "platform/glfw.hpp"

#include <emberwave/error.hpp>

#include <algorithm>
#include <format>

namespace emberwave {

std::span<GLFWmonitor*> getMonitors() {
    int count = 0;
    GLFWmonitor** first = glfwGetMonitors(&count);
    return {first, static_cast<std::size_t>(count)};
}

GLFWmonitor* getMonitor(std::optional<int> number) {
    if (getMonitors().empty())
        throw Error("no monitor is connected");
    const int requestedNumber = number.value_or(1);
    std::string monitorList;
    for (int monitorNumber = 0; GLFWmonitor* monitor : getMonitors()) {
        if (++monitorNumber == requestedNumber)
            return monitor;
        const glm::ivec2 size = getMonitorRect(monitor).size;
        monitorList += std::format("{}{} ({}, {}x{})", monitorNumber > 1 ? " or " : "", monitorNumber,
                                   glfwGetMonitorName(monitor), size.x, size.y);
    }
    throw UsageError(std::format("there is no monitor {}: expected --monitor {}", requestedNumber, monitorList));
}

GLFWmonitor* findMonitorAt(glm::ivec2 point) {
    for (GLFWmonitor* monitor : getMonitors()) {
        const ScreenRect rect = getMonitorRect(monitor);
        const glm::ivec2 offset = point - rect.position;
        if (offset.x >= 0 && offset.y >= 0 && offset.x < rect.size.x && offset.y < rect.size.y)
            return monitor;
    }
    return getMonitor(std::nullopt);
}

ScreenRect getMonitorRect(GLFWmonitor* monitor) {
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (mode == nullptr)
        throw Error(std::format("cannot query the video mode of monitor {}", glfwGetMonitorName(monitor)));
    ScreenRect rect{.size = {mode->width, mode->height}};
    glfwGetMonitorPos(monitor, &rect.position.x, &rect.position.y);
    return rect;
}

int getMaxRefreshRate() {
    int maxRate = 0;
    for (GLFWmonitor* monitor : getMonitors())
        if (const GLFWvidmode* mode = glfwGetVideoMode(monitor))
            maxRate = std::max(maxRate, mode->refreshRate);
    return maxRate;
}

} // namespace emberwave
