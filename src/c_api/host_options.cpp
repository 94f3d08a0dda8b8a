#include "c_api/host_options.hpp"

#include "app/settings_loader.hpp"
#include "settings/palettes.hpp"
#include "settings/presets.hpp"

#include <deque>
#include <format>
#include <set>

namespace emberwave {
namespace {

/// The other options of `render` describe an output file.
bool isHostOption(const Option& option) {
    return option.group != "Render" || option.hasAnyName({"fps", "premultiplied"});
}

const Option& getHostOption(std::string_view name) {
    const Option& option = getOption(name);
    if (!isHostOption(option))
        throw UsageError(std::format("{} applies only to 'emberwave render'", name));
    return option;
}

emberwave_option_kind toPublicKind(Option::Kind kind) {
    switch (kind) {
        using enum Option::Kind;
        // clang-format off
    case flag: return EMBERWAVE_OPTION_FLAG;
    case integer: return EMBERWAVE_OPTION_INTEGER;
    case number: return EMBERWAVE_OPTION_NUMBER;
    case choice: return EMBERWAVE_OPTION_CHOICE;
    case text: return EMBERWAVE_OPTION_TEXT;
    case file: return EMBERWAVE_OPTION_FILE;
    case palette: return EMBERWAVE_OPTION_PALETTE;
    case tuple: return EMBERWAVE_OPTION_TUPLE;
    case list: return EMBERWAVE_OPTION_LIST;
        // clang-format on
    }
    std::unreachable();
}

/// The options table with the null-terminated strings that C needs.
class OptionCatalog {
public:
    OptionCatalog() {
        for (const Option& option : getOptions() | std::views::filter(isHostOption)) {
            const Option::Field& field = option.field;
            infos_.push_back({storeString(option.name), storeString(option.group), storeString(option.placeholder),
                              storeString(option.help), toPublicKind(field.kind), field.optional, field.range.minimum,
                              field.range.maximum, storeChoices(field)});
        }
    }

    [[nodiscard]] std::span<const emberwave_option_info> getInfos() const { return infos_; }

private:
    const char* storeString(std::string_view text) { return strings_.emplace(text).first->c_str(); }

    const char* const* storeChoices(const Option::Field& field) {
        std::vector<const char*>& choices = choiceLists_.emplace_back();
        for (const std::string_view choice : field.choices)
            choices.push_back(storeString(choice));
        if (field.kind == Option::Kind::palette)
            for (const NamedPalette& palette : getBuiltInPalettes())
                choices.push_back(palette.name.c_str());
        choices.push_back(nullptr);
        return choices.data();
    }

    std::set<std::string> strings_;
    std::deque<std::vector<const char*>> choiceLists_;
    std::vector<emberwave_option_info> infos_;
};

} // namespace

void HostSettings::applyOptions(std::span<const char* const> assignments) {
    OptionValues values;
    for (const std::string_view assignment : assignments) {
        const std::string_view name = assignment.substr(0, assignment.find('='));
        const bool isFlag = name != "preset" && getHostOption(name).field.kind == Option::Kind::flag;
        if (name == assignment && !isFlag)
            throw UsageError(std::format("{0} needs a value: expected '{0}=VALUE'", name));
        values[name].emplace_back(name == assignment ? "true" : assignment.substr(name.size() + 1));
    }
    if (values.contains("preset")) {
        preset = values["preset"].back();
        const glm::ivec2 size = source.size;
        source = loadPreset(preset);
        source.size = size;
    }
    overrideOptions(source, values);
}

std::string HostSettings::getValue(std::string_view name) const {
    return name == "preset" ? preset : getHostOption(name).get(source);
}

std::span<const emberwave_option_info> getOptionInfos() {
    static const OptionCatalog catalog;
    return catalog.getInfos();
}

std::span<const emberwave_preset_info> getPresetInfos() {
    static const auto infos = getBuiltInPresets() | std::views::transform([](const Preset& preset) {
                                  return emberwave_preset_info{preset.name.c_str(), preset.description.c_str()};
                              }) |
                              std::ranges::to<std::vector>();
    return infos;
}

} // namespace emberwave
