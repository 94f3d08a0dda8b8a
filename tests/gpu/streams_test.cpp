// The stinger, the rectangle that is kept clear, and fuel that fills the frame.
#include "model/burn_out.hpp"
#include "settings/options.hpp"
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

using Streams = GpuTest;

TEST_F(Streams, TheStingerGoesFromTransparentToOpaqueAndBack) {
    constexpr glm::ivec2 size(160, 90);
    Engine engine(device, preset("stinger"), size);
    EXPECT_TRUE(matches(Picture(size), readFrame(engine)));
    // Three frames at 24 a second, and all those of a higher rate between them.
    for (int step = 0; step <= 5; ++step) {
        engine.seek(26 / 24.0 + step / 60.0);
        EXPECT_EQ(std::ranges::min(readFrame(engine).values, {}, [](glm::u8vec4 pixel) { return pixel.a; }).a, 255)
            << step;
    }
    engine.seek(getBurnOutTime(preset("stinger"), size));
    EXPECT_TRUE(matches(Picture(size), readFrame(engine)));
}

TEST_F(Streams, TheClearRectangleShowsOnlyTheBackground) {
    constexpr glm::ivec2 size(100, 80);
    Settings settings = makeSettings("inferno", {"keep-clear=0.2,0.5,0.3,0.25", "glow=4", "sparks=4", "smoke=2",
                                                 "heat-haze=2", "scene-light=2", "wave=0.3,0.6,-0.1"});
    settings.backgroundPicture = makePlaid(size);
    for (const gl::TuningProfile& profile : getMainProfiles()) {
        device.tuning = profile;
        const Picture frame = renderFrame(settings, size, 0);
        const auto countChanged = [&](int margin) {
            int count = 0;
            for (int y = 40 - margin; y < 60 + margin; ++y)
                for (int x = 20 - margin; x < 50 + margin; ++x)
                    count += frame(x, y) != (*settings.backgroundPicture)(x, y);
            return count;
        };
        EXPECT_EQ(countChanged(0), 0);
        EXPECT_GT(countChanged(1), 90) << "the fire reaches its sides";
    }
}

TEST_F(Streams, TheWebcamFrameBurnsOutwardFromEverySideAndCorner) {
    const Picture frame = renderFrame(preset("webcam-frame"), {400, 200}, 0);
    // The rectangle has the columns from 80 to 319, and the rows from 48 to 155.
    for (const glm::ivec2 pixel :
         {glm::ivec2(200, 47), {200, 156}, {79, 100}, {320, 100}, {79, 47}, {320, 47}, {79, 156}, {320, 156}})
        EXPECT_GT(frame(pixel.x, pixel.y).a, 200) << pixel.x << ' ' << pixel.y;
    for (const glm::ivec2 pixel : {glm::ivec2(80, 48), {319, 155}, {200, 100}, {0, 100}, {399, 100}})
        EXPECT_EQ(frame(pixel.x, pixel.y).a, 0) << pixel.x << ' ' << pixel.y;
}

TEST_F(Streams, OutwardFireMatchesTheReference) {
    for (const char* box : {"keep-clear=0.3,0.3,0.4,0.3", "keep-clear=0,0,1,1", "keep-clear=0.9,0.5,0.001,0.001"}) {
        const Settings settings = makeSettings("webcam-frame", {box, "sparks=4", "smoke=1", "cell-size=2"});
        EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {121, 91}, 30}))) << box;
        EXPECT_TRUE(hasNoDifference(compareFrame(device, {settings, {121, 91}, 30}))) << box;
    }
    EXPECT_ERROR(validateSettings(makeSettings("flame", {"edge=outward"}), {8, 8}), UsageError, "needs keep-clear");
}

TEST_F(Streams, FuelThatFillsTheFrameBurnsAsFlames) {
    constexpr glm::ivec2 size(120, 90);
    for (const char* change : {"rule=flame", "rule=volume", "rule=blaze", "edge=right"}) {
        Settings settings = makeSettings("flame", {change, "fuel-box=0,0,1,1", "fuel-mask=all"});
        settings.fuelPicture = std::make_shared<Picture>(glm::ivec2(4, 3));
        EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, size}))) << change;
        // A slab has no dark pixels, and a burning edge has few bright ones.
        const Picture frame = renderFrame(settings, size, 0);
        const double darkCount = std::ranges::count_if(frame.values, [](glm::u8vec4 pixel) { return pixel.g < 60; });
        EXPECT_THAT(darkCount / frame.values.size(), testing::AllOf(testing::Gt(0.1), testing::Lt(0.7))) << change;
    }
}

} // namespace
} // namespace emberwave::test
