#pragma once

#include "settings/settings_source.hpp"

#include <emberwave/fire.hpp>

// The subcommands. Each throws Error (exit status 1) or UsageError (2) with a one-line message.
namespace emberwave {

/// The values of --device and --tuning.
struct DeviceOptions {
    std::optional<std::string> device; ///< A number from `emberwave list`, or part of a name.
    Tuning tuning = Tuning::automatic;
};

struct WindowRequest {
    SettingsSource source;
    std::string presetName; ///< As given to --preset.
    bool fullscreen = false;
    bool wallpaper = false;
    std::optional<int> monitor; ///< 1-based.
    std::optional<double> maxFps;
    std::string shaderDirectory;
    Tuning tuning = Tuning::automatic;
    bool choosesPreset = false; ///< The command had no arguments, so the window opens what suits the device.
};
void runWindow(const WindowRequest& request);

struct RenderRequest {
    SettingsSource source;
    std::string output;
    bool overwrite = false;
    std::optional<std::string> presetFile; ///< The value of --save-preset; written after the request is validated.
    DeviceOptions deviceOptions{};
    std::string warning{}; ///< Printed after the request is validated, so that an error stays one line.
};
void runRender(const RenderRequest& request);

struct VerifyRequest {
    bool requireGpu = false;
    DeviceOptions deviceOptions{};
};
void runVerify(const VerifyRequest& request);

struct BenchRequest {
    std::optional<glm::ivec2> size;
    bool json = false;
    bool sweep = false;
    bool scaling = false;
    bool features = false;
    DeviceOptions deviceOptions{};
};
void runBench(const BenchRequest& request);

void runList();

} // namespace emberwave
