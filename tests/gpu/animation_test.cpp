// Keyframes and moving fuel.
#include "engine/animated_stepping.hpp"
#include "reference/animated_stepping.hpp"
#include "reference/shading.hpp"
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

using Animated = GpuTest;

struct AnimationCase {
    [[nodiscard]] Settings getSettings() const {
        Settings settings = makeSettings(preset, changes);
        if (hasImage)
            settings.fuelPicture = makeBar({24, 12});
        return settings;
    }
    [[nodiscard]] std::string describe() const { return std::string(preset) + " " + changes.back(); }

    const char* preset;
    std::vector<std::string> changes;
    bool hasImage = false;
    glm::ivec2 size{50, 44};
};

/// Each changes quickly during its first 0.4 seconds.
std::vector<AnimationCase> getAnimationCases() {
    const std::string path = "keyframe=0:fuel-position=0.2,0.7;0.05:fuel-position=1.3,0.2;0.1:fuel-position=0.5,1.2;"
                             "0.2:fuel-position=0.3,-0.4:step;0.4:fuel-position=0.6,0.6:smooth";
    return {
        {"flame", {"keyframe=0:wind=-1;0.3:wind=1;0:fuel-margin=0;0.2:fuel-margin=0.2;0:cooling=3;0.3:cooling=0"}},
        {"flame", {"wrap=true", "keyframe=0:flame-height=0.9;0.2:flame-height=0.3;0.4:flame-height=0.7"}},
        {"flame",
         {"keyframe=0:flame-height=0.2;0.2:flame-height=0.8;0.4:flame-height=0.3;0:detail=2;0.3:detail=0.4"},
         false,
         {12, 460}},
        {"flame", {"loop=0.5", "fuel=spot", "taper=2", path}},
        {"flame", {"speed=0.3", "fuel=spot", "edge=left", path + ";0:spot-width=0.1;0.4:spot-width=0.5"}},
        {"flame", {path + ";0:fuel-box=0,0,0.2,0.2;0.3:fuel-box=0,0,0.7,0.7"}, true},
        {"flame", {"ignite-from=0.1,0.3", "spread=0.3"}, true},
        {"flame",
         {"edge=right", "spread=0.4", "keyframe=0:fuel-position=0.6,0.5;0.3:fuel-position=0.4,0.6", "burn-away=true"},
         true},
        {"classic", {"ignite-from=top", "spread=0.4", "burn-reveal=true"}, true},
        {"classic", {"keyframe=0:cooling=0;0.3:cooling=9"}},
        {"blaze", {"wrap=true", "step-rate=180", "keyframe=0:flame-height=0.9;0.3:flame-height=0.2"}},
        {"blaze", {"fuel=spot", path}},
        {"doom", {"edge=top", path}, true}};
}

TEST_F(Animated, HeatMatchesTheReference) {
    for (const AnimationCase& entry : getAnimationCases()) {
        SCOPED_TRACE(entry.describe());
        Settings settings = entry.getSettings();
        settings.ignite = true;
        Engine engine(device, settings, entry.size);
        reference::Simulation expected(settings, entry.size);
        std::int64_t stepCount = 0;
        for (const int count : {1, 2, 5, 1, 6, 11}) {
            reference::stepAnimated(expected, stepCount, stepCount + count);
            stepCount += count;
            engine.seek(engine.getParameters().config.clock.getSeconds(stepCount));
            ASSERT_TRUE(hasNoDifference(compare(expected.getVisibleHeat(), engine.readHeat()))) << stepCount;
        }
        EXPECT_GT(std::ranges::max(engine.readHeat().cells.values), 0);
    }
}

TEST_F(Animated, FrameMatchesTheReference) {
    Settings settings =
        makeSettings("flame", {"ignite=true", "fuel-layer=front", "sparks=0",
                               "keyframe=0:palette=blackbody;1:palette=gas;0:glow=0;1:glow=4;0:exposure=0;1:exposure=2;"
                               "0:fuel-position=0.2,0.7;1:fuel-position=0.8,0.5"});
    settings.fuelPicture = makeBar({40, 18});
    settings.keyframes.push_back({0, "text-colour", glm::u8vec3(255, 0, 0)});
    settings.keyframes.push_back({0.5, "text-colour", glm::u8vec3(0, 0, 200)});
    EXPECT_EQ(renderFrame(settings, {50, 44}, 0.25)(17, 28), glm::u8vec4(128, 0, 100, 255));

    for (const int frontMode : {0, 1, 2, 3}) {
        settings.igniteFrom = frontMode > 0 ? std::optional(Edge::right) : std::nullopt;
        settings.burnAway = frontMode == 2;
        settings.burnReveal = frontMode == 3;
        settings.spread = 0.6;
        reference::Simulation simulation(settings, {50, 44});
        reference::stepAnimated(simulation, 0, 15);
        Picture expected({50, 44});
        std::ranges::transform(reference::renderFrame(simulation, 15, 0.25, FrameFormat::srgb8).values,
                               expected.values.begin(), [](glm::dvec4 color) { return glm::round(color); });
        expected.flip();
        EXPECT_TRUE(matches(expected, renderFrame(settings, {50, 44}, 0.25), colorTolerance)) << frontMode;
    }
}

TEST_F(Animated, SeekEqualsPlayback) {
    for (const AnimationCase& entry : getAnimationCases()) {
        SCOPED_TRACE(entry.describe());
        Settings settings = entry.getSettings();
        settings.keyframes.push_back({0, "palette", std::string("gas")});
        settings.keyframes.push_back({0.5, "palette", std::string("blackbody")});
        Engine played(device, settings, entry.size);
        for (int frame = -3; frame <= 22; ++frame) {
            played.seek(frame / 50.0);
            played.drawToTexture();
            if (frame == 7 || frame == 22) {
                ASSERT_TRUE(matches(readFrame(played), renderFrame(settings, entry.size, frame / 50.0))) << frame;
            }
        }
    }
}

TEST_F(Animated, HistoryHoldsForTheSlowestPartOfTheAnimation) {
    // Heat that rose slowly, or was hardly cooled, is still in the frame just after the change.
    for (const AnimationCase& entry :
         {AnimationCase{"flame", {"cooling=0", "keyframe=0:flame-height=0.25;4:flame-height=1:step"}},
          AnimationCase{"classic", {"keyframe=0:cooling=0;4:cooling=32:step"}}}) {
        Engine played(device, entry.getSettings(), entry.size);
        for (int second = 0; second <= 4; ++second)
            played.seek(second);
        EXPECT_TRUE(hasNoDifference(compare(played.readHeat(), simulateHeat(entry.getSettings(), entry.size, 4))))
            << entry.describe();
    }
}

/// Knows nothing of animation. Its history grows with the flame height, and shrinks with the cooling.
class RecordingSolver final : public Solver {
public:
    RecordingSolver(gl::RenderDevice& device, const FrameParameters& frame, FuelMask& fuelMask)
        : Solver(device, frame, fuelMask, Packing::quads) {}
    void configure() override { settings = frame_.settings; }
    void step(std::int64_t first, std::int64_t end) override {
        batches.emplace_back(first, end, settings.cooling.value_or(0));
    }
    [[nodiscard]] int getHistoryLength() const override {
        return int(100 * settings.flameHeight.value_or(0) / settings.cooling.value_or(1));
    }
    StepInput computeStepInput(std::int64_t) override { return {}; }
    void onHeatReplaced() override {}

    Settings settings;
    std::vector<std::tuple<int, int, double>> batches;
};

TEST_F(Animated, AnySolverGetsTheSettingsOfEachStepAndItsLongestHistory) {
    FrameParameters frame(
        makeSettings("flame", {"step-rate=4", "keyframe=1:cooling=4;1.5:cooling=2;"
                                              "5:flame-height=0.5;6:flame-height=1;7:flame-height=0.25"}),
        {8, 8});
    FuelMask fuelMask(device);
    RecordingSolver solver(device, frame, fuelMask);
    solver.configure();
    EXPECT_EQ(findMaxHistoryLength(solver, frame), 50);
    stepAnimated(solver, frame, 0, 10);
    EXPECT_EQ(solver.batches, (decltype(solver.batches){{0, 4, 4}, {4, 5, 3}, {5, 10, 2}}));
}

TEST_F(Animated, OneKeyframeEqualsThePlainOption) {
    const Settings plain = makeSettings("torch", {"wind=0.5", "fuel-position=0.4,0.7", "flame-height=0.4"});
    const Settings animated = makeSettings("torch", {"keyframe=9:wind=0.5;1:fuel-position=0.4,0.7;0:flame-height=0.4"});
    EXPECT_TRUE(matches(renderFrame(plain, {48, 64}, 0.5), renderFrame(animated, {48, 64}, 0.5)));
}

TEST_F(Animated, LoopRepeatsExactly) {
    const Settings settings = makeSettings("flame", {"loop=0.7", "wrap=true", "fuel=spot",
                                                     "keyframe=0.1:fuel-position=0.3,0.7;0.4:fuel-position=0.7,0.5;"
                                                     "0:detail=1;0.3:detail=2;0.2:palette=gas;0.6:palette=blackbody"});
    for (const double seconds : {0.0, 0.31})
        EXPECT_TRUE(matches(renderFrame(settings, {50, 44}, seconds), renderFrame(settings, {50, 44}, 7000 + seconds)));
}

TEST_F(Animated, ASmallChangeLateInAClipKeepsTheSameFlames) {
    for (const std::string mode : {"wrap=false", "wrap=true", "loop=3600"}) {
        const Heat plain = simulateHeat(makeSettings("flame", {mode}), {96, 160}, 3001);
        const auto getDifference = [&](const std::string& change) {
            const Heat heat = simulateHeat(makeSettings("flame", {mode, change}), {96, 160}, 3001);
            double sum = 0;
            for (const auto [expected, actual] : std::views::zip(plain.cells.values, heat.cells.values))
                sum += std::abs(actual - expected);
            return sum;
        };
        const double difference = getDifference("keyframe=3000:flame-height=0.6;3001:flame-height=0.602;3000:wind=0;"
                                                "3001:wind=0.005;3000:detail=1;3001:detail=1.003");
        EXPECT_GT(difference, 0) << mode;
        EXPECT_LT(difference, 0.25 * getDifference("seed=2")) << mode;
    }
}

TEST_F(Animated, FuelLeavesAnUnbrokenTrailUnlessItJumps) {
    // From outside the frame, by a corner, to outside the frame, within one step.
    const auto countHotColumns = [&](const char* presetName, const std::string& easing) {
        const Heat heat =
            simulateHeat(makeSettings(presetName, {"fuel=spot", "spot-width=0.2", "ignite=true",
                                                   "keyframe=0.101:fuel-position=-0.5,0.8;0.105:fuel-position=0.5,0.4" +
                                                       easing + ";0.11:fuel-position=1.5,0.8" + easing}),
                         {200, 60}, 7 / 60.0);
        int count = 0;
        for (int x = 20; x < 180; ++x) {
            const int pathRow = 24 + std::abs(x - 100) * 24 / 200;
            count += heat.cells(x, pathRow) > 0 || heat.cells(x, pathRow - 6) > 0;
        }
        return count;
    };
    for (const char* presetName : {"flame", "doom"}) {
        EXPECT_GT(countHotColumns(presetName, ""), presetName[0] == 'f' ? 159 : 150) << presetName;
        EXPECT_LT(countHotColumns(presetName, ":step"), 20) << presetName;
    }
}

TEST_F(Animated, FuelPositionIsTheCentreOnEveryEdge) {
    for (const std::string edge : {"bottom", "top", "left", "right"}) {
        const Heat heat = simulateHeat(makeSettings("flame", {"fuel=spot", "spot-width=0.15", "ignite=true",
                                                              "flicker=0", "edge=" + edge, "fuel-position=0.3,0.6"}),
                                       {200, 150}, 1 / 60.0);
        glm::dvec3 sum(0);
        for (int y = 0; y < 150; ++y)
            for (int x = 0; x < 200; ++x)
                sum += glm::dvec3(x + 0.5, y + 0.5, 1) * double(heat.cells(x, y));
        // The fuel is extended in the direction of the flames, by a step's rise.
        EXPECT_LT(glm::distance(glm::dvec2(sum) / sum.z, {60, 90}), 5) << edge;
    }
}

TEST_F(Animated, ConfigureLeavesNothingOfThePreviousTrailOrFront) {
    const auto picture = makeBar({24, 12});
    Engine engine(device, {}, {50, 44});
    for (const char* change : {"keyframe=0:fuel-position=0.2,0.7;1:fuel-position=0.8,0.5", "wind=0", "burn-away=true",
                               "burn-reveal=true", "ignite-from=top", "fuel-layer=front"}) {
        Settings settings = makeSettings("flame", {"ignite=true", "spread=0.5", change});
        settings.fuelPicture = picture;
        engine.configure(settings, {50, 44});
        engine.seek(0.25);
        EXPECT_TRUE(matches(renderFrame(settings, {50, 44}, 0.25), readFrame(engine))) << change;
        engine.seek(0.3); // The next seek is then a replay.
    }
}

TEST_F(Animated, ConfigurePreservesTheKeyframesAndTheHeat) {
    Settings settings = makeSettings("flame", {"keyframe=0:flame-height=0.3;1:flame-height=0.9;0:glow=0;9:glow=2"});
    Engine engine(device, settings, {50, 200});
    engine.seek(2);
    const Heat heat = engine.readHeat();
    settings.sparks = 2;
    engine.configure(settings, {50, 200});
    EXPECT_EQ(engine.readSettings(), settings);
    EXPECT_TRUE(hasNoDifference(compare(heat, engine.readHeat())));

    const Picture frame = readFrame(engine);
    settings.keyframes.push_back({0, "palette", std::string("lavender")});
    EXPECT_ERROR(engine.configure(settings, {50, 200}), UsageError, "unknown palette 'lavender'");
    EXPECT_TRUE(matches(frame, readFrame(engine)));
}

} // namespace
} // namespace emberwave::test
