#include "support/gpu.hpp"

#include <glm/geometric.hpp>
#include <rapidcheck.h>

namespace emberwave::test {
namespace {

class Waves : public GpuTest {
protected:
    static Settings makePlaidSettings(glm::ivec2 size, std::vector<std::string> changes) {
        changes.emplace_back("fuel=none");
        Settings settings = makeSettings("flame", changes);
        settings.backgroundPicture = makePlaid(size);
        return settings;
    }
};

TEST_F(Waves, NoPixelOutsideEveryRingChanges) {
    const auto getFraction = [] { return *rc::gen::resize(100, rc::gen::inRange(0, 1001)) / 1000.0; };
    EXPECT_TRUE(rc::check([&] {
        const glm::ivec2 size(1 + 120 * getFraction(), 1 + 120 * getFraction());
        Settings settings = makePlaidSettings(size, {"cell-size=64", "rule=classic"});
        settings.waveSize = 1 + 39 * getFraction();
        settings.waves.resize(1 + static_cast<int>(3 * getFraction()));
        for (Wave& wave : settings.waves)
            wave = {{getFraction(), getFraction()}, -getFraction()};
        const Picture distorted = renderFrame(settings, size, 0);
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const bool outside = std::ranges::all_of(settings.waves, [&](const Wave& wave) {
                    const double distance = glm::distance(glm::dvec2(x + 0.5, y + 0.5), wave.centre * glm::dvec2(size));
                    return std::abs(distance / size.y + wave.time) > 1 / settings.waveSize;
                });
                if (outside && distorted(x, y) != (*settings.backgroundPicture)(x, y))
                    RC_FAIL("a pixel outside the rings changed");
            }
        }
    }));
}

TEST_F(Waves, TheRingIsRoundAtAnyAspectRatio) {
    for (const glm::ivec2 size : {glm::ivec2(1920, 480), glm::ivec2(480, 1920)}) {
        const Picture picture = renderFrame(makeSettings("classic", {"fuel=none", "wave=0.5,0.5,0"}), size, 0.06);
        glm::ivec2 low = size;
        glm::ivec2 high(0);
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                if (picture(x, y).r > 0) {
                    low = glm::min(low, {x, y});
                    high = glm::max(high, {x + 1, y + 1});
                }
            }
        }
        EXPECT_EQ(high.x - low.x, high.y - low.y);
        EXPECT_EQ(low + high, size);
        EXPECT_THAT((high.x - low.x) / 2.0 / size.y, testing::AllOf(testing::Gt(0.09), testing::Le(0.11)));
    }
}

TEST_F(Waves, TheSingularCasesAreDefined) {
    const glm::ivec2 size(64, 64);
    const char* onPixelCenter = "wave=0.5078125,0.5078125,0";
    const Picture atAgeZero = renderFrame(makePlaidSettings(size, {onPixelCenter, "wave-glint=0"}), size, 0);
    EXPECT_EQ(atAgeZero(32, 32), (*makePlaid(size))(32, 32));
    EXPECT_NE(atAgeZero, *makePlaid(size));
    const Settings still = makePlaidSettings(size, {onPixelCenter, "wave-glint=0", "wave-intensity=0"});
    EXPECT_TRUE(matches(*makePlaid(size), renderFrame(still, size, 0.25)));
    for (const double beforeAndAfter : {-0.01, 0.78})
        EXPECT_TRUE(
            matches(*makePlaid(size), renderFrame(makePlaidSettings(size, {onPixelCenter}), size, beforeAndAfter)));
}

TEST_F(Waves, ThirtyTwoAddUpAndOneMoreReplacesTheOldest) {
    const glm::ivec2 size(150, 100);
    Settings settings = makePlaidSettings(size, {"wave-size=30"});
    for (int i = 0; i < 32; ++i)
        settings.waves.push_back({glm::fract(double(i) * glm::dvec2(0.755, 0.57)), -0.02 * i});
    EXPECT_TRUE(hasNoDifference(compareFrame(device, {settings, size})));
    const Picture full = renderFrame(settings, size, 0);
    settings.waves.push_back({{0.1, 0.1}, -0.7});
    EXPECT_TRUE(matches(full, renderFrame(settings, size, 0)));
}

TEST_F(Waves, AWaveIsTheSameAfterThirtyDays) {
    const glm::ivec2 size(64, 64);
    EXPECT_TRUE(matches(renderFrame(makePlaidSettings(size, {"wave=0.3,0.4,0"}), size, 0.25),
                        renderFrame(makePlaidSettings(size, {"wave=0.3,0.4,2592000"}), size, 2592000.25)));
}

} // namespace
} // namespace emberwave::test
