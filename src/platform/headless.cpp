#include "platform/headless.hpp"

#include "gl/driver.hpp"

#include <emberwave/error.hpp>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <print>

namespace emberwave {
namespace {

using Kind = DeviceCandidate::Kind;

std::string formatEglError(std::string_view function) {
    // In the order of their values, which start at EGL_SUCCESS.
    constexpr std::string_view names[] = {
        "SUCCESS",           "NOT_INITIALIZED",   "BAD_ACCESS",          "BAD_ALLOC",   "BAD_ATTRIBUTE",
        "BAD_CONFIG",        "BAD_CONTEXT",       "BAD_CURRENT_SURFACE", "BAD_DISPLAY", "BAD_MATCH",
        "BAD_NATIVE_PIXMAP", "BAD_NATIVE_WINDOW", "BAD_PARAMETER",       "BAD_SURFACE", "CONTEXT_LOST"};
    const EGLint code = eglGetError();
    if (const EGLint index = code - EGL_SUCCESS; index >= 0 && index < std::ssize(names))
        return std::format("{} failed with EGL_{}", function, names[index]);
    return std::format("{} failed with EGL error {:#x}", function, code);
}

std::optional<std::string> getPermissionError(const std::string& node) {
    if (node.empty() || access(node.c_str(), R_OK | W_OK) == 0 || errno != EACCES)
        return std::nullopt;
    return std::format("no permission to read and write {} (add the user to the group that owns it)", node);
}

std::vector<EGLDeviceEXT> queryDevices() {
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    EGLint count = 0;
    if (query == nullptr || query(0, nullptr, &count) == EGL_FALSE || count == 0)
        return {};
    std::vector<EGLDeviceEXT> devices(count);
    devices.resize(query(count, devices.data(), &count) == EGL_TRUE ? count : 0);
    return devices;
}

/// Empty if the device lacks the extension that defines `name`.
std::string queryDeviceString(EGLDeviceEXT device, EGLint name) {
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(eglGetProcAddress("eglQueryDeviceStringEXT"));
    const char* value = query == nullptr ? nullptr : query(device, name);
    return value == nullptr ? "" : value;
}

std::string queryGlString(GLenum name) {
    const auto query = reinterpret_cast<PFNGLGETSTRINGPROC>(eglGetProcAddress("glGetString"));
    const GLubyte* value = query == nullptr ? nullptr : query(name);
    return value == nullptr ? "" : reinterpret_cast<const char*>(value);
}

} // namespace

/// Owns at most one initialised display and its context.
class EglContext {
public:
    explicit EglContext(bool terminatesDisplay = true) : terminatesDisplay_(terminatesDisplay) {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    ~EglContext() { close(); }

    /// The candidates open their contexts in this object.
    DeviceList enumerateDevices() {
        // The default display needs a window system. NVIDIA needs the device platform, and older Mesa the surfaceless.
        std::vector<DeviceCandidate> candidates;
        for (EGLDeviceEXT device : queryDevices())
            candidates.push_back(makeCandidate(device));
        // A GPU whose EGL driver is not installed, as in many containers, is visible only in /dev.
        if (!std::ranges::contains(candidates, Kind::hardware, &DeviceCandidate::kind))
            for (const std::filesystem::path& node : findGpuNodes("/dev"))
                candidates.push_back({Kind::hardware, node.string(), [node] {
                                          return DeviceStatus{
                                              .error =
                                                  getPermissionError(node.string()).value_or("no EGL driver lists it")};
                                      }});
        candidates.push_back({Kind::surfaceless, "surfaceless platform",
                              [this] { return open(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY); }});
        return DeviceList(std::move(candidates));
    }

private:
    DeviceCandidate makeCandidate(EGLDeviceEXT device) {
        const bool isSoftware = queryDeviceString(device, EGL_EXTENSIONS).contains("EGL_MESA_device_software");
        const std::string renderNode = queryDeviceString(device, EGL_DRM_RENDER_NODE_FILE_EXT);
        std::string name = queryDeviceString(device, EGL_RENDERER_EXT);
        if (name.empty())
            name = renderNode.empty() ? queryDeviceString(device, EGL_DRM_DEVICE_FILE_EXT) : renderNode;
        if (name.empty())
            name = isSoftware ? "software renderer" : "unnamed GPU";
        return {isSoftware ? Kind::software : Kind::hardware, name, [this, device, renderNode] {
                    DeviceStatus status = open(EGL_PLATFORM_DEVICE_EXT, device);
                    // Checked only after a failure, because a driver may not need its render node.
                    if (status.error && status.glVersion.empty())
                        status.error = getPermissionError(renderNode).value_or(*status.error);
                    return status;
                }};
    }

    DeviceStatus open(EGLenum platform, void* nativeDisplay) {
        close();
        try {
            createContext(platform, nativeDisplay);
        } catch (const Error& error) {
            return {.error = error.what()};
        }
        DeviceStatus status{.name = queryGlString(GL_RENDERER), .glVersion = queryGlString(GL_VERSION)};
        try {
            gl::loadFunctions(HeadlessContext::loader);
            status.isSoftware = gl::isSoftwareRenderer();
        } catch (const Error& error) {
            status.error = error.what();
        }
        return status;
    }

    void createContext(EGLenum platform, void* nativeDisplay) {
        EGLDisplay display = eglGetPlatformDisplay(platform, nativeDisplay, nullptr);
        if (display == EGL_NO_DISPLAY)
            throw Error(formatEglError("eglGetPlatformDisplay"));
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE)
            throw Error(formatEglError("eglInitialize"));
        display_ = display;

        const EGLint attributes[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        EGLConfig config = nullptr;
        EGLint configCount = 0;
        if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE ||
            eglChooseConfig(display, attributes, &config, 1, &configCount) == EGL_FALSE || configCount == 0)
            throw Error("its EGL driver has no configuration for desktop OpenGL");
        // A context older than 4.3 is created only to report the driver's version.
        for (const auto& [major, minor] : {std::pair(4, 3), std::pair(3, 2), std::pair(1, 0)}) {
            const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, major, EGL_CONTEXT_MINOR_VERSION, minor, EGL_NONE};
            context_ = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
            if (context_ != EGL_NO_CONTEXT)
                break;
        }
        if (context_ == EGL_NO_CONTEXT)
            throw Error(formatEglError("eglCreateContext"));
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE)
            throw Error(formatEglError("eglMakeCurrent"));
    }

    void close() {
        if (display_ == EGL_NO_DISPLAY)
            return;
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        if (context_ != EGL_NO_CONTEXT)
            eglDestroyContext(display_, context_);
        if (terminatesDisplay_)
            eglTerminate(display_);
        else
            eglReleaseThread();
        display_ = EGL_NO_DISPLAY;
        context_ = EGL_NO_CONTEXT;
    }

    bool terminatesDisplay_;
    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLContext context_ = EGL_NO_CONTEXT;
};

HeadlessContext::HeadlessContext(const std::optional<std::string>& device, Owner owner)
    : context_(std::make_unique<EglContext>(owner == Owner::program)) {
    const DeviceList devices = context_->enumerateDevices();
    if (device)
        devices.openMatching(*device);
    else if (const auto warning = devices.openDefault(); warning && owner == Owner::program)
        std::println(stderr, "emberwave: {}", *warning);
}

HeadlessContext::~HeadlessContext() = default;

GLADapiproc HeadlessContext::loader(const char* name) {
    return eglGetProcAddress(name);
}

std::vector<DeviceStatus> probeHeadlessDevices() {
    EglContext context;
    return context.enumerateDevices().probeAll();
}

} // namespace emberwave
