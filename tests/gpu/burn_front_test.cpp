#include "settings/options.hpp"
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

using Title = GpuTest;

constexpr glm::ivec2 titleSize(80, 60);
constexpr glm::u8vec4 titleColor(0, 0, 255, 255);

/// A blue rectangle from (20, 20) to (60, 50), which the front crosses from 1 s to 2 s.
Settings makeTitle(std::vector<std::string> changes) {
    changes.append_range(
        std::array{"spread=1", "burn=1,100", "alpha=true", "fuel-box=0,0,0.5,0.5", "fuel-position=0.5,0.5833"});
    Settings settings = makeSettings("flame", changes);
    Picture picture({40, 30});
    std::ranges::fill(picture.values, titleColor);
    settings.fuelPicture = std::make_shared<const Picture>(picture);
    return settings;
}

TEST_F(Title, BurnAwayConsumesTheArtworkAndBurnRevealLeavesIt) {
    const Picture empty(titleSize);
    const Picture artwork = renderFrame(makeTitle({"fuel-layer=front", "glow=0"}), titleSize, 0);
    ASSERT_EQ(std::ranges::count(artwork.values, titleColor), 40 * 30);
    for (const bool reveals : {false, true}) {
        Engine engine(device, makeTitle({reveals ? "burn-reveal=true" : "burn-away=true"}), titleSize);
        engine.seek(1);
        EXPECT_TRUE(matches(reveals ? empty : artwork, readFrame(engine))) << reveals;
        engine.seek(1.5);
        EXPECT_GT(std::ranges::max(engine.readHeat().cells.values), 20000);
        engine.seek(4);
        EXPECT_TRUE(matches(reveals ? artwork : empty, readFrame(engine))) << reveals;
    }
}

TEST_F(Title, TheFrontStartsAtItsOrigin) {
    const std::tuple<std::string, glm::ivec2, glm::ivec2> cases[] = {
        {"left", {22, 35}, {57, 35}},   {"right", {57, 35}, {22, 35}},   {"top", {40, 22}, {40, 47}},
        {"bottom", {40, 47}, {40, 22}}, {"0.5,0.6", {40, 36}, {21, 21}}, {"1,0", {58, 21}, {21, 48}}};
    for (const auto& [origin, early, late] : cases) {
        const Picture frame = renderFrame(makeTitle({"burn-away=true", "ignite-from=" + origin}), titleSize, 1.4);
        EXPECT_LT(frame(early.x, early.y).b, 200) << origin;
        EXPECT_EQ(frame(late.x, late.y), titleColor) << origin;
    }
}

TEST_F(Title, IgnitedFuelEndsAsThePlainFire) {
    const Settings settings = makeTitle({"ignite-from=left"});
    const Heat heat = simulateHeat(settings, titleSize, 1.5);
    EXPECT_GT(heat.cells(24, 35), 0);
    EXPECT_EQ(heat.cells(57, 35), 0);
    EXPECT_TRUE(matches(renderFrame(makeTitle({}), titleSize, 9), renderFrame(settings, titleSize, 9)));
}

TEST_F(Title, RejectsConflictingSettings) {
    Settings settings = makeTitle({"burn-away=true"});
    settings.burnReveal = true;
    EXPECT_ERROR(validateSettings(settings, titleSize), UsageError, "burn-away and burn-reveal are mutually exclusive");
    settings.burnReveal = false;
    settings.burn.reset();
    settings.loop = 2;
    EXPECT_ERROR(validateSettings(settings, titleSize), UsageError, "its front crosses once");
    settings.igniteFrom = Edge::all;
    EXPECT_ERROR(validateSettings(settings, titleSize), UsageError, "expected one of bottom, top, left, right, X,Y");
}

} // namespace
} // namespace emberwave::test
