// Results derived by hand from the rules, which the GPU and the CPU reference must both give.
#include "reference/simulation.hpp"
#include "support/gpu.hpp"

#include <numeric>
#include <set>

namespace emberwave::test {
namespace {

using Rows = std::vector<std::vector<int>>; // Top row first.

Rows toRows(const Heat& heat) {
    Rows rows(heat.cells.size.y);
    for (int y = 0; y < heat.cells.size.y; ++y)
        rows[y].assign(&heat.cells(0, y), &heat.cells(0, y) + heat.cells.size.x);
    return rows;
}

class KnownAnswer : public GpuTest {
protected:
    /// With no fuel, the fuel rows go cold as the step begins.
    void expectStep(const char* name, std::vector<std::string> changes, int step, const Rows& before,
                    const Rows& after) {
        changes.insert(changes.end(), {"cell-size=1", "fuel=none", "show-fuel=true"});
        const glm::ivec2 size(before[0].size(), before.size());
        Engine engine(device, makeSettings(name, changes), size);
        reference::Simulation reference(makeSettings(name, changes), size);
        Image<std::uint16_t> grid(reference.grid.size);
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                grid(x + reference.grid.origin.x, y) = reference.cells(x, y) = before[size.y - 1 - y][x];
        engine.setHeat(grid, step);
        engine.seek(engine.getParameters().config.clock.getSeconds(step + 1));
        reference.step(step, step + 1);
        EXPECT_EQ(toRows(engine.readHeat()), after) << "on the GPU";
        EXPECT_EQ(toRows(reference.getVisibleHeat()), after) << "in the reference";
    }
};

const Rows sample = {{9, 9, 9}, {9, 9, 9}, {10, 20, 30}, {255, 3, 100}, {7, 7, 7}};

TEST_F(KnownAnswer, RiseCoolsByOneAndAHalfPerRow) {
    // c(y) is 2, 1, 2, 1 for rows 1 to 4.
    expectStep("embers", {"cooling=1.5"}, 0, sample, {{8, 8, 8}, {8, 18, 28}, {254, 2, 99}, {0, 0, 0}, {0, 0, 0}});
}

TEST_F(KnownAnswer, TeeRoundsDownBetweenColdSides) {
    // Row 2: 258/4, 358/4, 103/4. Row 3: (30+255)/4, (60+3)/4, (50+100)/4. Row 4: (18+10)/4, (27+20)/4, (18+30)/4.
    expectStep("classic", {"cooling=0"}, 0, sample, {{7, 11, 12}, {71, 15, 37}, {64, 89, 25}, {0, 0, 0}, {0, 0, 0}});
}

TEST_F(KnownAnswer, TeeClampsAtZero) {
    expectStep("classic", {"cooling=12"}, 0, sample, {{0, 0, 0}, {59, 3, 25}, {52, 77, 13}, {0, 0, 0}, {0, 0, 0}});
}

TEST_F(KnownAnswer, TeeWraps) {
    // Each sum of three is now the whole row: 358, 60, 27.
    expectStep("classic", {"cooling=0", "wrap=true"}, 0, sample,
               {{9, 11, 14}, {78, 15, 40}, {89, 89, 89}, {0, 0, 0}, {0, 0, 0}});
}

TEST_F(KnownAnswer, SevenReachesThreeRowsDown) {
    // Row 3: (30+258)/7, (60+358)/7, (50+103)/7. Row 4: (18+30+255)/7, (27+60+3)/7, (18+50+100)/7.
    expectStep("classic7", {"cooling=0"}, 0, sample, {{43, 12, 24}, {41, 59, 21}, {36, 51, 14}, {0, 0, 0}, {0, 0, 0}});
}

TEST_F(KnownAnswer, BlazeAddsOneThenTwo) {
    // Two fuel rows. The sums are 30, 60, 50 in row 3, and 28, 47, 48 in row 4.
    expectStep("blaze", {"cooling=0"}, 0, sample, {{7, 12, 12}, {7, 15, 12}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}});
    expectStep("blaze", {"cooling=0"}, 1, sample, {{7, 12, 12}, {8, 15, 13}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}});
}

TEST_F(KnownAnswer, JareMatchesThePublishedSums) {
    for (const auto& [steps, sum] : {std::pair(1, 66247), std::pair(2, 62431)}) {
        const Heat heat = simulateHeat(preset("jare"), {320, 200}, steps / 60.0);
        EXPECT_EQ(heat.cells.size, glm::ivec2(80, 48));
        EXPECT_EQ(std::reduce(heat.cells.values.begin(), heat.cells.values.end(), 0), sum);
    }
    EXPECT_TRUE(hasNoDifference(compareHeat(device, {preset("jare"), {80, 48}, 0, {1, 200}})));
}

TEST_F(KnownAnswer, FuelMatchesTheArticles) {
    const auto getFuelRow = [&](const char* name, int width, const char* margin = "fuel-margin=0") {
        return toRows(simulateHeat(makeSettings(name, {"cell-size=1", "show-fuel=true", margin}), {width, 4}, 5))
            .back();
    };
    const auto mean = [](const std::vector<int>& row) { return std::reduce(row.begin(), row.end(), 0.0) / row.size(); };
    const std::vector<int> classic = getFuelRow("classic", 8000);
    EXPECT_EQ(std::set(classic.begin(), classic.end()).size(), 256U);
    EXPECT_NEAR(mean(classic), 127.5, 3);
    const std::vector<int> ohnicek = getFuelRow("ohnicek", 8000);
    EXPECT_EQ(std::set(ohnicek.begin(), ohnicek.end()), std::set({0, 255}));
    EXPECT_NEAR(mean(ohnicek), 127.5, 5);
    // 48 embers in 320 columns, and each adds up to 400.
    EXPECT_NEAR(mean(getFuelRow("embers", 8000)), 60, 0.5);
    // One ember, which is a tent of 20.
    EXPECT_THAT(getFuelRow("embers", 3),
                testing::AnyOf(testing::ElementsAre(20, 19, 18), testing::ElementsAre(19, 20, 19),
                               testing::ElementsAre(18, 19, 20)));
    EXPECT_THAT(getFuelRow("doom", 10, "fuel-margin=0.2"), testing::ElementsAre(0, 0, 36, 36, 36, 36, 36, 36, 0, 0));
}

TEST_F(KnownAnswer, WaveShiftMatchesTheArticle) {
    // In a picture 200 high, pixel 150 is 50 pixels from the centre of pixel 100. With a radius of 0.225,
    // d = 0.025, and the shift is 0.025 * (1 - 0.5^0.8) = 0.01064 heights, or 2.128 pixels outward.
    Settings settings = makeSettings("flame", {"fuel=none", "wave=0.5025,0.5025,0", "wave-glint=0"});
    auto ramp = std::make_shared<Picture>(glm::ivec2(200, 200), glm::u8vec4(0, 0, 0, 255));
    for (int y = 0; y < 200; ++y)
        for (int x = 145; x < 158; ++x)
            (*ramp)(x, y).r = (x - 145) * 20;
    settings.backgroundPicture = ramp;
    EXPECT_NEAR(renderFrame(settings, {200, 200}, 0.225)(150, 100).r, 7.128 * 20, 1);
}

} // namespace
} // namespace emberwave::test
