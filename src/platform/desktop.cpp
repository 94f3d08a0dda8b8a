#include "platform/desktop.hpp"

#include "platform/glfw.hpp"

#include <emberwave/error.hpp>

#include <gio/gio.h>

#include <cstdlib>
#include <vector>

#define GLFW_EXPOSE_NATIVE_X11
#include <GLFW/glfw3native.h>
#include <X11/Xatom.h>

// A Wayland-only build of GLFW lacks these symbols, and can replace the X11 build at run time.
#pragma weak glfwGetX11Display
#pragma weak glfwGetX11Window

namespace emberwave {
namespace {

/// Null on Wayland.
Display* getX11Display() {
    return &glfwGetX11Display != nullptr ? glfwGetX11Display() : nullptr;
}

/// Includes XWayland, whose clients cannot control the real screen.
bool isWaylandSession() {
    return getX11Display() == nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr;
}

Atom internAtom(const char* name) {
    return XInternAtom(getX11Display(), name, False);
}

void setProperty(::Window window, const char* name, Atom type, const std::vector<unsigned long>& values) {
    XChangeProperty(getX11Display(), window, internAtom(name), type, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(values.data()), static_cast<int>(values.size()));
}

/// GNOME and KDE have their own idle timers, which stay inhibited while the returned connection is open. Returns null
/// if the D-Bus call fails.
std::shared_ptr<void> inhibitScreenSaver() {
    const char* address = std::getenv("DBUS_SESSION_BUS_ADDRESS");
    if (address == nullptr)
        return nullptr;
    const auto flags = static_cast<GDBusConnectionFlags>(G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION);
    GDBusConnection* bus = g_dbus_connection_new_for_address_sync(address, flags, nullptr, nullptr, nullptr);
    if (bus == nullptr)
        return nullptr;
    const std::shared_ptr<GDBusConnection> connection(bus, [](GDBusConnection* openBus) {
        g_dbus_connection_close_sync(openBus, nullptr, nullptr);
        g_object_unref(openBus);
    });
    constexpr int timeoutMilliseconds = 250;
    g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
        bus, "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver", "Inhibit",
        g_variant_new("(ss)", "emberwave", "Full screen"), nullptr, G_DBUS_CALL_FLAGS_NO_AUTO_START,
        timeoutMilliseconds, nullptr, nullptr);
    return reply != nullptr ? connection : nullptr;
}

} // namespace

void configureAsWallpaper(GLFWwindow* window) {
    if (isWaylandSession())
        throw Error(
            "--wallpaper requires an X11 session or native Wayland, but this is XWayland; --fullscreen works on both");
    const ::Window handle = glfwGetX11Window(window);
    constexpr unsigned long allWorkspaces = 0xFFFFFFFF;
    setProperty(handle, "_NET_WM_WINDOW_TYPE", XA_ATOM, {internAtom("_NET_WM_WINDOW_TYPE_DESKTOP")});
    setProperty(handle, "_NET_WM_DESKTOP", XA_CARDINAL, {allWorkspaces});
    setProperty(handle, "_NET_WM_STATE", XA_ATOM,
                {internAtom("_NET_WM_STATE_BELOW"), internAtom("_NET_WM_STATE_STICKY"),
                 internAtom("_NET_WM_STATE_SKIP_TASKBAR"), internAtom("_NET_WM_STATE_SKIP_PAGER")});
    XLowerWindow(getX11Display(), handle);
}

IdleInhibitor::IdleInhibitor() : dbusConnection_(inhibitScreenSaver()) {}

void IdleInhibitor::resetIdleTimer(double now) {
    // GLFW disables the X11 screen saver, but not DPMS.
    constexpr double resetIntervalSeconds = 10;
    if (getX11Display() != nullptr && now - lastResetTime_ > resetIntervalSeconds) {
        XResetScreenSaver(getX11Display());
        lastResetTime_ = now;
    }
}

bool IdleInhibitor::isActive() const {
    // On native Wayland, GLFW uses the compositor's idle-inhibit protocol.
    return dbusConnection_ || getX11Display() == nullptr || !isWaylandSession();
}

} // namespace emberwave
