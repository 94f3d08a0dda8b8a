#include "platform/wayland/native.hpp"

#include "platform/glfw.hpp"

#define GLFW_EXPOSE_NATIVE_WAYLAND
#include <GLFW/glfw3native.h>
#include <dlfcn.h>

#include <optional>
#include <string_view>

namespace emberwave::wayland {
namespace {

/// The X11 build of GLFW, which the program links with, lacks the Wayland functions.
template <typename Function>
Function* findFunction(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

} // namespace

wl_display* getDisplay() {
    static const auto function = findFunction<decltype(glfwGetWaylandDisplay)>("glfwGetWaylandDisplay");
    return function != nullptr ? function() : nullptr;
}

wl_surface* getSurface(GLFWwindow* window) {
    return findFunction<decltype(glfwGetWaylandWindow)>("glfwGetWaylandWindow")(window);
}

wl_output* getOutput(GLFWmonitor* monitor) {
    return findFunction<decltype(glfwGetWaylandMonitor)>("glfwGetWaylandMonitor")(monitor);
}

void* bindGlobal(wl_display* display, const wl_interface& interface) {
    struct Search {
        std::string_view interfaceName;
        std::optional<uint32_t> globalName;
    } search{interface.name, std::nullopt};
    static constexpr wl_registry_listener listener{
        .global =
            [](void* data, wl_registry*, uint32_t globalName, const char* interfaceName, uint32_t) {
                if (Search& state = *static_cast<Search*>(data);
                    !state.globalName && state.interfaceName == interfaceName)
                    state.globalName = globalName;
            },
        .global_remove = [](void*, wl_registry*, uint32_t) {}};
    const Proxy<wl_registry> registry(wl_display_get_registry(display), wl_registry_destroy);
    wl_registry_add_listener(registry.get(), &listener, &search);
    wl_display_roundtrip(display);
    return search.globalName ? wl_registry_bind(registry.get(), *search.globalName, &interface, 1) : nullptr;
}

bool hasPointer() {
    static constexpr wl_seat_listener listener{
        .capabilities = [](void* data, wl_seat*, uint32_t bits) { *static_cast<uint32_t*>(data) = bits; },
        .name = nullptr};
    uint32_t capabilities = 0;
    if (const auto seat = bindGlobal(getDisplay(), wl_seat_interface, wl_seat_destroy)) {
        wl_seat_add_listener(seat.get(), &listener, &capabilities);
        wl_display_roundtrip(getDisplay());
    }
    return (capabilities & WL_SEAT_CAPABILITY_POINTER) != 0;
}

} // namespace emberwave::wayland
