#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// Device selection for HeadlessContext. It makes no EGL calls, so that tests can supply fake devices.
namespace emberwave {

/// The result of creating a context on a device.
struct DeviceStatus {
    std::string name{};      ///< GL_RENDERER, if a context of any version could be created.
    std::string glVersion{}; ///< GL_VERSION, likewise.
    bool isSoftware = false;
    std::optional<std::string> error{}; ///< Why the device cannot be used.
};

struct DeviceCandidate {
    /// In order of preference. Mesa's surfaceless platform picks its own device, which may be of either kind.
    enum class Kind { hardware, software, surfaceless };

    Kind kind;
    std::string fallbackName; ///< Stands in for DeviceStatus::name when GL_RENDERER is unavailable.
    /// Destroys the context of the previous call on any candidate, then creates one and makes it current.
    std::function<DeviceStatus()> open;
};

/// Devices numbered from 1, hardware first. Opening a GPU is slow, so each is opened only when needed.
class DeviceList {
public:
    explicit DeviceList(std::vector<DeviceCandidate> candidates);

    /// Opens every device. Omits the surfaceless platform unless it has a renderer that no other entry has.
    [[nodiscard]] std::vector<DeviceStatus> probeAll() const;

    /// Opens the first usable device. Returns a warning if that is software although hardware exists.
    /// Throws Error if no device is usable.
    [[nodiscard]] std::optional<std::string> openDefault() const;

    /// `selector` is a device number of one or two digits, or else a case-insensitive substring of a device name.
    /// Throws UsageError if no device matches, and Error if no matching device is usable.
    void openMatching(std::string_view selector) const;

private:
    [[nodiscard]] DeviceStatus openAt(std::size_t index) const;

    std::vector<DeviceCandidate> candidates_;
};

inline constexpr std::string_view noDriverMessage = "EGL found no driver (on Debian: apt install libegl-mesa0)";

/// The DRM render nodes in `devDirectory` or, if there are none, NVIDIA's own device nodes. Sorted by name.
std::vector<std::filesystem::path> findGpuNodes(const std::filesystem::path& devDirectory);

} // namespace emberwave
