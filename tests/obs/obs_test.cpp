#include "obs/obs_host.hpp"

#include <util/platform.h>

#include <malloc.h>

#include <format>

namespace emberwave::test {
namespace {

using testing::HasSubstr;

constexpr glm::u8vec4 opaqueBlack{0, 0, 0, 255};

int getMaxDifference(const Picture& first, const Picture& second) {
    int maximum = 0;
    for (std::size_t index = 0; index < first.values.size(); ++index)
        for (int channel = 0; channel < 4; ++channel)
            maximum = std::max(maximum, std::abs(first.values[index][channel] - second.values.at(index)[channel]));
    return maximum;
}

double getMeanRed(const Picture& frame, int firstRow = 0, int endRow = INT_MAX) {
    double sum = 0;
    for (int y = firstRow; y < std::min(endRow, frame.size.y); ++y)
        for (int x = 0; x < frame.size.x; ++x)
            sum += frame(x, y).r;
    return sum / frame.size.x / (std::min(endRow, frame.size.y) - firstRow);
}

bool isBurning(const Picture& frame) {
    return getMeanRed(frame) > 10;
}

bool isTransparent(const Picture& frame) {
    return frame.values == Picture(frame.size).values;
}

/// Two blue bars, side by side in the lower half of a transparent image.
Picture makeBars() {
    Picture image({48, 32});
    for (int x = 8; x < 40; ++x)
        for (int y = 20; y < 30; ++y)
            image(x, y) = {0, x < 24 ? 60 : 120, 200, 255};
    return image;
}

TEST_F(ObsTest, SourceOverAColorEqualsRenderOverThatColor) {
    // Over a background, `render` screens the sparks in each channel, which one alpha cannot express.
    const OBSSourceAutoRelease fire = createFire(R"({"preset": "torch", "wind": 0.5, "palette": "gas", "sparks": 0})");
    const Picture actual = captureFrames(fire, 1, {40, 120, 200, 255})[0];
    ASSERT_EQ(actual.size, canvasSize);
    directory.write("color.ppm", "P6 1 1 255\n\x28\x78\xc8");
    const Picture expected = renderFrames(
        canvasSize, "--preset torch --wind 0.5 --palette gas --sparks 0 --background color.ppm --start 0")[0];
    // The fire is rounded to 8 bits before OBS blends it.
    EXPECT_LE(getMaxDifference(actual, expected), 1);
}

TEST_F(ObsTest, SourceInASceneEqualsRender) {
    const OBSSceneAutoRelease scene = obs_scene_create("scene");
    obs_scene_add(scene, createFire());
    obs_scene_add(scene, createFire(R"({"fuel": "none"})")); // A second instance, which shows nothing.
    const Picture actual = captureFrames(obs_scene_get_source(scene), 1, opaqueBlack)[0];
    EXPECT_EQ(getMaxDifference(actual, renderFrames(canvasSize, "--start 0")[0]), 0);
}

TEST_F(ObsTest, SourceIsFilteredWhenItIsScaled) {
    const OBSSceneAutoRelease scene = obs_scene_create("scene");
    const vec2 scale{{{2, 1}}};
    obs_sceneitem_set_scale(obs_scene_add(scene, createFire()), &scale);
    const Picture actual = captureFrames(obs_scene_get_source(scene), 1, opaqueBlack)[0];
    const Picture unscaled = renderFrames(canvasSize, "--start 0")[0];
    for (int x = 0; x < canvasSize.x / 2; ++x)
        EXPECT_NEAR(actual(2 * x + 1, 48).r, 0.75 * unscaled(x, 48).r + 0.25 * unscaled(x + 1, 48).r, 1.5) << x;
}

TEST_F(ObsTest, SourceIsLinearizedForAFloatingPointCanvas) {
    const Picture actual = captureFrames(createFire(), 1, opaqueBlack, GS_CS_SRGB_16F)[0];
    EXPECT_LE(getMaxDifference(actual, renderFrames(canvasSize, "--start 0")[0]), 1);
}

TEST_F(ObsTest, TimeAdvancesByWholeFramesAndOnlyWhileVisible) {
    // A loaded machine makes OBS skip frames, and the fire then advances by at most a quarter of a second.
    constexpr int maxSkipCount = fps / 4;
    const auto expected = renderFrames(canvasSize, "--alpha --premultiplied --fps 60 --frames 80");
    const OBSSourceAutoRelease fire = createFire();
    std::ptrdiff_t previousIndex = -1;
    for (int appearance = 0; appearance < 2; ++appearance) {
        runInFrames(2 * maxSkipCount, [] {});
        for (const Picture& frame : captureFrames(fire, 3)) {
            const std::ptrdiff_t index = std::ranges::find(expected, frame) - expected.begin();
            EXPECT_THAT(index - previousIndex, testing::AllOf(testing::Ge(1), testing::Le(maxSkipCount)));
            previousIndex = index;
        }
    }
}

TEST_F(ObsTest, HiddenSourceLoadsNothing) {
    const OBSSourceAutoRelease fire = createFire(R"({"fuel-image": "/missing.png"})");
    runInFrames(3, [] {});
    EXPECT_EQ(getMessage(fire), "");
    captureFrames(fire, 1);
    EXPECT_THAT(getMessage(fire), HasSubstr("missing.png"));
}

TEST_F(ObsTest, SourceIsResized) {
    const OBSSourceAutoRelease fire = createFire();
    captureFrames(fire, 1);
    updateSource(fire, R"({"width": 127, "height": 65})");
    const Picture frame = captureFrames(fire, 1)[0];
    EXPECT_EQ(frame.size, glm::ivec2(127, 65));
    EXPECT_GT(frame(120, 64).r, 100);
}

TEST_F(ObsTest, HotkeysExtinguishAndIgnite) {
    const OBSSourceAutoRelease fire = createFire(R"({"speed": 4, "more-options": [{"value": "loop=2"}]})");
    EXPECT_TRUE(isBurning(captureFrames(fire, 1)[0]));
    pressHotkey(fire, "emberwave.extinguish");
    EXPECT_TRUE(isBurning(captureFrames(fire, 1)[0]));
    EXPECT_TRUE(waitForFrame(fire, isTransparent));
    updateSource(fire, R"({"preset": "blaze"})");
    EXPECT_FALSE(isBurning(captureFrames(fire, 2)[1]));
    pressHotkey(fire, "emberwave.ignite");
    EXPECT_FALSE(isBurning(captureFrames(fire, 1)[0]));
    EXPECT_TRUE(waitForFrame(fire, isBurning));
    EXPECT_EQ(getMessage(fire), "");
}

TEST_F(ObsTest, ButtonIgnitesAFireThatStartsExtinguished) {
    const OBSSourceAutoRelease fire = createFire(R"({"start-extinguished": true})");
    EXPECT_TRUE(isTransparent(captureFrames(fire, 10).back()));
    const ObsProperties properties(obs_source_properties(fire));
    obs_property_button_clicked(obs_properties_get(properties.get(), "emberwave.ignite"), fire);
    EXPECT_TRUE(waitForFrame(fire, isBurning));
}

TEST_F(ObsTest, ExtinguishingDoesNotProlongAFinishedBurn) {
    const OBSSourceAutoRelease fire = createFire(R"({"speed": 4, "more-options": [{"value": "burn=0,0.3"}]})");
    ASSERT_TRUE(waitForFrame(fire, isBurning));
    ASSERT_TRUE(waitForFrame(fire, isTransparent));
    pressHotkey(fire, "emberwave.extinguish");
    EXPECT_TRUE(std::ranges::all_of(captureFrames(fire, 10), isTransparent));
}

TEST_F(ObsTest, HotkeySendsAWave) {
    directory.write("gradient.pgm", "P5 2 1 255\n\x10\xf0");
    const OBSSourceAutoRelease fire = createFire(std::format(
        R"({{"fuel": "none", "more-options": [{{"value": "background={}"}}, {{"value": "wave-speed=0.5"}}]}})",
        directory / "gradient.pgm"));
    const auto still = captureFrames(fire, 2);
    ASSERT_EQ(getMaxDifference(still[0], still[1]), 0);
    // A wave is discarded unless the source is rendered in the next frame.
    bool isPressed = false;
    runInFrames(2, [&] {
        if (!std::exchange(isPressed, true))
            pressHotkey(fire, "emberwave.wave");
        obs_source_video_render(fire);
    });
    EXPECT_TRUE(waitForFrame(fire, [&](const Picture& frame) { return getMaxDifference(frame, still[0]) > 10; }));
}

TEST_F(ObsTest, FollowsAnAudioSourceThroughARename) {
    const OBSSourceAutoRelease fire = createFire(R"({"fuel": "spectrum", "speed": 4, "audio-source": "music"})");
    EXPECT_FALSE(isBurning(captureFrames(fire, 2)[1]));
    EXPECT_THAT(getMessage(fire), HasSubstr("audio source 'music' was not found"));

    const OBSSourceAutoRelease music = createSource("camera", "{}", "music");
    runInFrames(2, [] {});
    obs_source_set_name(music, "song");
    std::vector<float> noise(4800);
    std::ranges::generate(noise, [] { return static_cast<float>(drand48() - 0.5); });
    obs_source_audio audio{{reinterpret_cast<const std::uint8_t*>(noise.data())},
                           static_cast<std::uint32_t>(noise.size()),
                           SPEAKERS_MONO,
                           AUDIO_FORMAT_FLOAT,
                           48000,
                           0};
    const auto playAndCapture = [&] {
        runInFrames(4, [&] {
            audio.timestamp = os_gettime_ns();
            obs_source_output_audio(music, &audio);
            obs_source_video_render(fire);
        });
        return captureFrames(fire, 1)[0];
    };
    EXPECT_TRUE(waitUntil([&] { return isBurning(playAndCapture()); }));
    EXPECT_EQ(getMessage(fire), "");
    EXPECT_STREQ(obs_data_get_string(OBSDataAutoRelease(obs_source_get_settings(fire)), "audio-source"), "song");
    EXPECT_TRUE(waitForFrame(fire, std::not_fn(isBurning))) << "after the source has stopped";

    ASSERT_TRUE(waitUntil([&] { return isBurning(playAndCapture()); }));
    obs_source_set_muted(music, true);
    EXPECT_TRUE(waitUntil([&] { return !isBurning(playAndCapture()); }));
}

TEST_F(ObsTest, FilterBurnsAboveItsInputAndKeepsItsColors) {
    const Picture bars = makeBars();
    const OBSSourceAutoRelease camera = createImageSource(bars);
    const OBSSourceAutoRelease filter =
        addBurnFilter(camera, R"({"margin-top": 24, "margin-sides": 8, "margin-bottom": 8, "glow": 0, "sparks": 0})");
    const Picture frame = captureFrames(camera, 2)[1];
    ASSERT_EQ(frame.size, glm::ivec2(64, 64));
    for (const int x : {12, 36})
        EXPECT_EQ(frame(x + 8, 25 + 24), bars(x, 25));
    EXPECT_GT(getMeanRed(frame, 38, 44), 40);
    EXPECT_LT(getMeanRed(frame, 58, 64), 1);

    pressHotkey(camera, "emberwave.extinguish:filter");
    EXPECT_TRUE(waitForFrame(camera, [](const Picture& image) { return getMeanRed(image) == 0; }));
    EXPECT_EQ(captureFrames(camera, 1)[0](20, 49), bars(12, 25));
}

TEST_F(ObsTest, FilterHotkeyBindingsSurviveSavingAndLoading) {
    const char* name = "emberwave.ignite:filter";
    OBSDataAutoRelease saved;
    {
        const OBSSourceAutoRelease camera = createSource("camera");
        addBurnFilter(camera);
        runInFrames(2, [] {});
        obs_key_combination_t key{0, OBS_KEY_F7};
        obs_hotkey_load_bindings(findHotkey(camera, name), &key, 1);
        saved = obs_save_source(camera);
    }
    obs_wait_for_destroy_queue();
    const OBSSourceAutoRelease loaded = obs_load_source(saved);
    obs_source_load2(loaded);
    EXPECT_THAT(obs_data_get_json(OBSDataAutoRelease(obs_save_source(loaded))), HasSubstr("OBS_KEY_F7"));
}

TEST_F(ObsTest, FilterKeepsTranslucentColors) {
    const OBSSourceAutoRelease camera = createImageSource(Picture({32, 32}, {200, 100, 40, 128}));
    const OBSSourceAutoRelease filter = addBurnFilter(camera, R"({"margin-top": 0, "start-extinguished": true})");
    const glm::ivec4 actual = captureFrames(camera, 1)[0](56, 16);
    const glm::ivec4 premultiplied{100, 50, 20, 128};
    for (int channel = 0; channel < 4; ++channel)
        EXPECT_NEAR(actual[channel], premultiplied[channel], 1);
}

TEST_F(ObsTest, FilterPassesItsInputThroughDuringAFault) {
    const Picture bars = makeBars();
    const OBSSourceAutoRelease camera = createImageSource(bars);
    const OBSSourceAutoRelease filter = addBurnFilter(camera, R"({"preset": "jare", "margin-top": 24})");
    const Picture frame = captureFrames(camera, 2)[1];
    EXPECT_EQ(frame(12 + 40, 25 + 24), bars(12, 25));
    EXPECT_EQ(getMeanRed(frame), 0);
    EXPECT_THAT(getMessage(filter), HasSubstr("jare takes no fuel"));

    updateSource(filter, R"({"preset": "flame"})");
    EXPECT_TRUE(waitForFrame(camera, [](const Picture& image) { return getMeanRed(image) > 1; }));
    EXPECT_EQ(getMessage(filter), "");
}

TEST_F(ObsTest, FilterAcceptsAnInputWithNoImage) {
    const OBSSourceAutoRelease camera = createSource("camera");
    const OBSSourceAutoRelease filter = addBurnFilter(camera);
    runInFrames(2, [&] { obs_source_video_render(camera); });
    EXPECT_EQ(obs_source_get_width(camera), 0U);
    EXPECT_EQ(getMessage(filter), "");
}

TEST_F(ObsTest, FaultIsShownAsTextUntilItIsCorrected) {
    const OBSSourceAutoRelease fire = createFire(R"({"fuel-image": "/<b>%s&amp;.png"})");
    EXPECT_TRUE(isTransparent(captureFrames(fire, 2)[1]));
    EXPECT_THAT(getMessage(fire), HasSubstr("/&lt;b>%s&amp;amp;.png"));

    updateSource(fire, R"({"fuel-image": "", "more-options": [{"value": "seed=x"}]})");
    captureFrames(fire, 1);
    EXPECT_THAT(getMessage(fire), HasSubstr("seed"));

    updateSource(fire, R"({"more-options": []})");
    EXPECT_TRUE(isBurning(captureFrames(fire, 1)[0]));
    EXPECT_EQ(getMessage(fire), "");
}

TEST_F(ObsTest, ChangingThePresetShowsItsValuesAndKeepsTheText) {
    const OBSSourceAutoRelease fire = createFire(R"({"turbulence": 2, "text": "Hi"})");
    const OBSDataAutoRelease data = obs_source_get_settings(fire);
    const ObsProperties properties(obs_source_properties(fire));
    EXPECT_EQ(obs_data_get_double(data, "turbulence"), 2) << "opening the dialog must change nothing";
    EXPECT_EQ(obs_data_get_double(data, "flame-height"), 0);
    EXPECT_TRUE(obs_data_get_bool(data, "alpha"));

    obs_data_set_string(data, "preset", "torch");
    EXPECT_TRUE(obs_property_modified(obs_properties_get(properties.get(), "preset"), data));
    EXPECT_EQ(obs_data_get_double(data, "turbulence"), 0.75);
    EXPECT_EQ(obs_data_get_double(data, "flame-height"), 0.63);
    EXPECT_STREQ(obs_data_get_string(data, "fuel"), "spot");
    EXPECT_STREQ(obs_data_get_string(data, "text"), "Hi");

    const std::string file = directory.write("fire.toml", "format = 1\nwind = -1\npalette = \"black,lime\"\n");
    obs_data_set_string(data, "settings-file", file.c_str());
    obs_property_modified(obs_properties_get(properties.get(), "settings-file"), data);
    EXPECT_EQ(obs_data_get_double(data, "wind"), -1);
    obs_property_t* palettes = obs_properties_get(properties.get(), "palette");
    EXPECT_STREQ(obs_property_list_item_string(palettes, obs_property_list_item_count(palettes) - 1), "black,lime");
}

TEST_F(ObsTest, CreatingAndDestroyingDoesNotLeakMemory) {
    const OBSSourceAutoRelease camera = createImageSource(makeBars());
    const auto runCycles = [&](int cycleCount) {
        for (int cycle = 0; cycle < cycleCount; ++cycle) {
            captureFrames(createFire(R"({"preset": "classic"})"), 1);
            const OBSSourceAutoRelease filter = addBurnFilter(camera, R"({"preset": "classic"})");
            captureFrames(camera, 1);
            obs_source_filter_remove(camera, filter);
        }
        obs_wait_for_destroy_queue();
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd);
    };
    const char* cycleCount = std::getenv("EMBERWAVE_CYCLE_COUNT");
    const double before = runCycles(3);
    const double after = runCycles(cycleCount == nullptr ? 10 : std::stoi(cycleCount));
    RecordProperty("growthBytes", static_cast<int>(after - before));
    // Each filter alone holds 300 KB of textures.
    EXPECT_LT(after - before, 1e6);
}

TEST_F(ObsTest, ReportsADriverWithoutOpenGl43) {
    // Mesa reads the override once, so the test runs again in a process of its own.
    if (std::getenv("MESA_GL_VERSION_OVERRIDE") == nullptr) {
        const ProcessResult result =
            run({std::filesystem::read_symlink("/proc/self/exe"), "--gtest_filter=*.ReportsADriverWithoutOpenGl43"},
                {.environment{{"MESA_GL_VERSION_OVERRIDE", "3.3"}}});
        EXPECT_EQ(result.status, 0) << result.out << result.err;
        EXPECT_THAT(result.out, HasSubstr("PASSED  ] 1 test"));
        return;
    }
    const OBSSourceAutoRelease fire = createFire();
    EXPECT_TRUE(isTransparent(captureFrames(fire, 2)[1]));
    EXPECT_THAT(getMessage(fire), testing::AllOf(HasSubstr("OpenGL 4.3 is needed"), HasSubstr("3.3")));
}

} // namespace
} // namespace emberwave::test
