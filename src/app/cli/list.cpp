#include "app/commands.hpp"
#include "io/files.hpp"
#include "platform/headless.hpp"
#include "settings/palettes.hpp"
#include "settings/presets.hpp"

#include <print>
#include <ranges>

namespace emberwave {
namespace {

void printSwatch(const Palette& palette) {
    constexpr std::size_t width = 32;
    for (std::size_t column = 0; column < width; ++column) {
        const glm::u8vec3 color = palette[column * palette.size() / width];
        std::print("\033[48;2;{};{};{}m \033[0m", color.r, color.g, color.b);
    }
}

void printDevices() {
    std::println("\nDevices (--device N|NAME):");
    const std::vector<DeviceStatus> devices = probeHeadlessDevices();
    if (devices.empty())
        std::println("  none: {}", noDriverMessage);
    for (const auto& [index, device] : std::views::enumerate(devices)) {
        if (device.error)
            std::println("  {:<3}{}: cannot be opened: {}", index + 1, device.name, *device.error);
        else
            std::println("  {:<3}{}: OpenGL {}{}", index + 1, device.name, device.glVersion,
                         device.isSoftware ? ", software" : "");
    }
}

} // namespace

void runList() {
    std::print("Presets (--preset NAME):\n");
    for (const Preset& entry : getBuiltInPresets())
        std::print("  {:<11}{}\n", entry.name, entry.description);
    std::print("\nPalettes (--palette NAME):\n");
    for (const NamedPalette& entry : getBuiltInPalettes()) {
        std::print("  {:<11}{:>3} colours  ", entry.name, entry.colours.size());
        if (isTerminal(stdout))
            printSwatch(entry.colours);
        std::print("\n");
    }
    printDevices();
}

} // namespace emberwave
