// Clips, audio and saved paint, as the library gets them.
#include "support/expect_error.hpp"
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

using MediaInputs = GpuTest;

constexpr glm::ivec2 mediaFrameSize(48, 96);

/// A white square that moves right by a pixel in each of 30 frames a second, on black.
class MovingSquare final : public Clip {
public:
    std::shared_ptr<const Picture> getFrame(double seconds) override {
        const int left = std::clamp(static_cast<int>(std::floor(30 * seconds)), 0, 40);
        if (!frames_.contains(left)) {
            auto frame = std::make_shared<Picture>(size, glm::u8vec4(0, 0, 0, 255));
            for (int y = 70; y < 78; ++y)
                std::fill_n(&(*frame)(left, y), 8, glm::u8vec4(255));
            frames_[left] = frame;
        }
        return frames_[left];
    }

    glm::ivec2 size = mediaFrameSize;

private:
    std::map<int, std::shared_ptr<const Picture>> frames_;
};

/// Silent, but for a low note from 1 s to 1.5 s.
class LowNote final : public AudioSource {
public:
    AudioLevels getLevels(double seconds) override {
        AudioLevels levels;
        if (seconds >= 1 && seconds < 1.5) {
            levels.envelopes = {0.5, 1, 0, 0};
            std::fill_n(levels.spectrum.begin(), 8, 1);
        }
        return levels;
    }
};

Settings makeClipSettings(std::string_view presetName) {
    Settings settings = makeSettings(presetName, {"fuel-box=0,0,1,1", "cell-size=1", "sparks=0"});
    settings.fuelClip = std::make_shared<MovingSquare>();
    return settings;
}

double sumHeat(const Heat& heat, int firstColumn, int endColumn) {
    double sum = 0;
    for (int y = 0; y < heat.cells.size.y; ++y)
        for (int x = firstColumn; x < endColumn; ++x)
            sum += heat.cells(x, y);
    return sum;
}

TEST_F(MediaInputs, AFuelClipMatchesTheReference) {
    for (const char* name : {"flame", "firewall", "classic"}) {
        const ComparisonCase comparison{makeClipSettings(name), mediaFrameSize, 7, {1, 3}};
        EXPECT_TRUE(hasNoDifference(compareHeat(device, comparison))) << name;
        EXPECT_TRUE(hasNoDifference(compareFrame(device, comparison))) << name;
    }
}

TEST_F(MediaInputs, TheBrightPartOfAnOpaqueClipBurnsWhereItIsNow) {
    Engine engine(device, makeClipSettings("flame"), mediaFrameSize);
    EXPECT_GT(sumHeat(engine.readHeat(), 0, 8), 0);
    EXPECT_EQ(sumHeat(engine.readHeat(), 36, 48), 0);
    engine.seek(4);
    EXPECT_EQ(sumHeat(engine.readHeat(), 0, 12), 0);
    EXPECT_GT(sumHeat(engine.readHeat(), 40, 48), 0);
}

TEST_F(MediaInputs, SeekEqualsPlayback) {
    for (const char* name : {"flame", "firewall", "blaze"}) {
        Settings reactive = preset(name);
        reactive.audio = std::make_shared<LowNote>();
        Settings spectrum = reactive;
        spectrum.fuel = Fuel::spectrum;
        for (const Settings& settings : {makeClipSettings(name), reactive, spectrum}) {
            const glm::ivec2 size = settings.fuelClip ? mediaFrameSize : glm::ivec2(12, 96);
            Engine played(device, settings, size);
            for (const double seconds : {-1.0, 0.3, 1.1, 1.3})
                played.seek(seconds);
            EXPECT_TRUE(matches(renderFrame(settings, size, 1.3), readFrame(played))) << name;
        }
    }
}

TEST_F(MediaInputs, ABackgroundClipShowsTheFrameOfItsTime) {
    Settings settings = makeSettings("flame", {"fuel=none"});
    settings.backgroundClip = std::make_shared<MovingSquare>();
    Engine engine(device, settings, mediaFrameSize);
    for (const int frame : {0, 1, 23, 7}) {
        engine.seek(frame / 30.0);
        EXPECT_TRUE(matches(*settings.backgroundClip->getFrame((frame + 0.5) / 30), readFrame(engine))) << frame;
    }
}

TEST_F(MediaInputs, AClipThatChangesSizeIsAnError) {
    Settings settings = makeClipSettings("flame");
    Engine engine(device, settings, mediaFrameSize);
    engine.seek(0);
    std::static_pointer_cast<MovingSquare>(settings.fuelClip)->size = {50, 96};
    EXPECT_ERROR(engine.seek(1), Error, "changed size from 48x96 to 50x96");
}

TEST_F(MediaInputs, AReactionAddsItsBandWithinTheRange) {
    Settings settings = makeSettings("flame", {"exposure=-1", "react=exposure=2:bass;exposure=4:treble;glow=100"});
    settings.audio = std::make_shared<LowNote>();
    EXPECT_TRUE(matches(renderFrame(makeSettings("flame", {"exposure=-1"}), mediaFrameSize, 0.5),
                        renderFrame(settings, mediaFrameSize, 0.5)));
    EXPECT_TRUE(matches(renderFrame(makeSettings("flame", {"exposure=1", "glow=4"}), mediaFrameSize, 1.2),
                        renderFrame(settings, mediaFrameSize, 1.2)));
}

TEST_F(MediaInputs, AudioAloneBrightensTheFireOnTheFrameOfABeat) {
    Settings settings;
    settings.audio = std::make_shared<LowNote>();
    const auto sumGreen = [&](double seconds) {
        return std::ranges::fold_left(renderFrame(settings, mediaFrameSize, seconds).values, 0.0,
                                      [](double sum, glm::u8vec4 pixel) { return sum + pixel.g; });
    };
    EXPECT_GT(sumGreen(1), 1.15 * sumGreen(59 / 60.0));
}

TEST_F(MediaInputs, TheSpectrumHasLowNotesOnTheLeft) {
    Settings settings = makeSettings("flame", {"fuel=spectrum"});
    settings.audio = std::make_shared<LowNote>();
    EXPECT_EQ(sumHeat(simulateHeat(settings, {160, 90}, 0.9), 0, 160), 0);
    const Heat heat = simulateHeat(settings, {160, 90}, 1.2);
    EXPECT_GT(sumHeat(heat, 0, 27), 0);
    EXPECT_EQ(sumHeat(heat, 60, 160), 0);
}

TEST_F(MediaInputs, BadReactionsAreNamed) {
    EXPECT_ERROR(makeSettings("flame", {"react=height=1"}), UsageError, "unknown setting 'height'");
    EXPECT_ERROR(makeSettings("flame", {"react=palette=1"}), UsageError, "palette is not a single number");
    EXPECT_ERROR(makeSettings("flame", {"react=glow=1:sub"}), UsageError, "treble");
}

TEST_F(MediaInputs, PaintInTheSettingsEqualsTheSameStrokesPaintedLive) {
    const Settings painted =
        makeSettings("flame", {"ignite=true", "paint=0.1,0.5,0.9,0.6,0.03;0.5,0,0.5,1,0.05,erase"});
    Engine live(device, makeSettings("flame", {"ignite=true"}), mediaFrameSize);
    for (const Stroke& stroke : painted.strokes)
        live.paint(stroke);
    live.seek(0.3);
    EXPECT_TRUE(matches(readFrame(live), renderFrame(painted, mediaFrameSize, 0.3)));

    Engine cleared(device, painted, mediaFrameSize);
    cleared.configure(preset("flame"), mediaFrameSize);
    EXPECT_TRUE(matches(renderFrame(preset("flame"), mediaFrameSize, 0), readFrame(cleared)));
}

} // namespace
} // namespace emberwave::test
