// Tests libemberwave-c through its header alone, against `emberwave render`.
#include "cli/program.hpp"
#include "platform/headless.hpp"
#include "settings/options.hpp"
#include "settings/presets.hpp"

#include <emberwave/emberwave.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <future>
#include <numbers>
#include <set>

namespace emberwave::test {
namespace {

using testing::HasSubstr;
using FirePointer = std::unique_ptr<emberwave_fire, decltype([](emberwave_fire* fire) { emberwave_destroy(fire); })>;
using Options = std::vector<const char*>;

constexpr glm::ivec2 frameSize{64, 48};

void checkStatus(emberwave_status status) {
    if (status != EMBERWAVE_OK)
        throw std::runtime_error(emberwave_get_last_error());
}

FirePointer createFire(Options options, emberwave_gl_loader loader = nullptr) {
    options.push_back(nullptr);
    emberwave_fire* fire = nullptr;
    checkStatus(loader ? emberwave_create(loader, frameSize.x, frameSize.y, options.data(), &fire)
                       : emberwave_create_headless(nullptr, frameSize.x, frameSize.y, options.data(), &fire));
    return FirePointer(fire);
}

emberwave_status setOptions(const FirePointer& fire, Options options) {
    options.push_back(nullptr);
    return emberwave_set_options(fire.get(), options.data());
}

std::string getValue(const FirePointer& fire, const char* name) {
    const char* value = nullptr;
    checkStatus(emberwave_get_option(fire.get(), name, &value));
    return value;
}

Picture readFrameAt(const FirePointer& fire, double seconds) {
    glm::ivec2 size;
    checkStatus(emberwave_get_size(fire.get(), &size.x, &size.y));
    Picture frame(size);
    checkStatus(emberwave_seek(fire.get(), seconds));
    checkStatus(emberwave_read_pixels(fire.get(), &frame(0, 0).r, 4 * frame.values.size()));
    return frame;
}

/// Transparent, apart from a white square in the upper left quarter.
Picture makeCornerSquare() {
    Picture image(frameSize);
    for (int y = 12; y < 20; ++y)
        for (int x = 12; x < 20; ++x)
            image(x, y) = glm::u8vec4(255);
    return image;
}

using CApi = CliTest;

TEST_F(CApi, HeadlessFramesEqualRenderInAnyOrder) {
    const auto expected = renderFrames(frameSize, "--text Hi --alpha --fps 25 --wave 0.5,0.5,0 --frames 9");
    const FirePointer fire = createFire({"text=Hi", "alpha", "fps=25", "wave=0.5,0.5,0"});
    for (const int frame : {8, 0, 1, 5, 2})
        EXPECT_TRUE(readFrameAt(fire, frame / 25.0) == expected.at(frame)) << frame;
}

TEST_F(CApi, LoadsSettingsFileAndItsImage) {
    directory.write("dot.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>"
                               "<circle cx='4' cy='4' r='4'/></svg>");
    const std::string preset = "preset=" + directory.write("my.toml", "size = '9x9'\nfuel-image = 'dot.svg'\n");
    const FirePointer fire = createFire({"palette=gas", preset.c_str()});
    EXPECT_TRUE(readFrameAt(fire, 1) == renderFrames(frameSize, "--preset my.toml --palette gas --start 60").at(0));
}

TEST_F(CApi, InvalidBatchLeavesFireUnchanged) {
    const FirePointer fire = createFire({"wind=0.5"});
    const Picture before = readFrameAt(fire, 1);
    for (const auto& [option, status, message] :
         {std::tuple("glow=9", EMBERWAVE_ERROR_INVALID_ARGUMENT, "bad glow '9'"),
          {"glo=1", EMBERWAVE_ERROR_INVALID_ARGUMENT, "unknown setting 'glo'"},
          {"glow", EMBERWAVE_ERROR_INVALID_ARGUMENT, "glow needs a value"},
          {"frames=2", EMBERWAVE_ERROR_INVALID_ARGUMENT, "only to 'emberwave render'"},
          {"edge=outward", EMBERWAVE_ERROR_INVALID_ARGUMENT, "needs keep-clear"},
          {"background=missing.png", EMBERWAVE_ERROR_RUNTIME, "missing.png"}}) {
        EXPECT_EQ(setOptions(fire, {"preset=doom", "size=32x32", option}), status) << option;
        EXPECT_THAT(emberwave_get_last_error(), HasSubstr(message));
        EXPECT_EQ(getValue(fire, "wind"), "0.5");
        EXPECT_EQ(getValue(fire, "preset"), "flame");
        EXPECT_TRUE(readFrameAt(fire, 1) == before) << option;
    }
}

TEST_F(CApi, PresetResetsOptionsButKeepsSize) {
    const FirePointer fire = createFire({"wind=0.5"});
    checkStatus(emberwave_resize(fire.get(), 40, 56));
    checkStatus(setOptions(fire, {"seed=7", "preset=blaze"}));
    EXPECT_EQ(getValue(fire, "wind"), "0");
    EXPECT_TRUE(readFrameAt(fire, 1) == renderFrames({40, 56}, "--preset blaze --seed 7 --start 60").at(0));
}

TEST_F(CApi, RejectsBadArguments) {
    const FirePointer fire = createFire({});
    emberwave_fire* other = fire.get();
    std::uint8_t pixel[4]{};
    unsigned texture = 0;
    const emberwave_audio_levels levels{{2}, {}};
    const auto expectRejection = [](emberwave_status status, const char* message) {
        EXPECT_EQ(status, EMBERWAVE_ERROR_INVALID_ARGUMENT) << message;
        EXPECT_THAT(emberwave_get_last_error(), HasSubstr(message));
    };
    expectRejection(emberwave_create_headless(nullptr, 0, 8, nullptr, &other), "bad size '0x8'");
    EXPECT_EQ(other, nullptr);
    expectRejection(emberwave_create_headless("no such GPU", 8, 8, nullptr, &other), "bad device");
    expectRejection(emberwave_create(nullptr, 8, 8, nullptr, &other), "bad loader");
    expectRejection(emberwave_seek(nullptr, 0), "bad fire");
    expectRejection(emberwave_seek(fire.get(), NAN), "bad time");
    expectRejection(emberwave_read_pixels(fire.get(), pixel, sizeof pixel), "bad byte_count 4: expected 12288");
    expectRejection(emberwave_set_fuel_pixels(fire.get(), pixel, 1, -1), "bad image size 1x-1");
    expectRejection(emberwave_get_texture(fire.get(), &texture), "headless");
    expectRejection(emberwave_set_audio_levels(fire.get(), &levels), "bad audio level 2");
    expectRejection(emberwave_push_audio_samples(fire.get(), levels.spectrum, 48, 0), "bad sample_rate 0");
    EXPECT_EQ(emberwave_create(eglGetProcAddress, 8, 8, nullptr, &other), EMBERWAVE_ERROR_RUNTIME);
    EXPECT_THAT(emberwave_get_last_error(), HasSubstr("no OpenGL context is current"));
    EXPECT_TRUE(readFrameAt(fire, 1) == renderFrames(frameSize, "--start 60").at(0));
}

TEST_F(CApi, EnumeratesOptionsAndPresets) {
    std::map<std::string, emberwave_option_info> infos;
    for (std::size_t index = 0; const emberwave_option_info* info = emberwave_get_option_info(index); ++index)
        infos[info->name] = *info;
    for (const Option& option : getOptions())
        EXPECT_TRUE(infos.contains(std::string(option.name)) || option.group == "Render") << option.name;
    EXPECT_FALSE(infos.contains("frames"));
    const emberwave_option_info& height = infos.at("flame-height");
    EXPECT_THAT(std::tuple(height.kind, height.minimum, height.maximum, height.accepts_auto, height.choices[0]),
                testing::FieldsAre(EMBERWAVE_OPTION_NUMBER, 0.05, 1, 1, nullptr));
    EXPECT_STREQ(height.group, "Fire");
    EXPECT_STREQ(infos.at("edge").choices[1], "top");
    EXPECT_NE(infos.at("palette").choices[0], nullptr);

    const std::size_t presetCount = getBuiltInPresets().size();
    EXPECT_EQ(emberwave_get_preset_info(presetCount - 1)->name, getBuiltInPresets().back().name);
    EXPECT_EQ(emberwave_get_preset_info(presetCount), nullptr);
    const char* value = nullptr;
    checkStatus(emberwave_get_preset_option("doom", "rule", &value));
    EXPECT_STREQ(value, "doom");
}

TEST_F(CApi, FuelPixelsOutlastOptionsUntilCleared) {
    const FirePointer fire = createFire({"fuel-box=0,0,1,1"});
    const Picture square = makeCornerSquare();
    checkStatus(emberwave_set_fuel_pixels(fire.get(), &square(0, 0).r, frameSize.x, frameSize.y));
    checkStatus(setOptions(fire, {"glow=0"}));
    const Picture frame = readFrameAt(fire, 1);
    EXPECT_GT(frame(16, 16).r, 200);
    EXPECT_EQ(frame(16, 32).r, 0);
    EXPECT_EQ(frame(40, 47).r, 0);
    checkStatus(emberwave_set_fuel_pixels(fire.get(), nullptr, 0, 0));
    EXPECT_TRUE(readFrameAt(fire, 0) == renderFrames(frameSize, "--glow 0 --start 0").at(0));
}

TEST_F(CApi, ScenePixelsKeepRowOrderAndStraightAlpha) {
    const FirePointer fire = createFire({"fuel=none", "alpha"});
    Picture scene = makeCornerSquare();
    scene(40, 40) = {255, 0, 255, 51};
    checkStatus(emberwave_set_scene_pixels(fire.get(), &scene(0, 0).r, frameSize.x, frameSize.y));
    EXPECT_TRUE(readFrameAt(fire, 0) == scene);
}

TEST_F(CApi, WaveEqualsWaveOption) {
    const FirePointer fire = createFire({});
    checkStatus(emberwave_add_wave(fire.get(), 0.25, 0.75));
    EXPECT_TRUE(readFrameAt(fire, 0.2) == renderFrames(frameSize, "--wave 0.25,0.75,0 --start 12").at(0));
}

TEST_F(CApi, FollowsAudioLevels) {
    const FirePointer fire = createFire({"audio=live", "react=exposure=2:bass"});
    const emberwave_audio_levels levels{{0, 0.5, 0, 0}, {}};
    checkStatus(emberwave_set_audio_levels(fire.get(), &levels));
    const Picture actual = readFrameAt(fire, 1);
    EXPECT_TRUE(actual == renderFrames(frameSize, "--exposure 1 --start 60").at(0));
}

TEST_F(CApi, AudioSamplesAtAnyRateLightTheSpectrumAtTheirFrequency) {
    const auto findHottestColumn = [](double frequency, int sampleRate) {
        const FirePointer fire = createFire({"audio=live", "fuel=spectrum", "size=96x48"});
        std::vector<float> samples(sampleRate / 4);
        for (std::size_t index = 0; index < samples.size(); ++index)
            samples[index] = std::sin(2 * std::numbers::pi * frequency * index / sampleRate);
        for (const auto chunk : samples | std::views::chunk(333))
            checkStatus(emberwave_push_audio_samples(fire.get(), chunk.data(), chunk.size(), sampleRate));
        const Picture frame = readFrameAt(fire, 1);
        return std::ranges::max(std::views::iota(0, 96), {}, [&](int x) { return frame(x, 46).r + frame(x, 46).g; });
    };
    // The bars are spaced logarithmically from 40 Hz to 11 kHz.
    for (const auto& [frequency, sampleRate] : {std::pair(300.0, 44100), {3000.0, 48000}, {1000.0, 16000}})
        EXPECT_NEAR(findHottestColumn(frequency, sampleRate), 96 * std::log(frequency / 40) / std::log(11000 / 40), 3);
}

TEST_F(CApi, DrawsAndTakesFuelInCallerContext) {
    const HeadlessContext context({}, HeadlessContext::Owner::library);
    Picture square = makeCornerSquare();
    const FirePointer headless = createFire({"fuel-box=0,0,1,1"});
    checkStatus(emberwave_set_fuel_pixels(headless.get(), &square(0, 0).r, frameSize.x, frameSize.y));
    const Picture expected = readFrameAt(headless, 1);

    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    square.flip();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, frameSize.x, frameSize.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, &square(0, 0));
    const auto readBoundTexture = [] {
        Picture image(frameSize);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.values.data());
        image.flip();
        return image;
    };
    const FirePointer fire = createFire({"fuel-box=0,0,1,1"}, HeadlessContext::loader);
    checkStatus(emberwave_set_fuel_texture(fire.get(), texture));
    EXPECT_TRUE(readFrameAt(fire, 1) == expected);

    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    checkStatus(emberwave_draw_over(fire.get(), framebuffer, 8, 0));
    EXPECT_EQ(readBoundTexture()(24, 10), expected(16, 10)); // Also shows that the binding is preserved.
    checkStatus(emberwave_draw(fire.get(), framebuffer));
    EXPECT_TRUE(readBoundTexture() == expected);
    checkStatus(emberwave_get_texture(fire.get(), &texture));
    glBindTexture(GL_TEXTURE_2D, texture);
    EXPECT_TRUE(readBoundTexture() == expected);
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST_F(CApi, HeadlessFireMovesBetweenThreadsAndOutlivesOthers) {
    const HeadlessContext context({}, HeadlessContext::Owner::library);
    const EGLContext callerContext = eglGetCurrentContext();
    const auto expected = renderFrames(frameSize, "--frames 2");
    const FirePointer fire = std::async(std::launch::async, [] { return createFire({}); }).get();
    EXPECT_TRUE(readFrameAt(createFire({}), 0) == expected.at(0));
    EXPECT_TRUE(readFrameAt(fire, 1 / 60.0) == expected.at(1));
    EXPECT_EQ(eglGetCurrentContext(), callerContext);
    EXPECT_NE(glGetString(GL_VERSION), nullptr);
}

TEST_F(CApi, PreservesEnvironmentLocaleAndSignalHandlers) {
    const auto describeProcess = [] {
        std::set<std::string> state{std::setlocale(LC_ALL, nullptr)};
        for (char** variable = environ; *variable != nullptr; ++variable)
            state.emplace(*variable);
        for (int signal = 1; signal < SIGRTMIN; ++signal)
            if (struct sigaction action{}; sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_DFL)
                state.insert(std::format("handler of signal {}", signal));
        return state;
    };
    captureOutput("ffmpeg -v error -f lavfi -i testsrc=s=16x16 -frames 1 ground.tiff");
    const std::string background = "background=" + directory / "ground.tiff";
    const auto before = describeProcess();
    readFrameAt(createFire({"text=Hi", background.c_str()}), 0);
    std::vector<std::string> changes;
    std::ranges::set_symmetric_difference(before, describeProcess(), std::back_inserter(changes));
    EXPECT_THAT(changes, testing::IsEmpty());
}

} // namespace
} // namespace emberwave::test
