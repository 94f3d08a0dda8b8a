// The GPU against the CPU reference, by the comparison that `verify` uses.
#include "app/verify/output_comparison.hpp"
#include "model/shader_library.hpp"
#include "reference/simulation.hpp"
#include "settings/options.hpp"
#include "support/gpu.hpp"
#include "support/test_name.hpp"

#include <format>

namespace emberwave::test {
namespace {

using Parity = GpuTest;

class EachByteFire : public GpuTest, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, EachByteFire, testing::Values("blaze", "embers", "classic", "classic7", "ohnicek", "doom"),
                         [](const auto& parameter) { return parameter.param; });

TEST_P(EachByteFire, MatchesOnBothSidesOfEveryBoundary) {
    // Across: words, texels, blocks, groups and the embers' 16-bit sums. Upward: the kernels' reach and the sweeps.
    for (const char* wrap : {"wrap=false", "wrap=true"}) {
        const Settings settings = makeSettings(GetParam(), {"cell-size=1", "cooling=1.3", wrap});
        for (const int width : {1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 255, 256, 257, 1500})
            EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {width, 9}, -2, {1, 4}})))
                << width << ' ' << wrap;
        for (const int height : {1, 2, 3, 4, 63, 64, 65, 127, 128, 129})
            EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {35, height}, 0, {1, 5}})))
                << height << ' ' << wrap;
    }
}

TEST_P(EachByteFire, MatchesForManyStepsAtOnce) {
    for (const gl::TuningProfile& tuning : getMainProfiles()) {
        device.tuning = tuning;
        for (const auto& [size, wrap] : {std::pair(glm::ivec2(65, 1090), "wrap=false"), {{47, 830}, "wrap=true"}}) {
            const Settings settings = makeSettings(GetParam(), {"cell-size=1", "cooling=0.4", wrap});
            EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, size, (1LL << 32) - 20, {16, 31}})))
                << formatTuningProfile(tuning);
        }
    }
}

TEST_P(EachByteFire, MatchesWhileTheFuelFadesWithinAPass) {
    const Settings settings = makeSettings(GetParam(), {"cell-size=1", "step-rate=60", "burn=0,0.4", "show-fuel=true"});
    EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {40, 400}, 0, {16, 16}})));
}

TEST_P(EachByteFire, MatchesWhenAShapeBurns) {
    for (const char* change : {"wrap=false", "wrap=true", "edge=right"}) {
        Settings settings = makeSettings(GetParam(), {"cell-size=1", "burn=0,0.2", "fuel-box=0,0.3,1,0.7", change});
        settings.fuelPicture = makeBar({30, 20});
        EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {70, 300}, 2, {1, 12}}))) << change;
    }
}

TEST_P(EachByteFire, MatchesWhenPaintCrossesTheEdgeFuel) {
    const Settings settings = makeSettings(GetParam(), {"cell-size=1", "wrap=true"});
    const reference::FuelInput fuel{.strokes = {{{0, 1}, {1, 0.8}, 0.03}, {{0.2, 0.3}, {0.9, 0.35}}}};
    EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {70, 400}, 3, {8, 8}, fuel})));
}

TEST_F(Parity, FlameMatchesWithEveryKindOfMaskedFuel) {
    const std::vector<Stroke> strokes{
        {{0.1, 0.2}, {0.2, 0.3}, 0.01}, {{-0.5, 0.9}, {1.5, 0.4}, 0.04}, {{0.5, 0.5}, {0.5, 0.7}, 0.1, true}};
    for (const gl::TuningProfile& tuning : getMainProfiles()) {
        device.tuning = tuning;
        for (const char* change :
             {"wrap=true", "fuel=spot", "edge=top", "edge=left", "edge=right", "edge=all", "fuel-box=0.7,0.6,1,0.6"}) {
            ComparisonCase comparison{
                makeSettings("flame", {change, "wind=0.4", "taper=1"}), {301, 190}, 0, {2}, {.strokes = strokes}};
            EXPECT_TRUE(hasNoDifference(compareHeat(device, comparison))) << change;
            comparison.settings.fuelPicture = makePlaid({40, 25});
            comparison.fuel.isLive = !tuning.prefersCompute;
            EXPECT_TRUE(hasNoDifference(compareHeat(device, comparison))) << change;
            if (!tuning.prefersCompute) {
                EXPECT_TRUE(hasNoDifference(compareFrame(device, comparison))) << change;
            }
        }
    }
}

TEST_F(Parity, FlameMatchesOnBothSidesOfEveryBoundary) {
    for (const gl::TuningProfile& tuning : getMainProfiles()) {
        device.tuning = tuning;
        for (const char* wrap : {"wrap=false", "wrap=true"}) {
            const Settings settings = makeSettings("flame", {wrap, "wind=0.5"});
            for (const int width : {1, 2, 3, 15, 16, 17, 63, 64, 65, 130})
                EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {width, 200}, 0, {1, 2}})))
                    << width << ' ' << wrap;
            // Finer grids, then 1, 2, 3 and 4 quads between nodes.
            for (const int height : {1, 2, 50, 181, 255, 256, 257, 600, 900, 1201})
                EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {5, height}, 9, {1, 2}})))
                    << height << ' ' << wrap;
        }
    }
}

// Random heat is hot everywhere. Only real flames show whether the blocks that are skipped were truly cold.
TEST_F(Parity, FlameSkipsOnlyWhatIsCold) {
    const std::vector<std::string> scenes[] = {{"fuel-margin=0.3"},
                                               {"fuel-margin=0.4", "wind=2", "wrap=true"},
                                               {"fuel=spot", "wind=-2", "turbulence=3"},
                                               {"fuel=spot", "burn=0,0.3"},
                                               {"fuel-margin=0.4", "step-rate=4"}};
    for (const auto& changes : scenes) {
        const Settings settings = makeSettings("flame", changes);
        Engine engine(device, settings, {150, 210});
        reference::Simulation reference(settings, {150, 210});
        engine.setHeat(Image<std::uint16_t>(reference.grid.size), 0);
        for (int step = 0; step < 60; step += 20) {
            reference.step(step, step + 20);
            engine.seek(engine.getParameters().config.clock.getSeconds(step + 20));
            EXPECT_TRUE(hasNoDifference(compare(reference.getVisibleHeat(), engine.readHeat()))) << changes.back();
        }
    }
}

TEST_F(Parity, FramesMatchFromEveryEdge) {
    for (const char* name : {"flame", "ohnicek", "jare"}) {
        for (const char* edge : {"edge=top", "edge=left", "edge=right", "edge=all"}) {
            const ComparisonCase comparison{makeSettings(name, {edge, "cell-size=3", "wave=0.4,0.5,-0.2"}), {130, 101}};
            EXPECT_TRUE(hasNoDifference(compareHeat(device, comparison))) << name << ' ' << edge;
            EXPECT_TRUE(hasNoDifference(compareFrame(device, comparison))) << name << ' ' << edge;
        }
    }
}

TEST_F(Parity, TheComputeEntryPointMatches) {
    device.tuning = gl::getTuningProfile(Tuning::gpu);
    const std::vector<std::string> scenes[] = {{"edge=all", "sparks=4"},
                                               {"cell-size=3", "edge=left"},
                                               {"pixel-art=true", "cell-size=2", "wave-intensity=0"},
                                               {"rule=jare"},
                                               {"fuel=none", "alpha=true"}};
    for (const auto& changes : scenes) {
        Settings settings = makeSettings("flame", changes);
        settings.waves = {{{0.4, 0.5}, -0.2}, {{0.6, 0.5}, -0.3}, {{0.5, 0.4}, -0.25}};
        EXPECT_TRUE(hasNoDifference(compareFrame(device, {settings, {130, 201}}))) << changes[0];
    }
    Settings settings = makeSettings("flame", {"fuel-layer=front", "wave=0.5,0.5,-0.2"});
    settings.fuelPicture = makeBar({12, 8});
    settings.backgroundPicture = makePlaid({50, 70});
    settings.foregroundPicture = std::make_shared<Picture>(glm::ivec2(3, 3), glm::u8vec4(10, 200, 90, 60));
    EXPECT_TRUE(hasNoDifference(compareFrame(device, {settings, {90, 200}})));
}

TEST_F(Parity, OutputFormatsMatch) {
    for (const gl::TuningProfile& tuning : getMainProfiles()) {
        device.tuning = tuning;
        for (const PixelFormat format : {PixelFormat::rgba, PixelFormat::yuv420, PixelFormat::yuv444Depth10})
            EXPECT_TRUE(hasNoDifference(compareOutput(device, format)));
    }
}

TEST_F(Parity, LayersMatch) {
    for (const char* change :
         {"fuel-layer=glowing", "fuel-layer=front", "fuel-layer=hidden", "alpha=true", "palette=doom"}) {
        Settings settings = makeSettings("flame", {change});
        settings.fuelPicture = makeBar({12, 8});
        settings.backgroundPicture = makePlaid({50, 70});
        auto overlay = std::make_shared<Picture>(glm::ivec2(3, 3), glm::u8vec4(10, 200, 90, 60));
        settings.foregroundPicture = overlay;
        EXPECT_TRUE(hasNoDifference(compareFrame(device, {settings, {90, 200}}))) << change;
    }
}

TEST_F(Parity, AMutatedShaderIsDetected) {
    const struct {
        const char *file, *original, *mutated, *preset;
    } mutations[] = {{"heat/row_sweep.glsl", "own.w << 16 | own.w >> 16", "own.w", "classic"},
                     {"heat/flame.comp", "- flow.z", "- flow.z - 1", "flame"},
                     {"common/noise.glsl", "30 * parabola", "29 * parabola", "flame"},
                     {"fuel/base_flow.comp", "height.rise,", "height.rise + 1,", "flame"},
                     {"fuel/area_resample.comp", "(1u << 21)", "0u", "torch"},
                     {"colour/glow_blur.comp", "params.strength *", "0.5 *", "flame"},
                     {"colour/spark.glsl", "1.6 * squared", "0.6 * squared", "inferno"},
                     {"colour/palette.glsl", "fract(index)", "0.0", "gas"},
                     {"wave/wave.glsl", "1.0 - pow", "0.9 - pow", "classic"}};
    for (const auto& parameter : mutations) {
        gl::ShaderSources sources = getBuiltInShaders();
        std::string& text = sources.at(parameter.file);
        text.replace(text.find(parameter.original), std::string_view(parameter.original).size(), parameter.mutated);
        device.programs.replaceSources(sources);
        const ComparisonCase comparison{makeSettings(parameter.preset, {"wave=0.5,0.5,-0.1"}), {64, 200}};
        const Difference heat = compareHeat(device, comparison);
        const Difference difference = heat.count > 0 ? heat : compareFrame(device, comparison);
        EXPECT_GT(difference.count, 0U) << parameter.file;
        EXPECT_THAT(difference.first, testing::HasSubstr("from the top left"));
    }
}

class EachPreset : public GpuTest, public testing::WithParamInterface<std::string> {};
/// The reference is slow in three dimensions, so two presets stand for the plume and the edge of all the volumes.
std::vector<std::string> getPresetsForLimits() {
    std::vector<std::string> names = getPresetNames();
    std::erase_if(names, [](const std::string& name) {
        return preset(name).rule == Rule::volume && name != "bonfire" && name != "hearth";
    });
    return names;
}

INSTANTIATE_TEST_SUITE_P(, EachPreset, testing::ValuesIn(getPresetsForLimits()), toTestName);

TEST_P(EachPreset, MatchesAtTheLimitsOfEverySetting) {
    interceptor.poisonsTextures = false;
    for (const Option& parameter : getOptions()) {
        if (parameter.field.kind != Option::Kind::number && parameter.field.kind != Option::Kind::integer)
            continue;
        if (parameter.group == "Render" || (parameter.name == "loop" && GetParam() == "jare"))
            continue;
        for (const double value : {parameter.field.range.minimum, parameter.field.range.maximum}) {
            const std::string change = std::format("{}={}", parameter.name, value);
            const int width = preset(GetParam()).edge != Edge::bottom   ? 40
                              : preset(GetParam()).rule == Rule::volume ? 3
                                                                        : 9;
            ComparisonCase comparison{makeSettings(GetParam(), {change}), {width, 40}, 3};
            if (!comparison.settings.loop)
                comparison.settings.waves = {{{0.5, 0.5}, 0}};
            EXPECT_TRUE(hasNoDifference(compareHeat(device, comparison))) << change;
            EXPECT_TRUE(hasNoDifference(compareFrame(device, comparison))) << change;
        }
    }
}

} // namespace
} // namespace emberwave::test
