#include "platform/wayland/current_monitor.hpp"

#include "platform/glfw.hpp"
#include "platform/monitors.hpp"
#include "platform/wayland/private_queue.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace emberwave::wayland {
namespace {

/// Returns null on failure.
wl_buffer* createTransparentPixel() {
    constexpr int byteCount = 4;
    const auto sharedMemory = bindGlobal(getDisplay(), wl_shm_interface, wl_shm_destroy);
    const int file = memfd_create("emberwave", MFD_CLOEXEC);
    wl_buffer* buffer = nullptr;
    if (sharedMemory && ftruncate(file, byteCount) == 0) {
        const Proxy<wl_shm_pool> pool(wl_shm_create_pool(sharedMemory.get(), file, byteCount), wl_shm_pool_destroy);
        buffer = wl_shm_pool_create_buffer(pool.get(), 0, 1, 1, byteCount, WL_SHM_FORMAT_ARGB8888);
    }
    close(file);
    return buffer;
}

/// A window has no position, and GLFW keeps its enter events private. So this briefly shows a subsurface at `position`,
/// and returns the output that it enters, or null.
const wl_output* queryOutputAt(wl_surface* parent, glm::ivec2 position) {
    const auto compositor = bindGlobal(getDisplay(), wl_compositor_interface, wl_compositor_destroy);
    const auto subcompositor = bindGlobal(getDisplay(), wl_subcompositor_interface, wl_subcompositor_destroy);
    const Proxy<wl_buffer> pixel(createTransparentPixel(), wl_buffer_destroy);
    if (!subcompositor || !pixel)
        return nullptr;

    const PrivateQueue queue;
    const Proxy<wl_surface> surface(wl_compositor_create_surface(compositor.get()), wl_surface_destroy);
    queue.addProxy(surface.get());
    wl_output* output = nullptr;
    wl_surface_listener listener{};
    listener.enter = [](void* result, wl_surface*, wl_output* entered) { *static_cast<wl_output**>(result) = entered; };
    listener.leave = [](void*, wl_surface*, wl_output*) {};
    wl_surface_add_listener(surface.get(), &listener, static_cast<void*>(&output));
    // GLFW assumes that any surface under the pointer is its own.
    const Proxy<wl_region> emptyRegion(wl_compositor_create_region(compositor.get()), wl_region_destroy);
    wl_surface_set_input_region(surface.get(), emptyRegion.get());

    const Proxy<wl_subsurface> subsurface(wl_subcompositor_get_subsurface(subcompositor.get(), surface.get(), parent),
                                          wl_subsurface_destroy);
    wl_subsurface_set_position(subsurface.get(), position.x, position.y);
    wl_surface_attach(surface.get(), pixel.get(), 0, 0);
    wl_surface_damage(surface.get(), 0, 0, 1, 1);
    wl_surface_commit(surface.get());
    wl_surface_commit(parent);
    constexpr double timeoutSeconds = 3;
    queue.dispatchUntil([&] { return output != nullptr; }, timeoutSeconds);
    return output;
}

} // namespace

GLFWmonitor* findCurrentMonitor(GLFWwindow* window) {
    glm::ivec2 size(0);
    glfwGetWindowSize(window, &size.x, &size.y);
    const wl_output* output = getMonitors().size() > 1 ? queryOutputAt(getSurface(window), size / 2) : nullptr;
    for (GLFWmonitor* monitor : getMonitors())
        if (getOutput(monitor) == output)
            return monitor;
    return getMonitor(std::nullopt);
}

} // namespace emberwave::wayland
