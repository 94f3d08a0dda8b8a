#include "source_settings.hpp"

#include <obs.hpp>

#include <algorithm>
#include <charconv>
#include <format>
#include <map>

namespace emberwave::obs {
namespace {

constexpr const char* defaultPreset = "flame";

bool isMainOption(std::string_view name, obs_source_type type) {
    constexpr std::string_view common[] = {"flame-height", "edge",       "wind",    "turbulence", "detail",
                                           "fuel-heat",    "fuel-layer", "palette", "glow",       "sparks",
                                           "exposure",     "opacity",    "smoke",   "speed"};
    constexpr std::string_view sourceOnly[] = {"alpha", "fuel", "text", "font", "fuel-image"};
    return std::ranges::contains(common, name) ||
           (type == OBS_SOURCE_TYPE_FILTER ? name == "fuel-mask" : std::ranges::contains(sourceOnly, name));
}

/// These replace the values of any preset.
std::map<std::string, std::string> getHostOptions(obs_source_type type) {
    if (type == OBS_SOURCE_TYPE_FILTER)
        return {{"alpha", "true"}, {"fuel-box", "0,0,1,1"}, {"fuel-layer", "front"}, {"fuel-mask", "alpha"}};
    return {{"alpha", "true"}};
}

/// A slider cannot show "auto", so 0 stands for it.
std::string formatValue(obs_data_t* data, const emberwave_option_info& option) {
    if (option.kind == EMBERWAVE_OPTION_FLAG)
        return std::format("{}", obs_data_get_bool(data, option.name));
    if (option.kind != EMBERWAVE_OPTION_NUMBER)
        return obs_data_get_string(data, option.name);
    const double number = obs_data_get_double(data, option.name);
    return option.accepts_auto != 0 && number == 0
               ? "auto"
               : std::format("{}", std::clamp(number, option.minimum, option.maximum));
}

void setDefaultValue(obs_data_t* data, const emberwave_option_info& option, const std::string& value) {
    if (option.kind == EMBERWAVE_OPTION_FLAG) {
        obs_data_set_default_bool(data, option.name, value == "true");
    } else if (option.kind == EMBERWAVE_OPTION_NUMBER) {
        double number = 0;
        std::from_chars(value.data(), value.data() + value.size(), number);
        obs_data_set_default_double(data, option.name, number);
    } else {
        obs_data_set_default_string(data, option.name, value.c_str());
    }
}

} // namespace

SourceSettings::SourceSettings(obs_data_t* data, obs_source_type type)
    : options{"preset=" + getPreset(data)}, audioSource(obs_data_get_string(data, keys::audioSource)) {
    const auto getInteger = [&](const char* key, long long minimum, long long maximum) {
        return static_cast<int>(std::clamp(obs_data_get_int(data, key), minimum, maximum));
    };
    size = {getInteger(keys::width, 1, maxSide), getInteger(keys::height, 1, maxSide)};
    margins = {getInteger(keys::marginTop, 0, maxMargin), getInteger(keys::marginSides, 0, maxMargin),
               getInteger(keys::marginBottom, 0, maxMargin)};

    // The last value of an option counts.
    for (const auto& [name, value] : getHostOptions(type))
        options.push_back(std::format("{}={}", name, value));
    for (const emberwave_option_info* option : listMainOptions(type))
        if (obs_data_has_user_value(data, option->name))
            options.push_back(std::format("{}={}", option->name, formatValue(data, *option)));
    const OBSDataArrayAutoRelease moreOptions = obs_data_get_array(data, keys::moreOptions);
    for (std::size_t index = 0; index < obs_data_array_count(moreOptions); ++index)
        options.emplace_back(obs_data_get_string(OBSDataAutoRelease(obs_data_array_item(moreOptions, index)), "value"));
    if (!audioSource.empty())
        options.emplace_back("audio=live");
}

std::vector<const emberwave_option_info*> listMainOptions(obs_source_type type) {
    std::vector<const emberwave_option_info*> options;
    for (std::size_t index = 0; const emberwave_option_info* option = emberwave_get_option_info(index); ++index)
        if (isMainOption(option->name, type))
            options.push_back(option);
    return options;
}

std::string getPreset(obs_data_t* data) {
    const std::string file = obs_data_get_string(data, keys::settingsFile);
    return file.empty() ? obs_data_get_string(data, keys::preset) : file;
}

void setDefaults(obs_data_t* data, obs_source_type type) {
    obs_data_set_default_string(data, keys::preset, defaultPreset);
    if (type == OBS_SOURCE_TYPE_FILTER) {
        obs_data_set_default_int(data, keys::marginTop, 160);
        obs_data_set_default_int(data, keys::marginSides, 40);
        obs_data_set_default_int(data, keys::marginBottom, 40);
    } else if (obs_video_info video{}; obs_get_video_info(&video)) {
        obs_data_set_default_int(data, keys::width, video.base_width);
        obs_data_set_default_int(data, keys::height, video.base_height);
    }
}

void showPresetValues(obs_data_t* data, obs_source_type type) {
    const std::string preset = getPreset(data);
    const auto hostOptions = getHostOptions(type);
    for (const emberwave_option_info* option : listMainOptions(type)) {
        const char* value = nullptr;
        if (hostOptions.contains(option->name))
            setDefaultValue(data, *option, hostOptions.at(option->name));
        // Without a default, the dialog would store the first item of each list as the user's choice.
        else if (emberwave_get_preset_option(preset.c_str(), option->name, &value) == EMBERWAVE_OK ||
                 emberwave_get_preset_option(defaultPreset, option->name, &value) == EMBERWAVE_OK)
            setDefaultValue(data, *option, value);
    }
}

void resetMainOptions(obs_data_t* data, obs_source_type type) {
    for (const emberwave_option_info* option : listMainOptions(type))
        if ((option->kind != EMBERWAVE_OPTION_TEXT && option->kind != EMBERWAVE_OPTION_FILE) ||
            *obs_data_get_string(data, option->name) == '\0')
            obs_data_unset_user_value(data, option->name);
}

} // namespace emberwave::obs
