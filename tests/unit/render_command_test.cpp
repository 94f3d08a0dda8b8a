#include "app/viewer/render_command.hpp"

#include "model/step_clock.hpp"
#include "settings/options.hpp"
#include "settings/presets.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace emberwave {
namespace {

using testing::HasSubstr;

std::string buildCommand(const char* presetName, std::initializer_list<std::pair<const char*, const char*>> changes,
                         SimulationTime time = {}) {
    const SettingsSource& preset = getBuiltInPreset(presetName).source;
    SettingsSource source = preset;
    source.ignite = true;
    for (const auto& [name, value] : changes)
        getOption(name).set(source, value);
    return buildRenderCommand(source, presetName, preset, time);
}

TEST(RenderCommand, ListsOnlyOptionsThatDifferFromPreset) {
    EXPECT_EQ(buildCommand("flame", {}), "emberwave render --ignite --preset flame --start 0 -o fire.png");
    EXPECT_EQ(buildCommand("flame", {{"size", "640x360"}, {"wind", "-0.5"}, {"wrap", "true"}}, {2.5, 60}),
              "emberwave render --ignite --preset flame --size 640x360 --wrap --wind=-0.5 --start 150 -o fire.png");
    EXPECT_THAT(buildCommand("doom", {{"wrap", "false"}}), HasSubstr(" --wrap=false "));
}

TEST(RenderCommand, QuotesShellMetacharacters) {
    EXPECT_THAT(buildCommand("flame", {{"text", "it's $5; `ok`"}}), HasSubstr(R"( --text 'it'\''s $5; `ok`' )"));
    EXPECT_THAT(buildCommand("flame", {{"palette", "#000,#f00"}}), HasSubstr(" --palette '#000,#f00' "));
}

TEST(RenderCommand, UsesAbsolutePaths) {
    const std::string workingDirectory = std::filesystem::current_path().string();
    EXPECT_THAT(buildCommand("flame", {{"background", "sky.jpg"}}), HasSubstr(workingDirectory + "/sky.jpg"));
    EXPECT_THAT(buildRenderCommand({}, "mine.toml", {}, {}), HasSubstr(workingDirectory + "/mine.toml"));
}

TEST(RenderCommand, ListsKeyframesAndPaint) {
    const std::string palettePath = (std::filesystem::current_path() / "ice.gpl").string();
    EXPECT_THAT(
        buildCommand("flame", {{"keyframe", "0:wind=1;2:palette=ice.gpl"}, {"paint", "0,0,1,1,0.1;-1,0,1,0,0.2"}}),
        testing::AllOf(HasSubstr(" --keyframe '0:wind=1' --keyframe '2:palette=" + palettePath + "' "),
                       HasSubstr(" --paint 0,0,1,1,0.1 --paint=-1,0,1,0,0.2 ")));
}

TEST(RenderCommand, RepeatsPresetKeyframesThatAPlainOptionWouldRemove) {
    EXPECT_THAT(buildCommand("stinger", {}), testing::Not(HasSubstr("--keyframe")));
    EXPECT_THAT(buildCommand("stinger", {{"glow", "2.5"}}), HasSubstr(":glow="));
}

TEST(RenderCommand, SavedSettingsKeepStepRateAndLoopSeamlessly) {
    SettingsSource source = getBuiltInPreset("classic").source;
    source.size = {320, 200};
    source.ignite = true;
    EXPECT_TRUE(adaptToRender(source) == source);
    source.speed = 0.75;
    EXPECT_EQ(adaptToRender(source).stepRate, StepClock(source, source.size).stepRate);
    source.loop = 2;
    EXPECT_FALSE(adaptToRender(source).ignite);
}

TEST(RenderCommand, PreservesStepRate) {
    EXPECT_THAT(buildCommand("classic", {{"speed", "0.75"}}, {1, 45}), HasSubstr(" --step-rate 45 --start 60 "));
    EXPECT_THAT(buildCommand("classic", {{"speed", "0.75"}}, {46.0 / 45, 45}), HasSubstr(" --fps 45 --start 46 "));
}

TEST(RenderCommand, OverridesPresetFrameCount) {
    SettingsSource preset;
    preset.frames = 100;
    EXPECT_THAT(buildRenderCommand(preset, "mine.toml", preset, {}), HasSubstr(" --frames auto "));
}

} // namespace
} // namespace emberwave
