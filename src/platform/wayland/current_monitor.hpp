#pragma once

struct GLFWmonitor;
struct GLFWwindow;

namespace emberwave::wayland {

/// The monitor that shows `window`, or the primary monitor if the compositor does not say.
GLFWmonitor* findCurrentMonitor(GLFWwindow* window);

} // namespace emberwave::wayland
