#include "support/virtual_display.hpp"

#include <glib.h>

#include <array>
#include <csignal>
#include <format>

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace emberwave::test {
namespace {

void throwUnless(bool condition, const std::string& message) {
    if (!condition)
        throw std::runtime_error(message);
}

} // namespace

struct VirtualDisplay::Connection {
    std::unique_ptr<Display, decltype(&XCloseDisplay)> owned;
    Display* display = owned.get();

    [[nodiscard]] Window getRootWindow() const { return DefaultRootWindow(display); }
    [[nodiscard]] Atom internAtom(const char* name) const { return XInternAtom(display, name, False); }

    [[nodiscard]] XEvent waitForEvent(int type) const {
        XEvent event{};
        throwUnless(waitUntil([&] { return XCheckTypedEvent(display, type, &event) == True; }),
                    std::format("timed out waiting for an X event of type {}", type));
        return event;
    }

    void sendClientMessage(Window destination, const char* message, const std::array<unsigned long, 5>& data) const {
        XEvent event{.xclient{ClientMessage, 0, True, display, destination, internAtom(message), 32, {}}};
        std::ranges::copy(data, event.xclient.data.l);
        XSendEvent(display, destination, False, NoEventMask, &event);
        XFlush(display);
    }
};

VirtualDisplay::VirtualDisplay(WindowManager windowManager, glm::ivec2 size)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               std::format("{}x{}x24", size.x, size.y)}) {
    throwUnless(waitUntil([&] { return server_.out().ends_with('\n') || !server_.running(); }) && server_.running(),
                "Xvfb did not start: " + server_.err());
    displayName_ = std::format(":{}", std::stoi(server_.out()));
    connection_ = std::make_unique<Connection>(Connection{{XOpenDisplay(displayName_.c_str()), XCloseDisplay}});
    throwUnless(connection_->display != nullptr, "cannot connect to Xvfb");
    if (windowManager == WindowManager::openboxWithoutMouseBindings)
        homeDirectory_.write("openbox/rc.xml",
                             R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>)");
    if (windowManager != WindowManager::none) {
        LaunchOptions isolatedOptions = getLaunchOptions();
        for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            isolatedOptions.environment[variable] = homeDirectory_.path();
        // Openbox runs the startup command in $HOME once it is ready.
        windowManager_.emplace(Arguments{"openbox", "--sm-disable", "--startup", "touch ready"}, isolatedOptions);
        throwUnless(waitUntil([&] { return std::filesystem::exists(homeDirectory_ / "ready"); }),
                    "openbox did not start");
    }
}

VirtualDisplay::~VirtualDisplay() = default;

LaunchOptions VirtualDisplay::getLaunchOptions(const std::filesystem::path& directory) const {
    return {directory,
            {{"DISPLAY", displayName_},
             {"WAYLAND_DISPLAY", ""},
             {"XDG_SESSION_TYPE", "x11"},
             {"XMODIFIERS", ""},
             {"DBUS_SESSION_BUS_ADDRESS", ""}}};
}

std::string VirtualDisplay::runTool(const Arguments& command) const {
    const ProcessResult result = run(command, getLaunchOptions());
    throwUnless(result.status == 0, std::format("{} {} failed: {}", command.at(0), command.at(1), result.err));
    return result.out;
}

WindowId VirtualDisplay::findWindow(int processId) const {
    const ProcessResult found =
        run({"xdotool", "search", "--all", "--onlyvisible", "--pid", std::to_string(processId), "--name", ""},
            getLaunchOptions());
    return found.status == 0 ? std::stoul(found.out) : 0;
}

std::string VirtualDisplay::getTitle(WindowId window) const {
    XTextProperty property{};
    if (XGetTextProperty(connection_->display, window, &property, connection_->internAtom("_NET_WM_NAME")) == 0)
        return "";
    std::string text(reinterpret_cast<char*>(property.value), property.nitems);
    XFree(property.value);
    return text;
}

glm::ivec2 VirtualDisplay::getPosition(WindowId window) const {
    glm::ivec2 position(0);
    Window child = 0;
    XTranslateCoordinates(connection_->display, window, connection_->getRootWindow(), 0, 0, &position.x, &position.y,
                          &child);
    return position;
}

glm::ivec2 VirtualDisplay::getSize(WindowId window) const {
    XWindowAttributes attributes{};
    XGetWindowAttributes(connection_->display, window, &attributes);
    return {attributes.width, attributes.height};
}

Picture VirtualDisplay::captureImage(WindowId window) const {
    XGrabServer(connection_->display); // Prevents a resize during the capture.
    const glm::ivec2 origin = getPosition(window);
    Picture image(getSize(window), {0, 0, 0, 255});
    const glm::ivec2 available = getSize(connection_->getRootWindow()) - origin;
    if (origin.x >= 0 && origin.y >= 0 && available.x >= image.size.x && available.y >= image.size.y) {
        XImage* xImage = XGetImage(connection_->display, connection_->getRootWindow(), origin.x, origin.y, image.size.x,
                                   image.size.y, AllPlanes, ZPixmap);
        const auto* bgra = reinterpret_cast<const std::uint8_t*>(xImage->data);
        for (glm::u8vec4& pixel : image.values) {
            pixel.r = bgra[2];
            pixel.g = bgra[1];
            pixel.b = bgra[0];
            bgra += 4;
        }
        XDestroyImage(xImage);
    } else {
        image = {};
    }
    XUngrabServer(connection_->display);
    XFlush(connection_->display);
    return image;
}

/// Implements the source side of the XDND protocol.
void VirtualDisplay::dropFile(WindowId window, const std::string& path, glm::ivec2 pixel) const {
    Display* display = connection_->display;
    const Window source = XCreateSimpleWindow(display, connection_->getRootWindow(), 0, 0, 1, 1, 0, 0, 0);
    const Atom type = connection_->internAtom("text/uri-list");
    const glm::ivec2 position = getPosition(window) + pixel;
    constexpr unsigned long xdndVersion = 5;
    XSetSelectionOwner(display, connection_->internAtom("XdndSelection"), source, CurrentTime);
    connection_->sendClientMessage(window, "XdndEnter", {source, xdndVersion << 24, type});
    connection_->sendClientMessage(window, "XdndPosition",
                                   {source, 0, static_cast<unsigned long>(position.x << 16 | position.y), CurrentTime,
                                    connection_->internAtom("XdndActionCopy")});
    throwUnless(connection_->waitForEvent(ClientMessage).xclient.data.l[1] != 0, "the window rejected the XDND drop");
    connection_->sendClientMessage(window, "XdndDrop", {source, 0, CurrentTime});

    const XSelectionRequestEvent request = connection_->waitForEvent(SelectionRequest).xselectionrequest;
    const g_autofree gchar* uri = g_filename_to_uri(path.c_str(), nullptr, nullptr);
    const std::string uriList = std::string(uri) + "\r\n";
    XChangeProperty(display, window, request.property, type, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(uriList.data()), static_cast<int>(uriList.size()));
    XEvent reply{.xselection{SelectionNotify, 0, True, display, window, request.selection, type, request.property,
                             request.time}};
    XSendEvent(display, window, False, NoEventMask, &reply);
    throwUnless(connection_->waitForEvent(ClientMessage).xclient.message_type ==
                    connection_->internAtom("XdndFinished"),
                "expected XdndFinished after the drop");
    XDestroyWindow(display, source);
}

int VirtualDisplay::getScreenSaverTimeout() const {
    int seconds = 0;
    int unused = 0;
    XGetScreenSaver(connection_->display, &seconds, &unused, &unused, &unused);
    return seconds;
}

} // namespace emberwave::test
