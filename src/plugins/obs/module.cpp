// The boundary to OBS: the module's entry points, and the callbacks of its source and its filter.
#include "catch_errors.hpp"
#include "properties.hpp"

#include <obs-module.h>

namespace emberwave::obs {
namespace {

FireSource& toInstance(void* instance) {
    return *static_cast<FireSource*>(instance);
}

template <obs_source_type Type>
void registerSource(const char* id) {
    obs_source_info info{};
    info.id = id;
    info.type = Type;
    // Without OBS_SOURCE_SRGB, the filter divides its input by alpha in sRGB, where the fire multiplies it again.
    // A copy made by studio mode would not receive the hotkeys.
    info.output_flags = OBS_SOURCE_VIDEO | OBS_SOURCE_CUSTOM_DRAW | OBS_SOURCE_DO_NOT_DUPLICATE;
    info.icon_type = OBS_ICON_TYPE_COLOR;
    info.get_name = [](void*) { return Type == OBS_SOURCE_TYPE_FILTER ? "Emberwave Burn" : "Emberwave Fire"; };
    info.create = [](obs_data_t* data, obs_source_t* source) -> void* {
        return catchErrors([&] { return new FireSource(source, data); });
    };
    info.destroy = [](void* instance) { delete &toInstance(instance); };
    info.get_width = [](void* instance) -> std::uint32_t { return toInstance(instance).getSize().width; };
    info.get_height = [](void* instance) -> std::uint32_t { return toInstance(instance).getSize().height; };
    info.get_defaults = [](obs_data_t* data) { setDefaults(data, Type); };
    info.get_properties = [](void* instance) {
        return catchErrors([&] { return createProperties(Type, static_cast<FireSource*>(instance)); });
    };
    info.update = [](void* instance, obs_data_t* data) { catchErrors([&] { toInstance(instance).update(data); }); };
    info.load = [](void* instance, obs_data_t*) { catchErrors([&] { toInstance(instance).load(); }); };
    info.video_tick = [](void* instance, float seconds) { catchErrors([&] { toInstance(instance).tick(seconds); }); };
    info.video_render = [](void* instance, gs_effect_t*) { catchErrors([&] { toInstance(instance).render(); }); };
    obs_register_source(&info);
}

} // namespace
} // namespace emberwave::obs

OBS_DECLARE_MODULE()

const char* obs_module_description() {
    return "The demoscene fire, on the GPU: a source, and a filter that burns the outline of any source";
}

bool obs_module_load() {
    emberwave::obs::registerSource<OBS_SOURCE_TYPE_INPUT>("emberwave_source");
    emberwave::obs::registerSource<OBS_SOURCE_TYPE_FILTER>("emberwave_burn_filter");
    blog(LOG_INFO, "[emberwave] version %s", emberwave_get_version());
    return true;
}
