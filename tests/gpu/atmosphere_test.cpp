// Smoke, heat haze and scene light.
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

class Atmosphere : public GpuTest {
protected:
    static constexpr glm::ivec2 size{120, 160};
    static constexpr Region upperHalf{{0, 0}, {size.x, size.y / 2}};

    /// Low flames that leave the upper half of the frame empty.
    static Settings makeLowFire(std::vector<std::string> changes) {
        changes.insert(changes.begin(), {"flame-height=0.25", "sparks=0", "glow=0"});
        return makeSettings("flame", changes);
    }
};

glm::dvec4 getMeanColor(const Picture& picture, const Region& region) {
    glm::dvec4 sum(0);
    for (int y = region.begin.y; y < region.end.y; ++y)
        for (int x = region.begin.x; x < region.end.x; ++x)
            sum += picture(x, y);
    return sum / double(region.getSize().x * region.getSize().y);
}

int countDifferences(const Picture& first, const Picture& second, const Region& region) {
    int count = 0;
    for (int y = region.begin.y; y < region.end.y; ++y)
        for (int x = region.begin.x; x < region.end.x; ++x)
            count += first(x, y) != second(x, y) ? 1 : 0;
    return count;
}

std::shared_ptr<const Picture> makeSolidColor(glm::u8vec4 color) {
    return std::make_shared<Picture>(glm::ivec2(2, 2), color);
}

TEST_F(Atmosphere, SmokeShowsOverBlackAndOverWhite) {
    EXPECT_EQ(getMeanColor(renderFrame(makeLowFire({"alpha=true"}), size, 1), upperHalf), glm::dvec4(0));
    const Picture transparent = renderFrame(makeLowFire({"smoke=2", "alpha=true"}), size, 1);
    const glm::dvec4 mean = getMeanColor(transparent, upperHalf);
    EXPECT_GT(mean.g, 4);
    EXPECT_GT(mean.a - mean.r, 10); // What it takes from white.
    const glm::dvec4 nearFlames = getMeanColor(transparent, {{0, 70}, {size.x, 90}});
    EXPECT_GT(nearFlames.r, 1.05 * nearFlames.b);

    Picture overBlack = transparent;
    for (glm::u8vec4& pixel : overBlack.values)
        pixel.a = 255;
    EXPECT_TRUE(matches(overBlack, renderFrame(makeLowFire({"smoke=2"}), size, 1)));
}

TEST_F(Atmosphere, SmokeRises) {
    Engine engine(device, makeLowFire({"smoke=2", "alpha=true"}), size);
    const Picture before = readFrame(engine);
    engine.seek(0.2);
    const Picture after = readFrame(engine);
    const auto getMismatch = [&](int rise) {
        int sum = 0;
        for (int y = 70; y < 90; ++y) // Above the flames, and below where the plume fades.
            for (int x = 0; x < size.x; ++x)
                sum += std::abs(before(x, y).a - after(x, y - rise).a);
        return sum;
    };
    EXPECT_LT(getMismatch(6), 0.7 * getMismatch(0));
}

TEST_F(Atmosphere, SmokeFollowsTheWind) {
    const Picture frame = renderFrame(makeLowFire({"smoke=2", "alpha=true", "fuel-margin=0.35", "wind=0.5"}), size, 1);
    EXPECT_GT(getMeanColor(frame, {{60, 0}, upperHalf.end}).a, 1 + 10 * getMeanColor(frame, {{0, 0}, {60, 80}}).a);
}

TEST_F(Atmosphere, SmokeFollowsTheFuelWithADelay) {
    Engine engine(device, makeLowFire({"smoke=2", "alpha=true", "burn=0,3"}), size);
    const auto getUpperAlpha = [&](double seconds) {
        engine.seek(seconds);
        return getMeanColor(readFrame(engine), upperHalf).a;
    };
    EXPECT_EQ(getUpperAlpha(1), 0);
    EXPECT_GT(getUpperAlpha(5), 5);
    EXPECT_EQ(std::ranges::max(engine.readHeat().cells.values), 0);
    EXPECT_EQ(getUpperAlpha(8.2), 0);
}

TEST_F(Atmosphere, TheSmokeOfASpotNeverTouchesTheBorder) {
    const Picture frame = renderFrame(makeLowFire({"smoke=4", "alpha=true", "fuel=spot", "wind=0.5"}), size, 1);
    EXPECT_GT(getMeanColor(frame, upperHalf).a, 5);
    EXPECT_EQ(getMeanColor(frame, {{0, 0}, {size.x, 1}}).a, 0);
    EXPECT_EQ(getMeanColor(frame, {{size.x - 1, 0}, size}).a, 0);
}

TEST_F(Atmosphere, WrappedSmokeHasNoSeam) {
    const Picture frame = renderFrame(makeLowFire({"smoke=2", "alpha=true", "wrap=true", "wind=0.5"}), size, 1);
    std::vector<int> steps(size.x);
    for (int x = 0; x < size.x; ++x)
        for (int y = 0; y < size.y / 2; ++y)
            steps[x] += std::abs(frame(x, y).a - frame((x + 1) % size.x, y).a);
    EXPECT_LT(steps.back(), *std::max_element(steps.begin(), steps.end() - 1));
}

TEST_F(Atmosphere, HazeRefractsOnlyWhatIsBehindAndAboveTheFuel) {
    Settings settings = makeLowFire({"fuel-box=0.3,0.6,0.4,0.1"});
    settings.fuelPicture = makeBar({40, 10});
    settings.backgroundPicture = makePlaid(size);
    Settings hazy = settings;
    hazy.heatHaze = 2;
    const Picture without = renderFrame(settings, size, 1);
    const Picture with = renderFrame(hazy, size, 1);
    EXPECT_GT(countDifferences(without, with, {{40, 40}, {80, 60}}), 400);
    EXPECT_EQ(countDifferences(without, with, {{0, 120}, size}), 0);
    settings.foregroundPicture = hazy.foregroundPicture = makePlaid(size);
    EXPECT_TRUE(matches(renderFrame(settings, size, 1), renderFrame(hazy, size, 1)));
}

TEST_F(Atmosphere, SceneLightKeepsColorsFallsOffAndFlickers) {
    for (const auto layer : {&Settings::backgroundPicture, &Settings::foregroundPicture}) {
        Settings settings = makeLowFire({"scene-light=1"});
        settings.*layer = makeSolidColor({60, 0, 60, 255});
        Engine engine(device, settings, size);
        const Picture frame = readFrame(engine);
        const glm::u8vec4 near = frame(60, 85);
        EXPECT_GT(near.r, frame(60, 0).r + 5);
        EXPECT_GT(frame(60, 0).r, 60);
        EXPECT_GT(near.r, near.b);
        EXPECT_EQ(near.g, 0);
        engine.seek(0.3);
        EXPECT_GT(countDifferences(frame, readFrame(engine), upperHalf), 500);

        settings.fuel = Fuel::none;
        EXPECT_EQ(renderFrame(settings, size, 0)(60, 85), glm::u8vec4(60, 0, 60, 255));
    }
}

TEST_F(Atmosphere, SeeksAndLoopsAreExact) {
    Settings settings = makeLowFire({"smoke=1", "heat-haze=1", "scene-light=1", "loop=0.5"});
    settings.backgroundPicture = makePlaid(size);
    Engine engine(device, settings, size);
    const Picture first = readFrame(engine);
    engine.seek(0.25);
    EXPECT_TRUE(matches(renderFrame(settings, size, 0.25), readFrame(engine)));
    EXPECT_GT(countDifferences(first, readFrame(engine), upperHalf), 1000);
    engine.seek(1000.5);
    EXPECT_TRUE(matches(first, readFrame(engine)));
}

TEST_F(Atmosphere, NoPassRunsWhenDisabled) {
    const auto countShaders = [&] {
        return std::ranges::count_if(interceptor.shaders, [](const auto& shader) {
            return shader.second.contains("PARAMS(PlumeParams)") ||
                   shader.second.contains("PARAMS(IlluminationParams)");
        });
    };
    const auto initialCount = countShaders();
    renderFrame({}, size, 0);
    renderFrame(makeLowFire({"pixel-art=true", "smoke=1", "scene-light=1"}), size, 0);
    EXPECT_EQ(countShaders(), initialCount);
    renderFrame(makeLowFire({"smoke=1"}), size, 0);
    EXPECT_GT(countShaders(), initialCount);
}

TEST_F(Atmosphere, AHostSceneIsShadedLikeABackground) {
    const gl::Texture scene = uploadPicture(*makePlaid(size));
    for (const gl::TuningProfile& tuning : getMainProfiles()) {
        device.tuning = tuning;
        Settings settings = makeLowFire({"smoke=1", "heat-haze=2", "scene-light=1"});
        Engine engine(device, settings, size);
        engine.setScene(scene.getName());
        settings.backgroundPicture = makePlaid(size);
        EXPECT_TRUE(matches(renderFrame(settings, size, 0), readFrame(engine), 1));
    }
}

TEST_F(Atmosphere, BothCompositorsMatchTheReference) {
    device.tuning = gl::getTuningProfile(Tuning::gpu);
    const std::vector<std::string> scenes[] = {
        {"edge=all"}, {"edge=right", "fuel=spot", "cell-size=2"}, {"wrap=true", "wind=-1", "rule=classic"}};
    for (const auto& changes : scenes) {
        ComparisonCase comparison{makeSettings("flame", changes), {70, 60}};
        comparison.settings.smoke = comparison.settings.heatHaze = comparison.settings.sceneLight = 2;
        comparison.settings.backgroundPicture = makePlaid({50, 70});
        comparison.settings.foregroundPicture = makeSolidColor({10, 200, 90, 60});
        comparison.fuel.strokes = {{{0.1, 0.7}, {0.4, 0.8}, 0.03}};
        EXPECT_TRUE(hasNoDifference(compareFrame(device, comparison))) << changes[0];
    }
    // Above 270 pixels, the smoke has fewer texels than the frame.
    EXPECT_TRUE(hasNoDifference(compareFrame(device, {makeLowFire({"smoke=2", "palette=doom"}), {290, 300}})));
}

} // namespace
} // namespace emberwave::test
