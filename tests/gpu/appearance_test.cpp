// Measurable properties of the appearance.
#include "model/resample.hpp"
#include "support/gpu.hpp"

#include <numeric>
#include <set>

namespace emberwave::test {
namespace {

class Appearance : public GpuTest {
protected:
    Appearance() { interceptor.poisonsTextures = false; }

    /// Over several times, as a fraction of full heat, top row first.
    Image<double> getMeanHeat(const Settings& settings, glm::ivec2 size, int sampleCount) {
        Engine engine(device, settings, size);
        Image<double> mean(engine.getParameters().config.layout.cellCount);
        for (int sample = 0; sample < sampleCount; ++sample) {
            engine.seek(0.4 * sample);
            const Heat heat = engine.readHeat();
            for (std::size_t i = 0; i < mean.values.size(); ++i)
                mean.values[i] += 1.0 * heat.cells.values[i] / getRuleTraits(settings.rule).fullHeat / sampleCount;
        }
        return mean;
    }
};

/// The highest row whose mean heat exceeds 1/16 of full, as a fraction of the frame.
double measureFlameHeight(const Image<double>& heat) {
    for (int y = 0; y < heat.size.y; ++y) {
        double sum = 0;
        for (int x = 0; x < heat.size.x; ++x)
            sum += heat(x, y);
        if (sum / heat.size.x > 1.0 / 16)
            return 1 - 1.0 * y / heat.size.y;
    }
    return 0;
}

/// The mean x of the heat, as a fraction of the frame.
double getCentroidX(const Image<double>& heat) {
    glm::dvec2 sums(0);
    for (int y = 0; y < heat.size.y; ++y)
        for (int x = 0; x < heat.size.x; ++x)
            sums += heat(x, y) * glm::dvec2((x + 0.5) / heat.size.x, 1);
    return sums.x / sums.y;
}

TEST_F(Appearance, ASmallFrameMatchesADownscaledLargeOne) {
    const Picture small = renderFrame({}, {480, 270}, 3);
    const Picture large = renderFrame({}, {3840, 2160}, 3);
    const auto grey = [](glm::ivec3 pixel) { return static_cast<float>(pixel.r + pixel.g + pixel.b); };
    Image<glm::u8vec4> downscaled = resampleToCover(large, small.size);
    downscaled.flip();
    glm::dvec2 mean(0);
    glm::dvec3 products(0);
    for (std::size_t i = 0; i < small.values.size(); ++i) {
        const glm::dvec2 pair(grey(small.values[i]), grey(downscaled.values[i]));
        mean += pair / double(small.values.size());
        products += glm::dvec3(pair * pair, pair.x * pair.y) / double(small.values.size());
    }
    const glm::dvec3 centred = products - glm::dvec3(mean * mean, mean.x * mean.y);
    const double correlation = centred.z / std::sqrt(centred.x * centred.y);
    std::cout << "correlation " << correlation << '\n';
    EXPECT_GE(correlation, 0.98);
}

TEST_F(Appearance, FlameHeightIsIndependentOfSize) {
    for (const char* name : {"flame", "blaze", "embers", "classic", "classic7", "ohnicek"}) {
        const Settings settings = makeSettings(name, {"wrap=true"});
        const bool fine = settings.rule == Rule::flame || settings.rule == Rule::blaze;
        std::vector<double> heights;
        for (const int rows : {360, 540, 1080, 4320}) {
            // The fires with a cell to a pixel are slow when tall, so those are narrow.
            const Image<double> heat = getMeanHeat(settings, {fine ? rows / 2 : rows * 16 / 9, rows}, fine ? 3 : 8);
            heights.push_back(measureFlameHeight(heat));
            EXPECT_EQ(*std::max_element(&heat(0, 0), &heat(0, 1)), 0) << name << ' ' << rows;
        }
        std::cout << name << ' ' << testing::PrintToString(heights) << '\n';
        EXPECT_LE(std::ranges::max(heights) - std::ranges::min(heights), 0.05) << name;
    }
}

TEST_F(Appearance, ClassicRulesReachTheFlameHeightAcrossATallGrid) {
    for (const char* name : {"classic", "classic7", "ohnicek"}) {
        const Image<double> heat =
            getMeanHeat(makeSettings(name, {"cell-size=1", "flame-height=0.3"}), {1280, 1080}, 4);
        EXPECT_NEAR(measureFlameHeight(heat), 0.3, 0.05) << name;
        for (const int left : {0, 1120}) {
            Image<double> side({160, heat.size.y});
            for (int y = 0; y < side.size.y; ++y)
                std::copy_n(&heat(left, y), side.size.x, &side(0, y));
            EXPECT_NEAR(measureFlameHeight(side), 0.3, 0.1) << name << " at column " << left;
        }
    }
}

TEST_F(Appearance, TheTallestFlameEndsInAPoint) {
    for (const Settings& settings : {preset("fireplace"), makeSettings("flame", {"fuel-heat=1", "flame-height=0.4"})}) {
        const Heat heat = simulateHeat(settings, {960, 540}, 0);
        std::ptrdiff_t tipWidth = 0;
        for (int y = 0; y < 540 && tipWidth == 0; ++y)
            tipWidth = std::ranges::count_if(std::span(&heat.cells(0, y), 960), [](int cell) { return cell > 2048; });
        EXPECT_THAT(tipWidth, testing::AllOf(testing::Ge(1), testing::Le(5)));
    }
}

TEST_F(Appearance, ASpotNarrowerThanACellBurns) {
    const Settings settings = makeSettings("classic", {"fuel=spot", "spot-width=0.02", "cell-size=8"});
    EXPECT_GT(std::ranges::max(getMeanHeat(settings, {640, 360}, 3).values), 0.25);
}

TEST_F(Appearance, TheGlintTakesThePalettesHue) {
    const Picture frame = renderFrame(
        makeSettings("flame", {"fuel=none", "palette=gas", "wave=0.5,0.5,0", "wave-glint=4"}), {64, 64}, 0.3);
    glm::ivec3 sum(0);
    for (const glm::ivec3 pixel : frame.values)
        sum += pixel;
    EXPECT_GT(sum.b, sum.r);
}

TEST_F(Appearance, PixelArtHasNoDarkOutline) {
    const Picture frame = renderFrame(makeSettings("flame", {"pixel-art=true", "alpha=true"}), {160, 90}, 1);
    int minBrightness = 256;
    for (const glm::ivec4 pixel : frame.values)
        if (pixel.a > 0)
            minBrightness = std::min(minBrightness, std::max({pixel.r, pixel.g, pixel.b}));
    EXPECT_THAT(minBrightness, testing::AllOf(testing::Ge(48), testing::Le(255)));
}

TEST_F(Appearance, FlameHeightCountsFromTheFuel) {
    for (const char* name : {"flame", "blaze", "classic", "classic7", "ohnicek", "doom"}) {
        for (const double height : {0.25, 0.5}) {
            Settings settings = makeSettings(name, {"fuel-box=0,0.65,1,0.1"});
            settings.flameHeight = height;
            EXPECT_NEAR(measureFlameHeight(getMeanHeat(settings, {400, 240}, 5)), height, 0.04) << name;
            settings.fuelPicture = makeBar({400, 24});
            EXPECT_NEAR(measureFlameHeight(getMeanHeat(settings, {400, 240}, 5)), 0.35 + height, 0.06) << name;
        }
    }
}

TEST_F(Appearance, OnlyWindSlantsTheFlames) {
    for (const char* name : {"flame", "blaze", "classic", "classic7", "ohnicek"})
        EXPECT_NEAR(getCentroidX(getMeanHeat(makeSettings(name, {"fuel-margin=0.3"}), {200, 200}, 30)), 0.5, 0.015)
            << name;
    EXPECT_GT(getCentroidX(getMeanHeat(makeSettings("flame", {"fuel-margin=0.3", "wind=0.7"}), {200, 200}, 5)), 0.56);
}

TEST_F(Appearance, ASpotNeverLightsTheBorder) {
    for (const char* name : {"campfire", "torch", "candle"}) {
        for (const glm::ivec2 size :
             {glm::ivec2(32, 32), glm::ivec2(256, 200), glm::ivec2(60, 200), glm::ivec2(200, 120)}) {
            Settings settings = makeSettings(name, {"alpha=true", "sparks=4"});
            settings.fuelPicture = size.x == 200 ? makeBar({60, 10}) : nullptr; // Text burns in place of the spot.
            Engine engine(device, settings, size);
            for (int frame = 0; frame < 20; ++frame) {
                engine.seek(frame * 0.1);
                const Picture picture = readFrame(engine);
                int border = 0;
                int inside = 0;
                for (int y = 0; y < size.y; ++y)
                    for (int x = 0; x < size.x; ++x)
                        (x % (size.x - 1) == 0 || y % (size.y - 1) == 0 ? border : inside) += picture(x, y).a;
                ASSERT_EQ(border, 0) << name << ' ' << size.x << ' ' << frame;
                ASSERT_GT(inside, 0);
            }
        }
    }
}

TEST_F(Appearance, FlamesAboveAFuelImageEndBelowTheTop) {
    Settings settings = preset("inferno");
    settings.fuelPicture = makeBar({60, 10});
    const Image<double> heat = getMeanHeat(settings, {200, 150}, 5);
    EXPECT_GT(measureFlameHeight(heat), 0.8);
    EXPECT_EQ(*std::max_element(&heat(0, 0), &heat(0, 1)), 0);
}

TEST_F(Appearance, HardEdgedFuelLeavesNoBanding) {
    for (const int rows : {600, 1080}) {
        for (const int thickness : {5, 50}) {
            Settings settings = makeSettings("flame", {"fuel-box=0,0.5,1,0.1"});
            settings.fuelPicture = makeBar({100, thickness});
            const Image<double> heat = getMeanHeat(settings, {100, rows}, 1);
            const auto row = [&](int y) { return std::accumulate(&heat(20, y), &heat(80, y), 0.0) / 60; };
            double maxCurvature = 0;
            for (int y = rows * 50 / 100; y < rows * 54 / 100; ++y)
                maxCurvature = std::max(maxCurvature, std::abs(row(y - 1) - 2 * row(y) + row(y + 1)));
            EXPECT_GT(row(rows / 2), 0.1);
            EXPECT_LT(maxCurvature, 2.0 / 255) << rows << ' ' << thickness;
        }
    }
}

TEST_F(Appearance, DetailInsideALogoStaysVisible) {
    Picture badge({100, 60}, {200, 0, 0, 255});
    badge(0, 0).a = badge(1, 1).a = 0;
    for (int y = 20; y < 40; ++y)
        std::fill(&badge(40, y), &badge(60, y), glm::u8vec4(255));
    for (const char* name : {"flame", "classic"}) {
        Settings settings = makeSettings(name, {"fuel-box=0.25,0.5,0.5,0.3"});
        settings.fuelPicture = std::make_shared<Picture>(badge);
        const Picture picture = renderFrame(settings, {200, 200}, 1);
        for (int x = 92; x < 108; ++x)
            EXPECT_GT(picture(x, 130).g, picture(x - 25, 130).g + 50) << name << ' ' << x;
    }
}

TEST_F(Appearance, PalePartsOfALogoOnWhiteAreOpaque) {
    Picture logo({100, 60}, glm::u8vec4(255));
    for (int y = 10; y < 50; ++y) {
        std::fill(&logo(10, y), &logo(40, y), glm::u8vec4(0, 0, 0, 255));
        std::fill(&logo(60, y), &logo(90, y), glm::u8vec4(204, 204, 204, 255));
    }
    Settings settings = makeSettings("flame", {"fuel-box=0.25,0.5,0.5,0.3", "fuel-layer=front"});
    settings.fuelPicture = std::make_shared<Picture>(logo);
    EXPECT_EQ(renderFrame(settings, {200, 200}, 1)(125, 130), glm::u8vec4(204, 204, 204, 255));
}

TEST_F(Appearance, AllEdgesBurnEvenlyAroundAnEmptyCenter) {
    const Image<double> heat = getMeanHeat(preset("frame"), {400, 300}, 10);
    glm::dvec4 sides(0);
    for (int along = 0; along < 180; ++along)
        for (int in = 0; in < 60; ++in)
            sides += glm::dvec4(heat(110 + along, in), heat(110 + along, 299 - in), heat(in, 60 + along),
                                heat(399 - in, 60 + along));
    EXPECT_LT(std::max({sides.x, sides.y, sides.z, sides.w}) / std::min({sides.x, sides.y, sides.z, sides.w}), 1.2);
    const Picture picture = renderFrame(makeSettings("frame", {"alpha=true"}), {400, 300}, 1);
    for (int y = 105; y < 195; ++y)
        for (int x = 105; x < 295; ++x)
            ASSERT_EQ(picture(x, y).a, 0) << x << ' ' << y;
}

TEST_F(Appearance, AWrappedFireHasNoSeam) {
    for (const char* name : {"flame", "blaze", "classic"}) {
        for (const int width : {200, 201}) {
            const Picture picture =
                renderFrame(makeSettings(name, {"wrap=true", "wind=0.5", "sparks=0"}), {width, 200}, 2);
            std::vector<int> steps(width);
            for (int x = 0; x < width; ++x)
                for (int y = 0; y < 200; ++y)
                    steps[x] += std::abs(picture(x, y).g - picture((x + 1) % width, y).g);
            EXPECT_LT(steps.back(), *std::max_element(steps.begin(), steps.end() - 1)) << name << ' ' << width;
        }
    }
}

TEST_F(Appearance, PixelArtHasOnlyThePalettesColours) {
    const Settings settings =
        makeSettings("torch", {"pixel-art=true", "palette=pixel", "alpha=true", "wave=0.5,0.5,0"});
    const Picture picture = renderFrame(settings, {32, 32}, 0.2);
    std::set<std::array<int, 4>> seen;
    for (const glm::ivec4 pixel : picture.values)
        seen.insert({pixel.r, pixel.g, pixel.b, pixel.a});
    const std::set<std::array<int, 4>> expected{
        {0, 0, 0, 0}, {179, 34, 12, 255}, {247, 138, 20, 255}, {255, 233, 138, 255}};
    EXPECT_EQ(seen, expected);
}

TEST_F(Appearance, CellsAreExactSquares) {
    const Picture picture = renderFrame(makeSettings("classic", {"cell-size=7"}), {100, 60}, 1);
    const Picture cells = renderFrame(makeSettings("classic", {"cell-size=1"}), {15, 9}, 1);
    for (int up = 0; up < 60; ++up)
        for (int x = 0; x < 100; ++x)
            ASSERT_EQ(picture(x, 59 - up), cells(x / 7, 8 - up / 7)) << x << ' ' << up;
}

TEST_F(Appearance, LightIsPremultipliedAndPreservesTheBackground) {
    const glm::ivec2 size(160, 200);
    const Picture opaque = renderFrame({}, size, 1);
    const Picture clear = renderFrame(makeSettings("flame", {"alpha=true", "opacity=0"}), size, 1);
    for (std::size_t i = 0; i < clear.values.size(); ++i) {
        const glm::u8vec4 pixel = clear.values[i];
        ASSERT_EQ(glm::u8vec4(glm::u8vec3(pixel), 255), opaque.values[i]);
        ASSERT_EQ(pixel.a, std::max({pixel.r, pixel.g, pixel.b}));
    }
    // This palette starts on white.
    Settings reversed = makeSettings("flame", {"palette-order=reversed", "flame-height=0.2"});
    reversed.backgroundPicture = makePlaid(size);
    const Picture over = renderFrame(reversed, size, 1);
    EXPECT_TRUE(std::equal(&over(0, 0), &over(0, 80), &(*reversed.backgroundPicture)(0, 0)));
}

TEST_F(Appearance, EachViewIsDistinct) {
    for (const char* name : {"flame", "classic"}) {
        std::vector<Picture> seen{Picture({60, 60}, {0, 0, 0, 255})};
        for (const std::string view : {"picture", "fuel", "heat", "flow", "palette", "waves"}) {
            const Picture picture = renderFrame(makeSettings(name, {"view=" + view, "wave=0.5,0.5,0"}), {60, 60}, 0.2);
            EXPECT_EQ(std::ranges::count(seen, picture), 0) << name << ' ' << view;
            seen.push_back(picture);
        }
    }
}

} // namespace
} // namespace emberwave::test
