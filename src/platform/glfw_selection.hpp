#pragma once

namespace emberwave {

/// GLFW 3.3 is built for either X11 or Wayland. In a Wayland session, if the loaded build lacks Wayland, executes the
/// program again with its private Wayland build. Otherwise, or if that fails, returns.
void restartWithWaylandGlfwIfNeeded();

} // namespace emberwave
