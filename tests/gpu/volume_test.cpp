// The volume rule: its arithmetic, its time, and the measurements of its appearance.
#include "model/burn_out.hpp"
#include "simulation/volume_solver.hpp"
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

#include <complex>
#include <numbers>

namespace emberwave::test {
namespace {

using Volume = GpuTest;

/// Narrow, since the cost of a volume follows its aspect ratio and not its size.
constexpr glm::ivec2 narrowSize(24, 120);

Heat readVolume(Engine& engine) {
    return {dynamic_cast<VolumeSolver&>(engine.getSolver()).download()};
}

int getMaxHeat(Engine& engine) {
    return std::ranges::max(engine.readHeat().cells.values);
}

double getLuma(glm::dvec4 color) {
    return (0.2126 * color.r + 0.7152 * color.g + 0.0722 * color.b) / 255;
}

TEST_F(Volume, EveryQualityAndGroupDepthMatchesTheReference) {
    for (const auto& [quality, groupDepth] : {std::pair("low", 8), {"medium", 4}, {"high", 2}, {"ultra", 1}}) {
        device.tuning.volumeGroupDepth = groupDepth;
        const Settings settings = makeSettings("firewall", {std::format("quality={}", quality), "wind=0.4"});
        EXPECT_TRUE(hasNoDifference(compareHeat(device, {settings, {5, 120}, -1, {2}}))) << quality;
    }
}

TEST_F(Volume, ExtremeSettingsMatchTheReference) {
    const std::vector<std::vector<std::string>> cases{
        {"flame-height=1", "turbulence=3", "flicker=2", "wind=-2", "taper=4", "fuel-heat=1", "cooling=0", "wrap=true"},
        {"flame-height=0.05", "detail=0.2", "cooling=32", "fuel=spot", "spot-width=0.8", "taper=4"},
        {"speed=0.13", "show-fuel=true", "detail=2"}};
    for (const std::vector<std::string>& changes : cases)
        EXPECT_TRUE(hasNoDifference(compareHeat(device, {makeSettings("firewall", changes), narrowSize, 5, {1, 4}})))
            << changes[0];
}

TEST_F(Volume, ProjectionMatchesTheReferenceAtAnyScale) {
    // From several cells a pixel to more than one block of pixels a cell.
    for (const glm::ivec2 size : {glm::ivec2(3, 11), glm::ivec2(81, 1150)})
        EXPECT_TRUE(hasNoDifference(compareFrame(device, {makeSettings("hearth", {"quality=low"}), size}))) << size.y;
}

TEST_F(Volume, UniformHeatRisesUnchangedWithoutCooling) {
    Engine engine(device, makeSettings("firewall", {"fuel=edge", "burn=5,6", "cooling=0", "turbulence=0", "flicker=0"}),
                  narrowSize);
    const glm::ivec3 size = engine.getParameters().config.volumeGrid.size;
    engine.setHeat(Image<std::uint16_t>({size.x, size.y * size.z}, 30000), 0);
    engine.seek(1 / 60.0);
    const Heat heat = readVolume(engine);
    EXPECT_EQ(heat.cells(size.x / 2, size.z / 2 * size.y + size.y / 4), 30000);
    EXPECT_EQ(heat.cells(size.x / 2, size.z / 2 * size.y), 0) << "the bottom row takes cold gas from below";
    EXPECT_EQ(engine.readHeat().cells(12, 90), 2 * (30000 - shader::surfaceLevel));
}

TEST_F(Volume, ASeekEqualsSteppingFromLongBefore) {
    std::vector<Settings> cases{
        makeSettings("firewall", {"wind=1", "wrap=true", "cooling=0", "flame-height=1"}),
        makeSettings("bonfire", {"turbulence=3"}),
        makeSettings("hearth", {}),
        makeSettings("firewall", {"keyframe=0:flame-height=0.1;3:flame-height=0.2;4:flame-height=1"}),
        makeSettings("torch-3d",
                     {"keyframe=0:fuel-position=0.5,0.9;3.5:fuel-position=0.5,0.9;4:fuel-position=0.5,0.1"}),
        makeSettings("burning-text", {"cooling=0"})};
    cases.back().fuelPicture = makeBar({8, 6});
    for (int index = 0; const Settings& settings : cases) {
        Engine stepped(device, settings, {12, 120});
        for (const double seconds : {0.0, 1.0, 2.0, 3.0, 4.01})
            stepped.seek(seconds);
        Engine seeked(device, settings, {12, 120});
        seeked.seek(4.01);
        EXPECT_GT(getMaxHeat(seeked), 0) << index;
        EXPECT_TRUE(hasNoDifference(compare(readVolume(stepped), readVolume(seeked)))) << index++;
    }
}

TEST_F(Volume, SkippingEmptySpaceLosesNoHeat) {
    const Settings settings = makeSettings("bonfire", {"ignite=true", "wind=1.5", "turbulence=2"});
    Engine engine(device, settings, {60, 120});
    engine.seek(0.25);
    // Heat that is uploaded counts as occupying every tile.
    Engine unskipped(device, settings, {60, 120});
    for (int step = 15; step < 30; ++step) {
        unskipped.setHeat(readVolume(engine).cells, step);
        for (Engine* each : {&engine, &unskipped})
            each->seek((step + 1) / 60.0);
        ASSERT_TRUE(hasNoDifference(compare(readVolume(unskipped), readVolume(engine)))) << step;
    }
    EXPECT_TRUE(matches(readFrame(unskipped), readFrame(engine)));
}

TEST_F(Volume, HeatDependsOnNeitherTheSizeNorTheStepRate) {
    Engine small(device, makeSettings("firewall", {"quality=low"}), narrowSize);
    Engine large(device, makeSettings("firewall", {"quality=low", "step-rate=24"}), 9 * narrowSize);
    for (Engine* engine : {&small, &large})
        engine->seek(0.5);
    EXPECT_TRUE(hasNoDifference(compare(readVolume(small), readVolume(large))));
}

TEST_F(Volume, ABurnLeavesNoLight) {
    const Settings settings = makeSettings("hearth", {"burn=1,2", "alpha=true"});
    const Picture nothing(narrowSize);
    EXPECT_TRUE(matches(nothing, renderFrame(settings, narrowSize, 1)));
    EXPECT_NE(nothing, renderFrame(settings, narrowSize, 1.5));
    EXPECT_TRUE(matches(nothing, renderFrame(settings, narrowSize, getBurnOutTime(settings, narrowSize))));
}

TEST_F(Volume, CoalsAreOpaque) {
    const Settings settings = makeSettings("hearth", {"alpha=true", "fuel-margin=0"});
    const Picture frame = renderFrame(settings, narrowSize, 0);
    for (int x = 0; x < frame.size.x; ++x)
        EXPECT_EQ(frame(x, frame.size.y - 5).a, 255) << x;
    EXPECT_TRUE(hasNoDifference(compareFrame(device, {settings, narrowSize})));
}

TEST_F(Volume, ResizingAndChangingQualityPreserveTheFlames) {
    Settings settings = makeSettings("firewall", {"quality=low", "ignite=true"});
    Engine engine(device, settings, narrowSize);
    engine.seek(0.5);
    const auto countHotCells = [&] {
        const Heat heat = engine.readHeat();
        return 1.0 * std::ranges::count_if(heat.cells.values, [](int cell) { return cell > 0; }) /
               heat.cells.values.size();
    };
    const double before = countHotCells();
    settings.quality = Quality::medium;
    engine.configure(settings, {37, 100});
    EXPECT_GT(before, 0.1);
    EXPECT_NEAR(countHotCells(), before, 0.02);
    for (const glm::ivec2 size : {glm::ivec2(1, 1), glm::ivec2(50, 1), glm::ivec2(1, 50)}) {
        engine.configure(settings, size);
        engine.seek(engine.getTime() + 0.02);
        EXPECT_EQ(readFrame(engine).size, size);
    }
}

TEST_F(Volume, PaintBurnsAndIsErased) {
    Engine engine(device, makeSettings("firewall", {"fuel=none"}), narrowSize);
    EXPECT_EQ(getMaxHeat(engine), 0);
    engine.paint({{0.2, 0.7}, {0.8, 0.7}, 0.03});
    engine.seek(0.1);
    EXPECT_GT(engine.readHeat().cells(12, 83), 0);
    engine.paint({{0.5, 0}, {0.5, 1}, 0.5, true});
    EXPECT_EQ(getMaxHeat(engine), 0);
}

TEST_F(Volume, EachViewShowsItsOwnStage) {
    std::vector<Picture> frames;
    Engine engine(device, preset("firewall"), narrowSize);
    for (const char* view : {"view=picture", "view=fuel", "view=heat", "view=flow", "view=palette"}) {
        engine.configure(makeSettings("firewall", {view}), narrowSize);
        const Picture frame = readFrame(engine);
        EXPECT_GT(std::ranges::max(frame.values | std::views::transform(getLuma)), 0.2) << view;
        EXPECT_FALSE(std::ranges::contains(frames, frame)) << view;
        frames.push_back(frame);
    }
}

TEST_F(Volume, AHighQuality4kFrameNeedsLessThan512Megabytes) {
    interceptor.poisonsTextures = false;
    Engine engine(device, makeSettings("firewall", {"quality=high", "ignite=true"}), {3840, 2160});
    engine.seek(1 / 60.0);
    engine.drawToTexture();
    EXPECT_THAT(interceptor.textureBytes, testing::AllOf(testing::Gt(40e6), testing::Lt(512e6)));
}

TEST_F(Volume, AGridThatDoesNotFitIsRefusedWithItsSize) {
    Engine engine(device, {}, {160, 90});
    const Picture before = readFrame(engine);
    interceptor.failsVolumeAllocations = true;
    EXPECT_ERROR(engine.configure(makeSettings("firewall", {"quality=ultra"}), {160, 90}), Error,
                 "the 960x554x64 volume needs 136 MB");
    EXPECT_TRUE(matches(before, readFrame(engine)));
}

// The expected values are those of NIST's photographs of gas burners. A flame pixel has a luma above 0.2.
TEST_F(Volume, TheBonfireHasTheBrightnessAndPuffRateOfARealFire) {
    constexpr glm::ivec2 size(250, 420);
    constexpr int frameCount = 30;
    constexpr double frameRate = 10;
    // The spot keeps its width in frame heights.
    Engine engine(device, makeSettings("bonfire", {"sparks=0", "spot-width=0.77"}), size);
    std::array<glm::dvec2, 5> lumaSums{};
    double brightCount = 0;
    std::array<std::complex<double>, frameCount / 2> spectrum{};
    for (int index = 0; index < frameCount; ++index) {
        engine.seek(index / frameRate);
        const Picture frame = readFrame(engine);
        std::vector<glm::dvec2> pixels; // Row and luma.
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                if (const double luma = getLuma(frame(x, y)); luma > 0.2)
                    pixels.emplace_back(y, luma);
        ASSERT_GT(pixels.front().x, 0.03 * size.y) << "the flame reaches the top";
        for (const glm::dvec2 pixel : pixels) {
            lumaSums.at(5 * (pixels.back().x - pixel.x) / (pixels.back().x - pixels.front().x + 1)) +=
                glm::dvec2(pixel.y, 1);
            brightCount += pixel.y > 0.8;
        }
        const double upperArea =
            std::ranges::count_if(pixels, [&](glm::dvec2 pixel) { return pixel.x < 0.5 * size.y; });
        for (std::size_t bin = 1; bin < spectrum.size(); ++bin)
            spectrum[bin] += std::polar(upperArea, 2 * std::numbers::pi * bin * index / frameCount);
    }
    for (const auto [sum, expected] : std::views::zip(lumaSums, std::array{0.62, 0.66, 0.62, 0.57, 0.45}))
        EXPECT_NEAR(sum.x / sum.y, expected, 0.1);
    EXPECT_THAT(brightCount / std::ranges::fold_left(lumaSums, glm::dvec2(0), std::plus{}).y,
                testing::AllOf(testing::Ge(0.08), testing::Le(0.3)));
    const auto peak = std::ranges::max_element(spectrum, {}, [](auto value) { return std::abs(value); });
    EXPECT_THAT((peak - spectrum.begin()) * frameRate / frameCount, testing::AllOf(testing::Ge(1.5), testing::Le(3)));
}

} // namespace
} // namespace emberwave::test
