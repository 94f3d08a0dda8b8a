#pragma once

#include "support/virtual_display.hpp"

namespace emberwave::test {

/// Runs the viewer and drives it with synthetic X11 input. Waits throw on timeout. The test fails if the process writes
/// anything to standard error that `takeErrors` does not consume.
class WindowDriver {
public:
    /// Starts the process in `directory`, with the variables in `environment` added, and waits for its first frame.
    WindowDriver(const VirtualDisplay& display, Arguments arguments,
                 const std::map<std::string, std::string>& environment = {});
    ~WindowDriver();

    TemporaryDirectory directory;
    Process process;
    WindowId windowId = 0;

    /// `keys` are xdotool key names, such as "space" or "ctrl+s".
    void pressKeys(const Arguments& keys) const;
    void typeText(const std::string& text) const;
    void moveCursor(glm::ivec2 pixel) const;
    void click(glm::ivec2 pixel) const;
    /// Sends a single motion event between the press and the release.
    void drag(glm::ivec2 from, glm::ivec2 to, int button) const;
    void dismissHint() const { pressKeys({"h", "h"}); }

    [[nodiscard]] std::string getTitle() const { return display_.getTitle(windowId); }
    void waitForTitle(const std::string& substring) const;
    /// These three return the simulation time from the window title.
    double pause() const;
    double advanceSteps(int stepCount = 1) const;
    double runUntil(double seconds) const;
    /// Presses Ctrl+C and returns the command printed to standard output.
    std::string copyRenderCommand() const;
    /// Presses Ctrl+S and returns the text of the new file.
    std::string saveSettings() const;

    [[nodiscard]] Picture captureImage() const { return display_.captureImage(windowId); }
    /// Captures the window until `predicate` holds. Returns false on timeout.
    [[nodiscard]] bool waitForFrame(const std::function<bool(const Picture&)>& predicate) const;
    /// Waits for `name` to exist in `directory`, and returns its path.
    std::string waitForFile(const std::string& name) const;
    /// Waits for a line on standard error, and returns the unconsumed output.
    std::string takeErrors();

    [[nodiscard]] long getResidentKilobytes() const;

private:
    void waitOrThrow(const std::function<bool()>& condition, const std::string& description) const;
    [[nodiscard]] std::optional<double> getPausedTime() const;

    const VirtualDisplay& display_;
    std::size_t stderrOffset_ = 0;
};

/// Defaults to a small window and a low frame rate, to reduce CPU load.
Arguments makeViewerCommand(Arguments arguments);
/// Runs a copied `render` command in a shell, and loads its output image.
Picture runRenderCommand(const std::string& command);
/// Waits until `process` uses no CPU time for 500 ms. Returns false on timeout.
[[nodiscard]] bool waitUntilIdle(const Process& process);

/// The centroid of the red channel in a rectangle.
glm::dvec2 computeRedCentroid(const Picture& image, glm::ivec2 from, glm::ivec2 to);
/// The fraction of pixels with a channel above 100, in a rectangle or in the whole image.
double getBrightFraction(const Picture& image, glm::ivec2 from, glm::ivec2 to);
double getBrightFraction(const Picture& image);
bool isBurning(const Picture& image);

} // namespace emberwave::test
