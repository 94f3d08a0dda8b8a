#include "support/wayland_input.hpp"

#include "support/temporary_directory.hpp"

#include <fcntl.h>
#include <linux/input-event-codes.h>
#include <unistd.h>
#include <wlr-virtual-pointer-unstable-v1.h>

#include <stdexcept>

namespace emberwave::test {
namespace {

// The requests that we use of virtual-keyboard-unstable-v1, whose protocol file is not in wlr-protocols.
enum VirtualKeyboardOpcode : uint8_t { createKeyboardOpcode = 0, keymapOpcode = 0, keyOpcode = 1 };
const wl_interface* untypedArguments[3]{};
const wl_message keyboardRequests[]{{"keymap", "uhu", untypedArguments}, {"key", "uuu", untypedArguments}};
const wl_message keyboardManagerRequests[]{{"create_virtual_keyboard", "on", untypedArguments}};
const wl_interface keyboardInterface{"zwp_virtual_keyboard_v1", 1, 2, keyboardRequests, 0, nullptr};
const wl_interface keyboardManagerInterface{"zwp_virtual_keyboard_manager_v1", 1, 1,
                                            keyboardManagerRequests,           0, nullptr};

constexpr char usKeymap[] = R"(xkb_keymap {
    xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
    xkb_compat { include "complete" }; xkb_symbols { include "pc+us" };
};)";

} // namespace

WaylandInput::WaylandInput(const std::string& socketPath)
    : display_(wl_display_connect(socketPath.c_str()), wl_display_disconnect),
      pointer_(nullptr, zwlr_virtual_pointer_v1_destroy) {
    if (!display_)
        throw std::runtime_error("cannot connect to " + socketPath);
}

void WaylandInput::connectPointer() {
    const auto manager = wayland::bindGlobal(display_.get(), zwlr_virtual_pointer_manager_v1_interface,
                                             zwlr_virtual_pointer_manager_v1_destroy);
    pointer_.reset(zwlr_virtual_pointer_manager_v1_create_virtual_pointer(manager.get(), nullptr));
    wl_display_roundtrip(display_.get());
}

void WaylandInput::connectKeyboard() {
    const auto seat = wayland::bindGlobal(display_.get(), wl_seat_interface, wl_seat_destroy);
    const auto manager = wayland::bindGlobal(display_.get(), keyboardManagerInterface, wl_proxy_destroy);
    keyboard_.reset(
        wl_proxy_marshal_constructor(manager.get(), createKeyboardOpcode, &keyboardInterface, seat.get(), nullptr));

    const TemporaryDirectory directory;
    const int file = open(directory.write("keymap", {usKeymap, sizeof usKeymap}).c_str(), O_RDONLY | O_CLOEXEC);
    wl_proxy_marshal(keyboard_.get(), keymapOpcode, WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1, file, uint32_t{sizeof usKeymap});
    close(file);
    // The first key makes it the seat's active keyboard.
    pressKey(KEY_LEFTSHIFT);
}

void WaylandInput::pressKey(int keyCode) const {
    constexpr uint32_t timestamp = 0;
    for (const uint32_t state : {WL_KEYBOARD_KEY_STATE_PRESSED, WL_KEYBOARD_KEY_STATE_RELEASED})
        wl_proxy_marshal(keyboard_.get(), keyOpcode, timestamp, keyCode, state);
    if (wl_display_roundtrip(display_.get()) < 0)
        throw std::runtime_error("the compositor closed the virtual keyboard's connection");
}

} // namespace emberwave::test
