#include "cli/program.hpp"
#include "io/image_file.hpp"
#include "settings/presets.hpp"
#include "settings/rule_traits.hpp"
#include "support/test_name.hpp"

#include <algorithm>
#include <format>

namespace emberwave::test {
namespace {

using testing::ElementsAre;
using ImageOutput = CliTest;

constexpr glm::ivec2 size(65, 37);

TEST_F(ImageOutput, StillsSequencesAndRawFramesAreIdentical) {
    const auto rawFrames = renderFrames(size, "--alpha --frames 12");
    ASSERT_EQ(rawFrames.size(), 12U);
    captureOutput("emberwave render --size 65x37 --alpha --start 9 --frames 3 -o '50% é %02d.png'");
    captureOutput("emberwave render --size 65x37 --alpha --start 4 -o -x.png");
    ASSERT_THAT(directory.names(), ElementsAre("-x.png", "50% é 09.png", "50% é 10.png", "50% é 11.png"));
    EXPECT_TRUE(decodeFrames(size, "-x.png").at(0) == rawFrames[4]);
    for (const int frame : {9, 10, 11})
        EXPECT_TRUE(loadImage(directory / std::format("50% é {:02}.png", frame)).picture == rawFrames[frame]) << frame;
    EXPECT_GT(rawFrames[0](32, size.y - 1).a, rawFrames[0](32, 0).a) << "the top row comes first";
}

TEST_F(ImageOutput, SupportsMinimumAndMaximumDimensions) {
    for (const glm::ivec2 extremeSize : {glm::ivec2(1, 1), glm::ivec2(16000, 1), glm::ivec2(1, 16000)}) {
        captureOutput(std::format("emberwave render --preset classic --size {}x{} --overwrite -o a.png", extremeSize.x,
                                  extremeSize.y));
        EXPECT_EQ(loadImage(directory / "a.png").picture.size, extremeSize);
    }
}

TEST_F(ImageOutput, PgmHasOneHeatValuePerCell) {
    captureOutput("emberwave render --preset jare --start 1 --frames 2 -o %d.pgm");
    const std::string header = "P5\n80 48\n255\n";
    for (const auto& [file, expectedSum] : {std::pair("1.pgm", 66247), std::pair("2.pgm", 62431)}) {
        const std::string pgm = directory.read(file);
        ASSERT_THAT(pgm, testing::StartsWith(header));
        int sum = 0;
        for (const unsigned char heat : pgm.substr(header.size()))
            sum += heat;
        EXPECT_EQ(sum, expectedSum);
    }

    captureOutput("emberwave render --size 65x37 -o flame.pgm");
    EXPECT_THAT(directory.read("flame.pgm"), testing::StartsWith("P5\n65 37\n65535\n"));
    const Picture heat = decodeFrames(size, "flame.pgm").at(0);
    for (int x = 8; x < size.x - 8; ++x)
        EXPECT_GT(heat(x, size.y - 1).r, heat(x, 0).r + 50) << x;
}

TEST_F(ImageOutput, AlphaOverBlackEqualsOpaque) {
    const Picture opaque = renderFrames({96, 96}, "--preset torch").at(0);
    captureOutput("emberwave render --preset torch --size 96x96 --alpha --opacity 0 -o a.png");
    const Picture transparent = decodeFrames({96, 96}, "a.png").at(0);
    int translucentCount = 0;
    for (std::size_t index = 0; index < transparent.values.size(); ++index) {
        const glm::u8vec4 pixel = transparent.values[index];
        for (int channel = 0; channel < 3; ++channel)
            ASSERT_NEAR(std::round(pixel[channel] * pixel.a / 255.0), opaque.values[index][channel], 1);
        // A pixel whose largest channel is 255 tints a white background without greying it.
        ASSERT_EQ(std::max({pixel.r, pixel.g, pixel.b}), pixel.a > 0 ? 255 : 0);
        ASSERT_TRUE(pixel.a == 0 || opaque.values[index] != glm::u8vec4(0, 0, 0, 255));
        translucentCount += pixel.a > 0 && pixel.a < 128 ? 1 : 0;
    }
    EXPECT_GT(translucentCount, 100);
}

TEST_F(ImageOutput, WaveDistortsTheBackground) {
    captureOutput("ffmpeg -v error -f lavfi -i testsrc=s=96x96 -frames:v 1 photo.png");
    const auto frames = renderFrames({96, 96}, "--fuel none --background photo.png --wave .5,.5,.1 --fps 2 --frames 4");
    ASSERT_EQ(frames.size(), 4U);
    const Picture background = loadImage(directory / "photo.png").picture;
    EXPECT_TRUE(frames[0] == background);
    EXPECT_FALSE(frames[1] == background);
    EXPECT_TRUE(frames[3] == background);
}

TEST_F(ImageOutput, BurnEndsAtTheFirstEmptyFrame) {
    for (const char* options : {"--text Hi --fuel-layer hidden", "--preset classic"}) {
        const auto frames = renderFrames(size, std::format("{} --alpha --burn 0,1 --fps 10", options));
        ASSERT_GT(frames.size(), 10U);
        EXPECT_FALSE(frames[7] == Picture(size)) << options;
        EXPECT_TRUE(frames.back() == Picture(size)) << options;
        EXPECT_FALSE(frames[frames.size() - 2] == Picture(size)) << options;
    }
}

TEST_F(ImageOutput, StillWithoutStartShowsTheFireBurning) {
    for (const char* options :
         {"--text A --burn 0,2", "--preset classic --burn 30,30.3", "--ignite --loop 1", "--preset jare"}) {
        const ProcessResult result =
            runShell(std::format("emberwave render --size 65x37 {} --overwrite -o a.png", options));
        ASSERT_THAT(result.err, testing::MatchesRegex("emberwave: wrote frame [0-9]+, [^\n]*\n")) << options;
        const int frame = std::stoi(result.err.substr(result.err.find_first_of("0123456789")));
        const Picture still = loadImage(directory / "a.png").picture;
        EXPECT_GT(getMeanDifference(still, Picture(size)), 3) << options;
        EXPECT_TRUE(still == renderFrames(size, std::format("{} --start {} --frames 1", options, frame)).at(0))
            << options;
    }
    EXPECT_TRUE(renderFrames(size, "--ignite --alpha --start 0").at(0) == Picture(size));
}

TEST_F(ImageOutput, FlipbookIsRowMajor) {
    EXPECT_THAT(
        captureOutput("emberwave render --preset torch --alpha --loop 0.5 --flipbook 4x3 --size 32x48 -o a.png"),
        testing::HasSubstr("24 frames a second"));
    const Picture spriteSheet = loadImage(directory / "a.png").picture;
    ASSERT_EQ(spriteSheet.size, glm::ivec2(128, 144));
    const auto frames = renderFrames({32, 48}, "--preset torch --alpha --loop 0.5 --fps 24");
    ASSERT_EQ(frames.size(), 12U);
    for (int y = 0; y < spriteSheet.size.y; ++y)
        for (int x = 0; x < spriteSheet.size.x; ++x) // Only the sheet has colour in its transparent pixels.
            ASSERT_EQ(spriteSheet(x, y).a > 0 ? spriteSheet(x, y) : glm::u8vec4(0),
                      frames[y / 48 * 4 + x / 32](x % 32, y % 48));
    for (const Picture& frame : frames)
        EXPECT_EQ(std::ranges::count(frames, frame), 1);
}

class Loop : public CliTest, public testing::WithParamInterface<std::string> {};

TEST_P(Loop, RepeatsExactlyWithoutDiscontinuity) {
    constexpr int frameCount = 30;
    const auto frames = renderFrames({96, 54}, std::format("--preset {} --loop 1 --fps 29.97 --frames 31", GetParam()));
    ASSERT_EQ(frames.size(), frameCount + 1U);
    EXPECT_TRUE(frames[frameCount] == frames[0]);
    double maxDifference = 0;
    for (int frame = 1; frame < frameCount; ++frame)
        maxDifference = std::max(maxDifference, getMeanDifference(frames[frame - 1], frames[frame]));
    EXPECT_GT(maxDifference, 0);
    EXPECT_LE(getMeanDifference(frames[frameCount - 1], frames[0]), 1.25 * maxDifference);
}

std::vector<std::string> getLoopablePresetNames() {
    std::vector<std::string> names;
    for (const Preset& entry : getBuiltInPresets())
        if (getRuleTraits(entry.source.rule).hasBoundedHistory && !entry.source.burn)
            names.push_back(entry.name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Presets, Loop, testing::ValuesIn(getLoopablePresetNames()), toTestName);

} // namespace
} // namespace emberwave::test
