// Seeking, looping and going out.
#include "model/burn_out.hpp"
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

#include <rapidcheck.h>

namespace emberwave::test {
namespace {

using Time = GpuTest;

bool isCold(const Heat& heat) {
    return std::ranges::max(heat.cells.values) == 0;
}

double getDifference(const Picture& from, const Picture& to) {
    double sum = 0;
    for (std::size_t i = 0; i < from.values.size(); ++i)
        for (int channel = 0; channel < 3; ++channel)
            sum += std::abs(from.values[i][channel] - to.values[i][channel]);
    return sum;
}

/// A small fire of any rule with a bounded history, for RapidCheck.
std::pair<Settings, glm::ivec2> generateFire() {
    const char* name = *rc::gen::element("flame", "blaze", "embers", "classic", "classic7", "ohnicek", "doom");
    Settings settings = preset(name);
    settings.seed = *rc::gen::arbitrary<std::uint32_t>();
    settings.wrap = *rc::gen::arbitrary<bool>();
    settings.flameHeight = *rc::gen::element(0.3, 0.6, 1.0);
    if (settings.rule != Rule::flame && *rc::gen::arbitrary<bool>())
        settings.cooling = 0;
    if (*rc::gen::element(true, false, false))
        settings.fuelPicture = makeBar({8, 6});
    const auto side = rc::gen::resize(100, rc::gen::inRange(1, 50));
    return {settings, {*side, 40 + *side}};
}

TEST_F(Time, ASpeedChangeDoesNotRelightAFinishedBurn) {
    Settings settings = makeSettings("flame", {"burn=0,2"});
    Engine engine(device, settings, {64, 48});
    engine.seek(6);
    settings.speed = 4;
    engine.configure(settings, {64, 48});
    EXPECT_EQ(engine.getTime(), 6);
    EXPECT_TRUE(isCold(engine.readHeat()));
}

TEST_F(Time, ASpeedChangeDoesNotReplayAWave) {
    Settings settings = makeSettings("flame", {"wave=0.5,0.5,1.4"});
    Engine engine(device, settings, {64, 48});
    engine.seek(6);
    settings.speed = 4;
    engine.configure(settings, {64, 48});
    EXPECT_EQ(engine.getTime(), 6);
}

TEST_F(Time, ASmallHeightChangeHasASmallEffectAtALateTime) {
    for (const char* name : {"flame", "blaze"}) {
        const auto render = [&](const char* change) {
            return renderFrame(makeSettings(name, {change}), {160, 180}, 600);
        };
        const Picture frame = render("flame-height=0.6");
        EXPECT_LT(getDifference(frame, render("flame-height=0.601")),
                  getDifference(frame, render("flame-height=0.7")) / 5)
            << name;
    }
}

TEST_F(Time, ASeekEqualsSteppingFromAnyEarlierHeat) {
    EXPECT_TRUE(rc::check([&] {
        const auto [settings, size] = generateFire();
        Engine stepped(device, settings, size);
        const Solver& solver = stepped.getSolver();
        const auto first = *rc::gen::element<std::int64_t>(-70, 0, (1LL << 32) - 30, 600'000'000);
        stepped.setHeat(makeRandomHeat(solver.getHeatView().grid.size, getRuleTraits(settings.rule).fullHeat, 1),
                        first);
        const double end = stepped.getParameters().config.clock.getSeconds(first + solver.getHistoryLength());
        stepped.seek(end);
        Engine seeked(device, settings, size);
        seeked.seek(end);
        RC_ASSERT(stepped.readHeat().cells.values == seeked.readHeat().cells.values);
    }));
}

TEST_F(Time, HeatDecaysWithoutFuel) {
    EXPECT_TRUE(rc::check([&] {
        auto [settings, size] = generateFire();
        settings.fuel = Fuel::none;
        settings.fuelPicture = nullptr;
        Engine engine(device, settings, size);
        const Solver& solver = engine.getSolver();
        const StepClock& clock = engine.getParameters().config.clock;
        engine.setHeat(Image<std::uint16_t>(solver.getHeatView().grid.size, getRuleTraits(settings.rule).fullHeat), 0);
        engine.seek(clock.getSeconds(1));
        RC_ASSERT(!isCold(engine.readHeat()));
        engine.seek(clock.getSeconds(solver.getHistoryLength()));
        RC_ASSERT(isCold(engine.readHeat()));
    }));
}

TEST_F(Time, ATallFireSeeksWithLongPasses) {
    Engine stepped(device, preset("blaze"), {40, 900});
    for (int frame = 0; frame <= 100; frame += 10)
        stepped.seek(frame / 60.0);
    EXPECT_TRUE(hasNoDifference(compare(stepped.readHeat(), simulateHeat(preset("blaze"), {40, 900}, 100 / 60.0))));
}

TEST_F(Time, AFarSeekMakesNoMoreStepsThanANearOne) {
    const auto countSteps = [&](double seconds) {
        int steps = 0;
        device.passListener = [&](Pass pass) { steps += pass == Pass::heat ? 1 : 0; };
        simulateHeat(preset("flame"), {16, 720}, seconds);
        return steps;
    };
    EXPECT_EQ(countSteps(1e7 / 60), countSteps(0));
    EXPECT_THAT(countSteps(0), testing::AllOf(testing::Gt(50), testing::Lt(160)));
}

TEST_F(Time, JareRejectsAnUnboundedSeek) {
    EXPECT_ERROR(simulateHeat(preset("jare"), {80, 48}, 1e7 / 60), UsageError, "at most 1000000");
}

TEST_F(Time, IgniteAffectsOnlyTheFirstHistoryLength) {
    for (const char* name : {"flame", "classic"}) {
        const Settings lit = makeSettings(name, {"ignite=true"});
        EXPECT_TRUE(isCold(simulateHeat(lit, {40, 190}, 0)));
        EXPECT_FALSE(isCold(simulateHeat(preset(name), {40, 190}, 0)));
        Engine engine(device, lit, {40, 190});
        for (const double seconds : {-1.0, 0.2, 0.4, 0.1}) {
            engine.seek(seconds);
            EXPECT_TRUE(matches(renderFrame(lit, {40, 190}, seconds), readFrame(engine))) << name << ' ' << seconds;
        }
        EXPECT_TRUE(matches(renderFrame(preset(name), {40, 190}, 9), renderFrame(lit, {40, 190}, 9))) << name;
    }
}

TEST_F(Time, FlamesStepIsSpeedOverStepRate) {
    EXPECT_TRUE(hasNoDifference(compare(simulateHeat(makeSettings("flame", {"speed=2", "step-rate=120"}), {60, 200}, 1),
                                        simulateHeat(preset("flame"), {60, 200}, 2))));
    Engine slow(device, makeSettings("flame", {"speed=0.25"}), {20, 100});
    const Heat before = slow.readHeat();
    slow.seek(1 / 60.0);
    EXPECT_NE(before.cells.values, slow.readHeat().cells.values);
}

TEST_F(Time, SlowMotionUsesTheGridOfFullSpeed) {
    for (const glm::ivec2 size : {glm::ivec2(6, 1), glm::ivec2(320, 180)}) {
        Engine slow(device, makeSettings("flame", {"speed=0.1"}), size);
        Engine normal(device, {}, size);
        EXPECT_EQ(slow.getSolver().getHeatView().grid, normal.getSolver().getHeatView().grid);
    }
}

TEST_F(Time, SlowMotionAdvancesEvenlyAndSeeksExactly) {
    const Settings settings = makeSettings("flame", {"speed=0.1", "loop=1.05", "sparks=0"});
    Engine engine(device, settings, {160, 180});
    Picture previous = readFrame(engine);
    std::vector<double> differences;
    for (int frame = 1; frame <= 25; ++frame) {
        engine.seek(frame / 60.0);
        const Picture current = readFrame(engine);
        differences.push_back(getDifference(previous, current));
        previous = current;
    }
    EXPECT_LT(std::ranges::max(differences), 2 * std::ranges::min(differences));
    EXPECT_TRUE(matches(previous, renderFrame(settings, {160, 180}, 25 / 60.0 + 3 * 1.05)));
}

TEST_F(Time, PartialStepsMatchTheReference) {
    Settings settings = makeSettings("flame", {"speed=0.13"});
    EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {70, 160}, -9, {1, 3, 5, 1, 16}})));
    settings.fuelPicture = makeBar({30, 20});
    EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {70, 160}, 3, {2, 9}})));
}

TEST_F(Time, ABurnLeavesNoLight) {
    for (const char* name : {"flame", "ohnicek"}) {
        Settings settings = makeSettings(name, {"burn=1,2", "alpha=true"});
        settings.fuelPicture = makeBar({20, 6});
        const Picture nothing({60, 60});
        EXPECT_TRUE(matches(nothing, renderFrame(settings, nothing.size, 1)));
        EXPECT_NE(nothing, renderFrame(settings, nothing.size, 1.5));
        EXPECT_TRUE(matches(nothing, renderFrame(settings, nothing.size, getBurnOutTime(settings, nothing.size))));
    }
}

TEST_F(Time, EveryLoopClosesWithNoSeam) {
    for (const std::string& name : getPresetNames()) {
        if (name == "jare" || preset(name).burn)
            continue;
        Engine engine(device, makeSettings(name, {"loop=1", "wave=0.5,0.5,0.7"}),
                      {getRuleTraits(preset(name).rule).isVolumetric ? 32 : 96, 96});
        std::vector<Picture> frames;
        std::vector<double> changes;
        for (int frame = 0; frame <= 30; ++frame) {
            engine.seek(frame / 30.0);
            frames.push_back(readFrame(engine));
            if (frame > 0)
                changes.push_back(getDifference(frames[frame - 1], frames[frame]));
        }
        EXPECT_TRUE(matches(frames.front(), frames.back())) << name;
        EXPECT_GT(std::ranges::min(changes), 0) << name;
        EXPECT_LE(changes.back(), 1.25 * *std::max_element(changes.begin(), changes.end() - 1)) << name;
    }
}

} // namespace
} // namespace emberwave::test
