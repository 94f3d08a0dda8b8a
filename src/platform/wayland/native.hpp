#pragma once

#include <wayland-client.h>

#include <memory>

struct GLFWmonitor;
struct GLFWwindow;

// GLFW's Wayland objects, and ownership of our own.
namespace emberwave::wayland {

/// A protocol object. The deleter is not part of the type, because the generated ones have internal linkage.
template <typename Object>
using Proxy = std::unique_ptr<Object, void (*)(Object*)>;

/// Null unless GLFW runs on Wayland, which the other getters require.
wl_display* getDisplay();
wl_surface* getSurface(GLFWwindow* window);
wl_output* getOutput(GLFWmonitor* monitor);

/// Binds version 1 of the first global that implements `interface`. Returns null if there is none.
void* bindGlobal(wl_display* display, const wl_interface& interface);

template <typename Object>
Proxy<Object> bindGlobal(wl_display* display, const wl_interface& interface, void (*destroy)(Object*)) {
    return {static_cast<Object*>(bindGlobal(display, interface)), destroy};
}

/// Whether the seat has a pointer device.
bool hasPointer();

} // namespace emberwave::wayland
