#include "settings/presets.hpp"

#include "settings/embedded.hpp"
#include "settings/parse.hpp"
#include "settings/settings_file.hpp"

#include <algorithm>
#include <format>

namespace emberwave {
namespace {

std::vector<Preset> loadBuiltInPresets() {
    std::vector<Preset> presets;
    for (const auto& [path, text] : getEmbeddedFiles()) {
        if (!path.starts_with("assets/presets/"))
            continue;
        // A preset's first line is a comment that describes it.
        const std::string_view description = trim(text.substr(1, text.find('\n')));
        SettingsSource source = parseSettingsFile(text, path);
        source.palette = namedPalette(source.paletteSource);
        presets.push_back({std::filesystem::path(path).stem().string(), std::string(description), source});
    }
    std::ranges::stable_sort(presets, {},
                             [](const Preset& entry) { return std::pair(entry.source.rule, entry.name != "flame"); });
    return presets;
}

} // namespace

const std::vector<Preset>& getBuiltInPresets() {
    static const std::vector<Preset> presets = loadBuiltInPresets();
    return presets;
}

bool isPresetName(std::string_view name) {
    return std::ranges::contains(getBuiltInPresets(), toLowerCase(name), &Preset::name);
}

const Preset& getBuiltInPreset(std::string_view name) {
    const std::vector<Preset>& presets = getBuiltInPresets();
    if (const auto entry = std::ranges::find(presets, toLowerCase(name), &Preset::name); entry != presets.end())
        return *entry;
    const std::string names = join(presets | std::views::transform(&Preset::name), ", ");
    throw UsageError(std::format("unknown preset '{}': expected one of {}", name, names));
}

Settings preset(std::string_view name) {
    return static_cast<const Settings&>(getBuiltInPreset(name).source);
}

} // namespace emberwave
