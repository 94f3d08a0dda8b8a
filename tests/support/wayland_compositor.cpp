#include "support/wayland_compositor.hpp"

#include "io/image_file.hpp"

#include <unistd.h>

#include <format>

namespace emberwave::test {
namespace {

/// Sway's first choice, which is free in a new runtime directory.
constexpr const char* waylandSocketName = "wayland-1";

} // namespace

WaylandCompositor::WaylandCompositor(const Arguments& outputs, const std::string& extraConfig) {
    std::string config = "xwayland disable\nswaybg_command -\nswaynag_command -\ndefault_border none\n"
                         "default_floating_border none\nseat * keyboard_grouping none\n";
    for (int number = 0; const std::string& output : outputs)
        config += std::format("output HEADLESS-{} {}\n", ++number, output);
    // Sway runs `exec` commands once it is ready.
    config += extraConfig + "\nexec touch ready\n";
    Arguments command{"sway", "--config", runtimeDirectory_.write("config", config)};
    if (geteuid() == 0) {
        // Sway refuses to run as root.
        runTool({"chown", "-R", "nobody", runtimeDirectory_.path()});
        command.insert(command.begin(), {"setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"});
    }
    LaunchOptions options = getLaunchOptions();
    options.environment["WAYLAND_DISPLAY"] = "";
    options.environment.insert({{"WLR_BACKENDS", "headless"},
                                {"WLR_RENDERER", "pixman"},
                                {"WLR_HEADLESS_OUTPUTS", std::to_string(outputs.size())}});
    server_.emplace(command, options);
    if (!waitUntil([&] { return std::filesystem::exists(runtimeDirectory_ / "ready") || !server_->running(); }) ||
        !server_->running())
        throw std::runtime_error("sway did not start: " + server_->err());
    input_ = std::make_unique<WaylandInput>(runtimeDirectory_ / waylandSocketName);
}

LaunchOptions WaylandCompositor::getLaunchOptions() const {
    return {runtimeDirectory_.path(),
            {{"XDG_RUNTIME_DIR", runtimeDirectory_.path()},
             {"WAYLAND_DISPLAY", waylandSocketName},
             {"SWAYSOCK", runtimeDirectory_ / "sway.sock"},
             {"XDG_SESSION_TYPE", "wayland"},
             {"DISPLAY", ""},
             {"DBUS_SESSION_BUS_ADDRESS", ""}}};
}

void WaylandCompositor::runCommand(const std::string& command) const {
    runTool({"swaymsg", "--", command});
}

std::string WaylandCompositor::getTree() const {
    return runTool({"swaymsg", "--raw", "--type", "get_tree"});
}

Picture WaylandCompositor::captureOutput(int number) const {
    runTool({"grim", "-l", "0", "-o", std::format("HEADLESS-{}", number), "output.png"});
    return loadImage(runtimeDirectory_ / "output.png").picture;
}

void WaylandCompositor::click(glm::ivec2 position) const {
    // As a real mouse does, it moves inside the window: GLFW 3.3 ignores the position in an enter event.
    runCommand(std::format("seat - cursor set {} {}; seat - cursor move 1 0; seat - cursor press button1; "
                           "seat - cursor release button1",
                           position.x - 1, position.y));
}

std::string WaylandCompositor::runTool(const Arguments& command) const {
    const ProcessResult result = run(command, getLaunchOptions());
    if (result.status != 0)
        throw std::runtime_error(std::format("{} failed: {}{}", command.at(0), result.out, result.err));
    return result.out;
}

} // namespace emberwave::test
