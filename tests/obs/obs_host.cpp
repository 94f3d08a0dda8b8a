#include "obs/obs_host.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/packing.hpp>
#include <util/platform.h>

#include <cstring>
#include <future>

namespace emberwave::test {
namespace {

void handleLogMessage(int level, const char* format, va_list arguments, void* /*data*/) {
    char message[4096];
    std::vsnprintf(message, sizeof message, format, arguments);
    if (level == LOG_ERROR)
        ADD_FAILURE() << "OBS logged: " << message;
}

Picture downloadFrame(gs_texture_t* texture, glm::ivec2 size) {
    const bool isLinear = gs_texture_get_color_format(texture) == GS_RGBA16F;
    gs_stagesurf_t* staging = gs_stagesurface_create(size.x, size.y, gs_texture_get_color_format(texture));
    gs_stage_texture(staging, texture);
    Picture frame(size);
    std::uint8_t* bytes = nullptr;
    std::uint32_t stride = 0;
    if (gs_stagesurface_map(staging, &bytes, &stride)) {
        if (isLinear)
            for (std::size_t index = 0; index < frame.values.size(); ++index) {
                const auto* pixel = reinterpret_cast<const glm::uint64*>(bytes) + index;
                const glm::vec4 linear = glm::unpackHalf4x16(*pixel);
                frame.values[index] = glm::round(255.0F * glm::convertLinearToSRGB(linear));
            }
        else
            std::memcpy(&frame(0, 0).r, bytes, frame.values.size() * sizeof frame.values[0]);
        gs_stagesurface_unmap(staging);
    }
    gs_stagesurface_destroy(staging);
    return frame;
}

} // namespace

void ObsTest::SetUp() {
    setenv("DISPLAY", display_.getLaunchOptions().environment.at("DISPLAY").c_str(), 1);
    base_set_log_handler(handleLogMessage, nullptr);
    ASSERT_TRUE(obs_startup("en-US", nullptr, nullptr));
    obs_hotkey_enable_callback_rerouting(true);
    const obs_audio_info audio{48000, SPEAKERS_STEREO};
    ASSERT_TRUE(obs_reset_audio(&audio));
    obs_video_info video{};
    video.graphics_module = "libobs-opengl";
    video.fps_num = fps;
    video.fps_den = 1;
    video.base_width = video.output_width = canvasSize.x;
    video.base_height = video.output_height = canvasSize.y;
    video.output_format = VIDEO_FORMAT_RGBA;
    ASSERT_EQ(obs_reset_video(&video), OBS_VIDEO_SUCCESS);

    obs_module_t* plugin = nullptr;
    ASSERT_EQ(obs_open_module(&plugin, EMBERWAVE_OBS_PLUGIN, directory.path().c_str()), MODULE_SUCCESS);
    ASSERT_TRUE(obs_init_module(plugin));

    obs_source_info camera{};
    camera.id = "camera";
    camera.output_flags = OBS_SOURCE_ASYNC_VIDEO | OBS_SOURCE_AUDIO;
    camera.get_name = [](void*) { return "Camera"; };
    camera.create = [](obs_data_t*, obs_source_t* source) -> void* { return source; };
    camera.destroy = [](void*) {};
    obs_register_source(&camera);
    runInFrames(1, [] {}); // libobs enables blending only at the end of its first frame.
}

void ObsTest::TearDown() {
    obs_shutdown();
    EXPECT_EQ(bnum_allocs(), 0);
}

OBSSourceAutoRelease ObsTest::createSource(const char* id, const std::string& settings, const char* name) {
    return obs_source_create(id, name, OBSDataAutoRelease(obs_data_create_from_json(settings.c_str())), nullptr);
}

OBSSourceAutoRelease ObsTest::createFire(const std::string& settings) {
    return createSource("emberwave_source", settings, "fire");
}

OBSSourceAutoRelease ObsTest::createImageSource(const Picture& image) {
    OBSSourceAutoRelease source = createSource("camera");
    obs_source_frame frame{};
    frame.data[0] = const_cast<std::uint8_t*>(&image.values[0].r);
    frame.linesize[0] = 4 * image.size.x;
    frame.width = image.size.x;
    frame.height = image.size.y;
    frame.format = VIDEO_FORMAT_RGBA;
    frame.full_range = true;
    frame.timestamp = os_gettime_ns();
    obs_source_set_async_unbuffered(source, true);
    // OBS drops a frame that is not rendered at once.
    runInFrames(2, [&] {
        obs_source_output_video(source, &frame);
        obs_source_video_render(source);
    });
    return source;
}

OBSSourceAutoRelease ObsTest::addBurnFilter(obs_source_t* parent, const std::string& settings) {
    OBSSourceAutoRelease filter = createSource("emberwave_burn_filter", settings, "burn");
    obs_source_filter_add(parent, filter);
    return filter;
}

void ObsTest::updateSource(obs_source_t* source, const std::string& settings) {
    obs_source_update(source, OBSDataAutoRelease(obs_data_create_from_json(settings.c_str())));
    runInFrames(2, [] {}); // OBS defers the update to the next tick.
}

obs_hotkey_id ObsTest::findHotkey(obs_source_t* source, const std::string& name) {
    obs_hotkey_id found = OBS_INVALID_HOTKEY_ID;
    std::function<void(obs_hotkey_t*)> visit = [&](obs_hotkey_t* hotkey) {
        auto* registerer = static_cast<obs_weak_source_t*>(obs_hotkey_get_registerer(hotkey));
        if (name == obs_hotkey_get_name(hotkey) && obs_weak_source_references_source(registerer, source))
            found = obs_hotkey_get_id(hotkey);
    };
    obs_enum_hotkeys(
        [](void* data, obs_hotkey_id, obs_hotkey_t* hotkey) {
            (*static_cast<decltype(visit)*>(data))(hotkey);
            return true;
        },
        &visit);
    EXPECT_NE(found, OBS_INVALID_HOTKEY_ID) << name;
    return found;
}

void ObsTest::pressHotkey(obs_source_t* source, const std::string& name) {
    for (const bool isPressed : {true, false})
        obs_hotkey_trigger_routed_callback(findHotkey(source, name), isPressed);
}

std::string ObsTest::getMessage(obs_source_t* source) {
    const ObsProperties properties(obs_source_properties(source));
    obs_property_t* message = obs_properties_get(properties.get(), "message");
    return message == nullptr ? "" : obs_property_description(message);
}

void ObsTest::runInFrames(int frameCount, const std::function<void()>& task) {
    std::promise<void> completion;
    std::function<void()> onFrame = [&] {
        if (frameCount == 0)
            return;
        task();
        if (--frameCount == 0)
            completion.set_value();
    };
    const auto callback = [](void* data, std::uint32_t, std::uint32_t) { (*static_cast<decltype(onFrame)*>(data))(); };
    obs_add_main_render_callback(callback, &onFrame);
    completion.get_future().wait();
    obs_remove_main_render_callback(callback, &onFrame);
}

std::vector<Picture> ObsTest::captureFrames(obs_source_t* source, int frameCount, glm::u8vec4 background,
                                            gs_color_space space) {
    std::vector<Picture> frames;
    runInFrames(frameCount, [&] {
        const glm::ivec2 size(obs_source_get_width(source), obs_source_get_height(source));
        gs_texrender_t* target = gs_texrender_create(gs_get_format_from_space(space), GS_ZS_NONE);
        ASSERT_TRUE(gs_texrender_begin_with_color_space(target, size.x, size.y, space));
        vec4 color{};
        vec4_from_rgba(&color, std::bit_cast<std::uint32_t>(background));
        gs_clear(GS_CLEAR_COLOR, &color, 0, 0);
        gs_ortho(0, static_cast<float>(size.x), 0, static_cast<float>(size.y), -100, 100);
        gs_reset_blend_state();
        const bool wasLinear = gs_set_linear_srgb(true);
        obs_source_video_render(source);
        gs_set_linear_srgb(wasLinear);
        gs_texrender_end(target);
        frames.push_back(downloadFrame(gs_texrender_get_texture(target), size));
        gs_texrender_destroy(target);
    });
    return frames;
}

bool ObsTest::waitForFrame(obs_source_t* source, const std::function<bool(const Picture&)>& predicate) {
    return waitUntil([&] { return predicate(captureFrames(source, 5).back()); });
}

} // namespace emberwave::test
