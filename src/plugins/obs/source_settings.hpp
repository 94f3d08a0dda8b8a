// The settings that OBS stores for a source. An option's key is its name. Its default value mirrors the preset, for
// display alone; only a value that the user has set is passed on, so an unchanged preset is reproduced exactly.
#pragma once

#include "graphics.hpp"

#include <emberwave/emberwave.h>

#include <string>
#include <vector>

namespace emberwave::obs {

/// The keys that are not options.
namespace keys {
constexpr const char* preset = "preset";
constexpr const char* settingsFile = "settings-file";
constexpr const char* width = "width";
constexpr const char* height = "height";
constexpr const char* marginTop = "margin-top";
constexpr const char* marginSides = "margin-sides";
constexpr const char* marginBottom = "margin-bottom";
constexpr const char* startExtinguished = "start-extinguished";
constexpr const char* audioSource = "audio-source";
constexpr const char* moreOptions = "more-options";
} // namespace keys

constexpr int maxSide = 8192;
constexpr int maxMargin = 2048;

struct SourceSettings {
    SourceSettings(obs_data_t* data, obs_source_type type);

    std::vector<std::string> options; ///< As the C API takes them.
    Size size;                        ///< Of a source.
    Margins margins;                  ///< Of a filter.
    std::string audioSource;
};

/// The rows of the options table that have a property.
std::vector<const emberwave_option_info*> listMainOptions(obs_source_type type);
/// A name or a file.
std::string getPreset(obs_data_t* data);

void setDefaults(obs_data_t* data, obs_source_type type);
/// Makes the preset's values the defaults of the main options.
void showPresetValues(obs_data_t* data, obs_source_type type);
/// Returns the main options to their defaults, apart from the user's text and files.
void resetMainOptions(obs_data_t* data, obs_source_type type);

} // namespace emberwave::obs
