#pragma once

#include "support/process.hpp"

#include <emberwave/image.hpp>

#include <memory>

namespace emberwave::test {

using WindowId = unsigned long;

/// A private Xvfb server, isolated from the user's desktop session.
class VirtualDisplay {
public:
    /// Openbox's mouse bindings grab each button press, so the next xdotool motion event can arrive before it.
    enum class WindowManager { none, openbox, openboxWithoutMouseBindings };
    explicit VirtualDisplay(WindowManager windowManager = WindowManager::none, glm::ivec2 size = {800, 700});
    ~VirtualDisplay();

    /// Options that make a process use this display.
    [[nodiscard]] LaunchOptions getLaunchOptions(const std::filesystem::path& directory = {}) const;
    /// Runs an X client such as xdotool or xprop, and returns its standard output. Throws if it fails.
    std::string runTool(const Arguments& command) const;

    /// The visible window of a process, or 0.
    [[nodiscard]] WindowId findWindow(int processId) const;
    [[nodiscard]] std::string getTitle(WindowId window) const;
    [[nodiscard]] glm::ivec2 getPosition(WindowId window) const;
    [[nodiscard]] glm::ivec2 getSize(WindowId window) const;
    /// Captures the screen area of `window`. Returns an empty image if it is partly off screen.
    [[nodiscard]] Picture captureImage(WindowId window) const;
    /// Simulates a drag and drop of `path` at `pixel` in `window`.
    void dropFile(WindowId window, const std::string& path, glm::ivec2 pixel) const;
    /// In seconds; 0 means that the screen saver is disabled.
    [[nodiscard]] int getScreenSaverTimeout() const;

private:
    struct Connection;

    TemporaryDirectory homeDirectory_;
    Process server_;
    std::string displayName_;
    std::unique_ptr<Connection> connection_;
    std::optional<Process> windowManager_;
};

} // namespace emberwave::test
