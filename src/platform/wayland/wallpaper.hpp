#pragma once

#include "platform/wayland/native.hpp"

struct zwlr_layer_shell_v1;
struct zwlr_layer_surface_v1;

namespace emberwave::wayland {

/// Shows a window in the background layer of a monitor, and keeps it at the monitor's size.
class Wallpaper {
public:
    /// GLFW must never show `window`, because a surface has one role. Throws Error if there is no layer shell.
    Wallpaper(GLFWwindow* window, GLFWmonitor* monitor);
    Wallpaper(const Wallpaper&) = delete;
    Wallpaper& operator=(const Wallpaper&) = delete;

private:
    void addListener();

    GLFWwindow* window_;
    bool configured_ = false;
    Proxy<zwlr_layer_shell_v1> shell_;
    Proxy<zwlr_layer_surface_v1> layerSurface_;
};

} // namespace emberwave::wayland
