// The frei0r entry points. A module holds one effect, so this is compiled for the source and for the filter.
#include "effect.hpp"

#pragma GCC visibility push(default)
extern "C" {
#include <frei0r.h>
}
#pragma GCC visibility pop

#include <span>

using namespace emberwave::frei0r;

namespace {

constexpr bool isFilter = EMBERWAVE_PLUGIN_TYPE == F0R_PLUGIN_TYPE_FILTER;

struct ParameterInfo {
    const char* name;
    std::string Parameters::* member; ///< Null for the threshold, which is the only number.
    const char* explanation;
};

// Projects store parameters by index, so new ones go at the end.
constexpr ParameterInfo presetInfo{"preset", &Parameters::preset, "A built-in preset, or a settings file"};
constexpr ParameterInfo textInfo{"text", &Parameters::text, "Text to burn"};
constexpr ParameterInfo optionsInfo{"options", &Parameters::options,
                                    "Options of the command line as name=value, separated by spaces"};
constexpr ParameterInfo timeUnitInfo{"time_unit", &Parameters::timeUnit,
                                     "The unit of the host's time: auto, seconds or milliseconds"};
constexpr ParameterInfo thresholdInfo{"threshold", nullptr, "The luma above which an opaque input burns"};
constexpr ParameterInfo sourceInfos[] = {presetInfo, textInfo, optionsInfo, timeUnitInfo};
constexpr ParameterInfo filterInfos[] = {presetInfo, optionsInfo, thresholdInfo, timeUnitInfo};
constexpr auto parameterInfos = isFilter ? std::span<const ParameterInfo>(filterInfos) : sourceInfos;

const ParameterInfo* findParameter(int index) {
    return index >= 0 && index < std::ssize(parameterInfos) ? &parameterInfos[index] : nullptr;
}

} // namespace

int f0r_init() {
    return 1;
}

void f0r_deinit() {}

void f0r_get_plugin_info(f0r_plugin_info_t* info) {
    *info = {.name = isFilter ? "Emberwave Burn" : "Emberwave",
             .author = "The Emberwave contributors",
             .plugin_type = EMBERWAVE_PLUGIN_TYPE,
             .color_model = F0R_COLOR_MODEL_RGBA8888,
             .frei0r_version = FREI0R_MAJOR_VERSION,
             .major_version = EMBERWAVE_VERSION_MAJOR,
             .minor_version = EMBERWAVE_VERSION_MINOR,
             .num_params = static_cast<int>(parameterInfos.size()),
             .explanation =
                 isFilter ? "Sets the input's alpha or luminance on fire" : "Generates fire and burning text"};
}

void f0r_get_param_info(f0r_param_info_t* info, int index) {
    if (const ParameterInfo* parameter = findParameter(index))
        *info = {parameter->name, parameter->member == nullptr ? F0R_PARAM_DOUBLE : F0R_PARAM_STRING,
                 parameter->explanation};
}

f0r_instance_t f0r_construct(unsigned width, unsigned height) {
    return new (std::nothrow) Effect(static_cast<int>(width), static_cast<int>(height));
}

void f0r_destruct(f0r_instance_t instance) {
    delete static_cast<Effect*>(instance);
}

void f0r_set_param_value(f0r_instance_t instance, f0r_param_t param, int index) try {
    auto& effect = *static_cast<Effect*>(instance);
    const ParameterInfo* parameter = findParameter(index);
    if (parameter == nullptr)
        return;
    if (parameter->member == nullptr)
        effect.threshold = *static_cast<f0r_param_double*>(param);
    else if (const char* text = *static_cast<f0r_param_string*>(param))
        effect.parameters.*parameter->member = text;
} catch (const std::bad_alloc&) {
    return; // The parameter keeps its value.
}

void f0r_get_param_value(f0r_instance_t instance, f0r_param_t param, int index) {
    auto& effect = *static_cast<Effect*>(instance);
    const ParameterInfo* parameter = findParameter(index);
    if (parameter == nullptr)
        return;
    if (parameter->member == nullptr)
        *static_cast<f0r_param_double*>(param) = effect.threshold;
    else
        *static_cast<f0r_param_string*>(param) = (effect.parameters.*parameter->member).data();
}

void f0r_update(f0r_instance_t instance, double time, const uint32_t* inframe, uint32_t* outframe) {
    static_cast<Effect*>(instance)->drawFrame(time, __builtin_return_address(0),
                                              isFilter ? reinterpret_cast<const std::uint8_t*>(inframe) : nullptr,
                                              reinterpret_cast<std::uint8_t*>(outframe));
}
