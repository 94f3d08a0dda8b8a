#include "platform/glfw_selection.hpp"

#include "platform/glfw.hpp"

#include <glib.h>
#include <unistd.h>
#include <wayland-client.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace emberwave {
namespace {

namespace fs = std::filesystem;

/// A shell can inherit WAYLAND_DISPLAY from a session that has ended.
bool canConnectToCompositor() {
    const char* name = std::getenv("WAYLAND_DISPLAY");
    // libwayland would print an error for a relative name with no runtime directory.
    if (name == nullptr || (*name != '/' && std::getenv("XDG_RUNTIME_DIR") == nullptr))
        return false;
    wl_display* display = wl_display_connect(name);
    if (display != nullptr)
        wl_display_disconnect(display);
    return display != nullptr;
}

void restartWithLibraryDirectory(const fs::path& program, const std::string& directory) {
    const char* inherited = std::getenv("LD_LIBRARY_PATH");
    const std::string searchPath = inherited != nullptr ? inherited : "";
    // The loader has already rejected this directory, so a restart would loop.
    if (searchPath.starts_with(directory))
        return;
    const std::string newSearchPath = searchPath.empty() ? directory : directory + ":" + searchPath;
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LD_LIBRARY_PATH", newSearchPath.c_str(), TRUE);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    std::ifstream commandLine("/proc/self/cmdline");
    for (std::string argument; std::getline(commandLine, argument, '\0');)
        g_strv_builder_add(builder, argument.c_str());
    commandLine.close();
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    execve(program.c_str(), arguments, environment);
}

} // namespace

void restartWithWaylandGlfwIfNeeded() {
    if (std::string_view(glfwGetVersionString()).contains("Wayland") || !canConnectToCompositor())
        return;
    const fs::path program = fs::read_symlink("/proc/self/exe");
    // The layouts of the build directory and of an installation.
    for (const char* parent : {".", EMBERWAVE_PRIVATE_DIRECTORY})
        if (const fs::path directory = program.parent_path() / parent / "glfw-wayland"; fs::exists(directory))
            return restartWithLibraryDirectory(program, directory);
}

} // namespace emberwave
