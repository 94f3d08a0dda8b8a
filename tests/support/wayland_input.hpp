#pragma once

#include "platform/wayland/native.hpp"

#include <string>

struct zwlr_virtual_pointer_v1;

namespace emberwave::test {

/// Virtual input devices of a wlroots compositor, which exist for the lifetime of this object.
class WaylandInput {
public:
    explicit WaylandInput(const std::string& socketPath);

    void connectPointer();
    /// It has the US layout. Connect it before any viewer starts: GLFW 3.3 leaks memory when the keymap changes.
    void connectKeyboard();
    /// `keyCode` is an evdev code, such as KEY_F.
    void pressKey(int keyCode) const;

private:
    wayland::Proxy<wl_display> display_;
    wayland::Proxy<zwlr_virtual_pointer_v1> pointer_;
    wayland::Proxy<wl_proxy> keyboard_{nullptr, wl_proxy_destroy};
};

} // namespace emberwave::test
