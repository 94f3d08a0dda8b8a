#pragma once

#include "support/process.hpp"
#include "support/wayland_input.hpp"

#include <emberwave/image.hpp>

#include <memory>

namespace emberwave::test {

/// A private headless sway, isolated from the user's desktop session. Windows are tiled without borders.
class WaylandCompositor {
public:
    /// `outputs` are arguments of sway's `output` command, for HEADLESS-1 and so on. There are no input devices.
    explicit WaylandCompositor(const Arguments& outputs, const std::string& extraConfig = "");

    /// Options that make a process use this compositor, with no X11 display.
    [[nodiscard]] LaunchOptions getLaunchOptions() const;
    /// Runs a sway command. Throws if it fails.
    void runCommand(const std::string& command) const;
    /// The JSON tree of outputs, workspaces and windows.
    [[nodiscard]] std::string getTree() const;
    /// In physical pixels. `number` is 1-based. It includes the cursor, if a pointer is connected.
    [[nodiscard]] Picture captureOutput(int number) const;

    [[nodiscard]] WaylandInput& getInput() const { return *input_; }
    /// `position` is in sway's layout coordinates, which the scale divides.
    void click(glm::ivec2 position) const;

private:
    std::string runTool(const Arguments& command) const;

    TemporaryDirectory runtimeDirectory_;
    std::optional<Process> server_;
    std::unique_ptr<WaylandInput> input_;
};

} // namespace emberwave::test
