#pragma once

#include "platform/headless_devices.hpp"

#include <glad/gl.h>

#include <memory>

namespace emberwave {

class EglContext;

/// An OpenGL 4.3 context that needs no display. It is current, with its functions loaded, for its whole lifetime.
class HeadlessContext {
public:
    /// In a library, the context prints nothing, and leaves its EGL display initialised: other contexts of the process
    /// may share that display, and EGL does not count references to it.
    enum class Owner { program, library };

    /// `device` is the value of --device; see DeviceList::openMatching. Without one, this uses the first device that
    /// opens, and prints a warning to standard error if that is software although hardware exists.
    explicit HeadlessContext(const std::optional<std::string>& device = {}, Owner owner = Owner::program);
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    static GLADapiproc loader(const char* name);

private:
    std::unique_ptr<EglContext> context_;
};

/// Every device, in the order of its number. Terminates the EGL displays, so no HeadlessContext may exist.
std::vector<DeviceStatus> probeHeadlessDevices();

} // namespace emberwave
