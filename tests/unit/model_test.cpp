// The parts of the fire that need no GPU.
#include "model/ember_walk.hpp"
#include "model/frame_parameters.hpp"
#include "model/resample.hpp"
#include "reference/shading.hpp"

#include <gmock/gmock.h>

namespace emberwave {
namespace {

using Rgb = glm::u8vec3;

TEST(Palettes, AreOrderedSteppedAndFaded) {
    Settings settings;
    settings.palette = {Rgb(0, 200, 0), Rgb(0, 0, 200), Rgb(200, 0, 0)};
    EXPECT_EQ(reference::PaletteFunction(settings).getColor(0.25), glm::dvec3(0, 100, 100));
    EXPECT_EQ(reference::PaletteFunction(settings).getLight(0), glm::dvec3(0));
    settings.paletteStepped = true;
    EXPECT_EQ(reference::PaletteFunction(settings).getColor(0.33), glm::dvec3(0, 200, 0));
    EXPECT_EQ(reference::PaletteFunction(settings).getColor(0.34), glm::dvec3(0, 0, 200));
    settings.paletteOrder = PaletteOrder::reversed;
    EXPECT_EQ(reference::PaletteFunction(settings).getColor(0), glm::dvec3(200, 0, 0));
    settings.paletteOrder = PaletteOrder::sorted;
    EXPECT_EQ(reference::PaletteFunction(settings).getColor(0), glm::dvec3(0, 0, 200));
    EXPECT_EQ(reference::PaletteFunction(settings).getColor(1), glm::dvec3(0, 200, 0));
}

TEST(Clock, AFrameShowsTheFloorOfItsSteps) {
    for (const FrameRate fps : {FrameRate{60, 1}, {25, 1}, {30000, 1001}, {144, 1}}) {
        for (const std::int64_t rate : {1, 60, 70, 1440}) {
            Settings settings = preset("classic");
            settings.stepRate = rate;
            const StepClock clock(settings, {320, 200});
            for (const std::int64_t first : {0LL, 10'000'000LL, 9'999'999'000LL})
                for (std::int64_t frame = first; frame < first + 1001; ++frame)
                    ASSERT_EQ(clock.getStepCount(double(frame * fps.seconds) / double(fps.frames)),
                              frame * rate * fps.seconds / fps.frames);
        }
    }
}

TEST(Clock, ARendersRateIsAMultipleOfItsFrameRate) {
    const glm::ivec2 size(1920, 1080);
    EXPECT_EQ(getEvenStepRate({}, size, {25, 1}), 50);
    EXPECT_EQ(getEvenStepRate({}, size, {144, 1}), 144);
    EXPECT_DOUBLE_EQ(getEvenStepRate({}, size, {30000, 1001}), 60000.0 / 1001);
    EXPECT_EQ(getEvenStepRate(preset("blaze"), size, {60, 1}), 720);
    EXPECT_EQ(getEvenStepRate(preset("blaze"), size * 2, {60, 1}), 1440);
    Settings slow = preset("classic");
    slow.speed = 0.25;
    EXPECT_EQ(getEvenStepRate(slow, size, {60, 1}), 15);
}

TEST(Layout, TheClassicRulesDefaultTo200Rows) {
    EXPECT_EQ(FrameLayout(preset("classic"), {320, 200}).cellSize, 1);
    EXPECT_EQ(FrameLayout(preset("classic"), {1920, 1080}).cellSize, 5);
    EXPECT_EQ(FrameLayout(preset("blaze"), {1920, 1080}).cellSize, 1);
}

TEST(Layout, MapsEachEdgeToTheBottom) {
    const std::pair<Edge, glm::dvec2> expectations[] = {{Edge::bottom, {97, 20}},
                                                        {Edge::top, {97, 40}},
                                                        {Edge::left, {20, 97}},
                                                        {Edge::right, {20, 3}},
                                                        {Edge::all, {120, 3}}};
    for (const auto& [edge, expected] : expectations) {
        Settings settings;
        settings.edge = edge;
        EXPECT_EQ(FrameLayout(settings, {100, 60}).toUpright({97, 20}), expected);
    }
}

TEST(Embers, MoveByMinusThreeToFour) {
    EmberWalk walk(SimulationConfig(preset("embers"), {9, 10})); // One ember, and few enough columns to tell its move.
    const auto getPosition = [&](std::int64_t step) { return -walk.getDistanceSums(step).back(); };
    std::map<int, int> moves;
    for (std::int64_t step = -10; step < 8000; ++step) {
        const int before = getPosition(step);
        ++moves[(getPosition(step + 1) - before + 12) % 9 - 3];
    }
    for (int move = -3; move <= 4; ++move)
        EXPECT_NEAR(moves[move], 1000, 150) << move;
    EXPECT_EQ(moves[5], 0);
}

TEST(Layers, FuelFitsItsBoxAndABackgroundCovers) {
    Settings settings;
    settings.fuelBox = {0.5, 0, 0.5, 0.4};
    EXPECT_EQ(fitFuelImage(settings, {200, 100}, {10, 20}), (Region{{140, 60}, {160, 100}}));
    Picture stripes({4, 8}, {0, 0, 0, 255});
    std::fill_n(&stripes(0, 2), 16, glm::u8vec4(200, 0, 0, 255));
    EXPECT_THAT(resampleToCover(stripes, {200, 100}).values, testing::Each(glm::u8vec4(200, 0, 0, 255)));
}

} // namespace
} // namespace emberwave
