#include "platform/wayland/wallpaper.hpp"

#include "platform/glfw.hpp"

#include <emberwave/error.hpp>

// The generated header names a parameter with a C++ keyword.
#define namespace namespaceName // NOLINT(clang-diagnostic-keyword-macro, readability-identifier-naming)
#include <wlr-layer-shell-unstable-v1.h>
#undef namespace

namespace emberwave::wayland {
namespace {

/// The protocol's destructor request needs version 3.
void destroyShell(zwlr_layer_shell_v1* shell) {
    wl_proxy_destroy(reinterpret_cast<wl_proxy*>(shell));
}

} // namespace

Wallpaper::Wallpaper(GLFWwindow* window, GLFWmonitor* monitor)
    : window_(window), shell_(bindGlobal(getDisplay(), zwlr_layer_shell_v1_interface, destroyShell)),
      layerSurface_(nullptr, zwlr_layer_surface_v1_destroy) {
    if (!shell_)
        throw Error("--wallpaper requires an X11 session or a Wayland compositor with wlr-layer-shell, which this one "
                    "lacks; --fullscreen works on both");
    layerSurface_.reset(zwlr_layer_shell_v1_get_layer_surface(shell_.get(), getSurface(window), getOutput(monitor),
                                                              ZWLR_LAYER_SHELL_V1_LAYER_BACKGROUND, "wallpaper"));
    addListener();
    zwlr_layer_surface_v1_set_anchor(layerSurface_.get(),
                                     ZWLR_LAYER_SURFACE_V1_ANCHOR_TOP | ZWLR_LAYER_SURFACE_V1_ANCHOR_BOTTOM |
                                         ZWLR_LAYER_SURFACE_V1_ANCHOR_LEFT | ZWLR_LAYER_SURFACE_V1_ANCHOR_RIGHT);
    constexpr int extendUnderPanels = -1;
    zwlr_layer_surface_v1_set_exclusive_zone(layerSurface_.get(), extendUnderPanels);
    // The first frame must follow the configure event that answers this commit.
    wl_surface_commit(getSurface(window));
    while (!configured_)
        if (glfwWindowShouldClose(window) == GLFW_TRUE || wl_display_dispatch(getDisplay()) < 0)
            throw Error("the compositor rejected the wallpaper's surface");
}

void Wallpaper::addListener() {
    static constexpr zwlr_layer_surface_v1_listener listener{
        .configure =
            [](void* data, zwlr_layer_surface_v1* surface, uint32_t serial, uint32_t width, uint32_t height) {
                Wallpaper& self = *static_cast<Wallpaper*>(data);
                zwlr_layer_surface_v1_ack_configure(surface, serial);
                glfwSetWindowSize(self.window_, static_cast<int>(width), static_cast<int>(height));
                self.configured_ = true;
            },
        .closed =
            [](void* data, zwlr_layer_surface_v1*) {
                glfwSetWindowShouldClose(static_cast<Wallpaper*>(data)->window_, GLFW_TRUE);
            }};
    zwlr_layer_surface_v1_add_listener(layerSurface_.get(), &listener, this);
}

} // namespace emberwave::wayland
