// The boundary of the C API: it checks pointers, serialises calls, and turns exceptions into statuses.
#include <emberwave/emberwave.h>

#include "c_api/hosted_fire.hpp"

#include <cstdio>
#include <format>
#include <mutex>

using namespace emberwave;

// NOLINTBEGIN(readability-identifier-naming): the C API is in snake case.
struct emberwave_fire : HostedFire {
    using HostedFire::HostedFire;
};
// NOLINTEND(readability-identifier-naming)

namespace {

/// All fires share one table of OpenGL functions, which each construction rewrites, and the image decoders' state.
std::mutex apiMutex;
/// An array, so that reporting std::bad_alloc allocates nothing.
thread_local char lastError[2048];

emberwave_status recordError(emberwave_status status, const char* message) {
    std::snprintf(lastError, sizeof lastError, "%s", message);
    return status;
}

emberwave_status catchErrors(const auto& call) noexcept {
    try {
        call();
        return EMBERWAVE_OK;
    } catch (const UsageError& error) {
        return recordError(EMBERWAVE_ERROR_INVALID_ARGUMENT, error.what());
    } catch (const std::bad_alloc&) {
        return recordError(EMBERWAVE_ERROR_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return recordError(EMBERWAVE_ERROR_RUNTIME, error.what());
    } catch (...) {
        return recordError(EMBERWAVE_ERROR_RUNTIME, "unknown exception");
    }
}

emberwave_status runLocked(const auto& call) noexcept {
    return catchErrors([&] {
        const std::scoped_lock lock(apiMutex);
        call();
    });
}

template <typename T>
T* requirePointer(T* pointer, std::string_view name) {
    if (pointer == nullptr)
        throw UsageError(std::format("bad {}: expected a pointer, not NULL", name));
    return pointer;
}

emberwave_status runOnFire(auto* fire, const auto& call) noexcept {
    return runLocked([&] { call(*requirePointer(fire, "fire")); });
}

HostSettings withOptions(HostSettings settings, const char* const* options) {
    std::size_t count = 0;
    while (options != nullptr && options[count] != nullptr)
        ++count;
    settings.applyOptions({options, count});
    return settings;
}

HostSettings withSize(HostSettings settings, int width, int height) {
    getOption("size").set(settings.source, std::format("{}x{}", width, height));
    return settings;
}

void getOptionValue(const HostSettings& settings, const char* name, const char** value) {
    thread_local std::string storage;
    storage = settings.getValue(requirePointer(name, "name"));
    *requirePointer(value, "value") = storage.c_str();
}

template <typename Info>
const Info* findInfo(std::span<const Info> (*getInfos)(), std::size_t index) {
    std::span<const Info> infos;
    catchErrors([&] { infos = getInfos(); });
    return index < infos.size() ? &infos[index] : nullptr;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
const char* emberwave_get_last_error() {
    return lastError;
}

const char* emberwave_get_version() {
    return EMBERWAVE_VERSION;
}

emberwave_status emberwave_create(emberwave_gl_loader loader, int width, int height, const char* const* options,
                                  emberwave_fire** fire) {
    return runLocked([&] {
        *requirePointer(fire, "fire") = nullptr;
        const HostSettings settings = withOptions(withSize({}, width, height), options);
        *fire = new emberwave_fire(nullptr, requirePointer(loader, "loader"), settings);
    });
}

emberwave_status emberwave_create_headless(const char* device, int width, int height, const char* const* options,
                                           emberwave_fire** fire) {
    return runLocked([&] {
        *requirePointer(fire, "fire") = nullptr;
        const HostSettings settings = withOptions(withSize({}, width, height), options);
        const auto selector = device == nullptr ? std::nullopt : std::optional<std::string>(device);
        *fire = new emberwave_fire(std::make_unique<ContextThread>(selector), HeadlessContext::loader, settings);
    });
}

void emberwave_destroy(emberwave_fire* fire) {
    runLocked([&] { delete fire; });
}

emberwave_status emberwave_set_options(emberwave_fire* fire, const char* const* options) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.configure(withOptions(hosted.getSettings(), options)); });
}

emberwave_status emberwave_resize(emberwave_fire* fire, int width, int height) {
    return runOnFire(fire,
                     [&](HostedFire& hosted) { hosted.configure(withSize(hosted.getSettings(), width, height)); });
}

emberwave_status emberwave_get_size(const emberwave_fire* fire, int* width, int* height) {
    return runOnFire(fire, [&](const HostedFire& hosted) {
        *requirePointer(width, "width") = hosted.getSettings().source.size.x;
        *requirePointer(height, "height") = hosted.getSettings().source.size.y;
    });
}

emberwave_status emberwave_get_option(const emberwave_fire* fire, const char* name, const char** value) {
    return runOnFire(fire, [&](const HostedFire& hosted) { getOptionValue(hosted.getSettings(), name, value); });
}

emberwave_status emberwave_get_preset_option(const char* preset, const char* name, const char** value) {
    return catchErrors([&] { getOptionValue({loadPreset(requirePointer(preset, "preset")), preset}, name, value); });
}

const emberwave_option_info* emberwave_get_option_info(size_t index) {
    return findInfo(getOptionInfos, index);
}

const emberwave_preset_info* emberwave_get_preset_info(size_t index) {
    return findInfo(getPresetInfos, index);
}

emberwave_status emberwave_seek(emberwave_fire* fire, double seconds) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.seek(seconds); });
}

emberwave_status emberwave_get_time(const emberwave_fire* fire, double* seconds) {
    return runOnFire(fire, [&](const HostedFire& hosted) { *requirePointer(seconds, "seconds") = hosted.getTime(); });
}

emberwave_status emberwave_add_wave(emberwave_fire* fire, double x, double y) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.addWave({x, y}); });
}

emberwave_status emberwave_read_pixels(emberwave_fire* fire, uint8_t* pixels, size_t byte_count) {
    return runOnFire(fire,
                     [&](HostedFire& hosted) { hosted.readPixels({requirePointer(pixels, "pixels"), byte_count}); });
}

emberwave_status emberwave_set_fuel_pixels(emberwave_fire* fire, const uint8_t* pixels, int width, int height) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.setFuelPixels(pixels, {width, height}); });
}

emberwave_status emberwave_set_scene_pixels(emberwave_fire* fire, const uint8_t* pixels, int width, int height) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.setScenePixels(pixels, {width, height}); });
}

emberwave_status emberwave_get_texture(emberwave_fire* fire, unsigned* texture) {
    return runOnFire(fire, [&](HostedFire& hosted) {
        *requirePointer(texture, "texture") = hosted.getFireInCallerContext().texture();
    });
}

emberwave_status emberwave_draw(emberwave_fire* fire, unsigned framebuffer) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.getFireInCallerContext().draw(framebuffer); });
}

emberwave_status emberwave_draw_over(emberwave_fire* fire, unsigned framebuffer, int x, int y) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.getFireInCallerContext().drawOver(framebuffer, {x, y}); });
}

emberwave_status emberwave_set_fuel_texture(emberwave_fire* fire, unsigned texture) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.setFuelTexture(texture); });
}

emberwave_status emberwave_set_scene_texture(emberwave_fire* fire, unsigned texture) {
    return runOnFire(fire, [&](HostedFire& hosted) { hosted.getFireInCallerContext().setScene(texture); });
}

emberwave_status emberwave_set_audio_levels(emberwave_fire* fire, const emberwave_audio_levels* levels) {
    return catchErrors([&] {
        requirePointer(levels, "levels");
        requirePointer(fire, "fire")
            ->getAudio()
            .setLevels({std::to_array(levels->envelopes), std::to_array(levels->spectrum)});
    });
}

emberwave_status emberwave_push_audio_samples(emberwave_fire* fire, const float* samples, size_t sample_count,
                                              int sample_rate) {
    return catchErrors([&] {
        requirePointer(fire, "fire")
            ->getAudio()
            .pushSamples({requirePointer(samples, "samples"), sample_count}, sample_rate);
    });
}
// NOLINTEND(readability-identifier-naming)
