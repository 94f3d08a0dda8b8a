#include "properties.hpp"

#include "catch_errors.hpp"

#include <algorithm>
#include <utility>

namespace emberwave::obs {
namespace {

struct DialogState {
    obs_source_type type;
    /// Empty until OBS first calls onPresetModified(), which it does on opening the dialog too.
    std::optional<std::string> shownPreset{};
};

/// Qt guesses whether a label is markup, so this leaves no doubt.
std::string toMarkup(std::string_view text) {
    std::string markup = "<qt>";
    for (const char character : text)
        markup += character == '<' ? "&lt;" : character == '&' ? "&amp;" : std::string(1, character);
    return markup + "</qt>";
}

/// "flame-height" becomes "Flame height".
std::string toLabel(std::string name) {
    std::ranges::replace(name, '-', ' ');
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

obs_property_t* addList(obs_properties_t* properties, const char* key, const std::string& label) {
    return obs_properties_add_list(properties, key, label.c_str(), OBS_COMBO_TYPE_LIST, OBS_COMBO_FORMAT_STRING);
}

/// The dialog would replace a value that its list lacks, such as a preset's own colours, with the first item.
void includeCurrentValue(obs_property_t* list, obs_data_t* data) {
    const char* value = obs_data_get_string(data, obs_property_name(list));
    for (std::size_t index = 0; index < obs_property_list_item_count(list); ++index)
        if (std::string_view(value) == obs_property_list_item_string(list, index))
            return;
    obs_property_list_add_string(list, value, value);
}

bool onPresetModified(obs_properties_t* properties, obs_property_t* /*property*/, obs_data_t* data) {
    return catchErrors([&] {
        auto& dialog = *static_cast<DialogState*>(obs_properties_get_param(properties));
        const std::string preset = getPreset(data);
        if (std::exchange(dialog.shownPreset, preset).value_or(preset) != preset)
            resetMainOptions(data, dialog.type);
        showPresetValues(data, dialog.type);
        for (const emberwave_option_info* option : listMainOptions(dialog.type))
            if (*option->choices != nullptr)
                includeCurrentValue(obs_properties_get(properties, option->name), data);
        for (const char* key : {keys::preset, keys::audioSource})
            includeCurrentValue(obs_properties_get(properties, key), data);
        return true;
    });
}

void addPreset(obs_properties_t* properties) {
    obs_property_t* list = addList(properties, keys::preset, "Preset");
    for (std::size_t index = 0; const emberwave_preset_info* preset = emberwave_get_preset_info(index); ++index)
        obs_property_list_add_string(list, preset->name, preset->name);
    obs_property_set_modified_callback(list, onPresetModified);
    obs_property_t* file = obs_properties_add_path(properties, keys::settingsFile, "Settings file", OBS_PATH_FILE,
                                                   "Settings files (*.toml)", nullptr);
    obs_property_set_long_description(file, "A file from --save-preset, instead of the preset");
    obs_property_set_modified_callback(file, onPresetModified);
}

void addGeometry(obs_properties_t* properties, obs_source_type type) {
    const auto addPixelCounts = [&](std::initializer_list<const char*> names, int minimum, int maximum) {
        for (const char* key : names)
            obs_property_int_set_suffix(
                obs_properties_add_int(properties, key, toLabel(key).c_str(), minimum, maximum, 1), " px");
    };
    if (type == OBS_SOURCE_TYPE_FILTER)
        addPixelCounts({keys::marginTop, keys::marginSides, keys::marginBottom}, 0, maxMargin);
    else
        addPixelCounts({keys::width, keys::height}, 1, maxSide);
}

obs_property_t* addOption(obs_properties_t* properties, const emberwave_option_info& option) {
    const std::string label = toLabel(option.name) + (option.accepts_auto != 0 ? " (0 is auto)" : "");
    switch (option.kind) {
    case EMBERWAVE_OPTION_FLAG:
        return obs_properties_add_bool(properties, option.name, label.c_str());
    case EMBERWAVE_OPTION_NUMBER:
        return obs_properties_add_float_slider(properties, option.name, label.c_str(),
                                               option.accepts_auto != 0 ? 0 : option.minimum, option.maximum, 0.01);
    case EMBERWAVE_OPTION_FILE:
        return obs_properties_add_path(properties, option.name, label.c_str(), OBS_PATH_FILE, nullptr, nullptr);
    case EMBERWAVE_OPTION_CHOICE:
    case EMBERWAVE_OPTION_PALETTE: {
        obs_property_t* list = addList(properties, option.name, label);
        for (const char* const* choice = option.choices; *choice != nullptr; ++choice)
            obs_property_list_add_string(list, *choice, *choice);
        return list;
    }
    default:
        return obs_properties_add_text(properties, option.name, label.c_str(),
                                       std::string_view(option.name) == "text" ? OBS_TEXT_MULTILINE : OBS_TEXT_DEFAULT);
    }
}

void addAudioSource(obs_properties_t* properties) {
    obs_property_t* list = addList(properties, keys::audioSource, "Audio source");
    obs_property_set_long_description(list, "A sound that the fire follows");
    obs_property_list_add_string(list, "None", "");
    obs_enum_sources(
        [](void* target, obs_source_t* source) {
            if (const char* name = obs_source_get_name(source);
                (obs_source_get_output_flags(source) & OBS_SOURCE_AUDIO) != 0)
                obs_property_list_add_string(static_cast<obs_property_t*>(target), name, name);
            return true;
        },
        list);
}

bool onButtonClicked(obs_properties_t* /*properties*/, obs_property_t* button, void* instance) {
    if (instance != nullptr)
        static_cast<FireSource*>(instance)->requestAction(obs_property_name(button));
    return false;
}

} // namespace

obs_properties_t* createProperties(obs_source_type type, const FireSource* instance) {
    obs_properties_t* properties = obs_properties_create_param(
        new DialogState{type}, [](void* dialog) { delete static_cast<DialogState*>(dialog); });
    if (const std::string message = instance == nullptr ? "" : instance->getMessage(); !message.empty())
        obs_property_text_set_info_type(
            obs_properties_add_text(properties, "message", toMarkup(message).c_str(), OBS_TEXT_INFO),
            OBS_TEXT_INFO_ERROR);
    addPreset(properties);
    addGeometry(properties, type);
    for (const emberwave_option_info* option : listMainOptions(type))
        obs_property_set_long_description(addOption(properties, *option), toMarkup(option->help).c_str());
    addAudioSource(properties);
    // A list, because the message for a half-typed option would rebuild the dialog and take a text box's focus.
    obs_property_set_long_description(
        obs_properties_add_editable_list(properties, keys::moreOptions, "More options (name=value)",
                                         OBS_EDITABLE_LIST_TYPE_STRINGS, nullptr, nullptr),
        "Any option of the command line as name=value, such as seed=7");
    obs_properties_add_bool(properties, keys::startExtinguished, "Start extinguished");
    for (const Action& action : actions)
        obs_properties_add_button(properties, action.name, action.label, onButtonClicked);
    return properties;
}

} // namespace emberwave::obs
