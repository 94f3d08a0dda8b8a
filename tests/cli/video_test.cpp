#include "cli/program.hpp"

#include <algorithm>
#include <format>

namespace emberwave::test {
namespace {

/// 0 and 255 must be exact. Other values may differ by 1, from ffmpeg's conversion of ProRes to 8 bits.
bool hasSameAlpha(const Picture& decoded, const Picture& expected) {
    return std::ranges::equal(decoded.values, expected.values, [](glm::u8vec4 first, glm::u8vec4 second) {
        return std::abs(first.a - second.a) <= (second.a == 0 || second.a == 255 ? 0 : 1);
    });
}

class Video : public CliTest {
protected:
    static constexpr glm::ivec2 size{128, 72};

    /// Encodes, decodes and compares with the raw frames. Neighbouring frames differ by more than the tolerance,
    /// which shows that none was dropped or repeated.
    void expectRoundTrip(const std::string& file, const std::string& options, double tolerance) {
        captureOutput(std::format("emberwave render --size 128x72 {} -o '{}'", options, file));
        const auto expected = renderFrames(size, options);
        const auto decoded = decodeFrames(size, file);
        ASSERT_EQ(decoded.size(), expected.size());
        for (std::size_t frame = 0; frame < decoded.size(); ++frame) {
            EXPECT_LE(getMeanDifference(decoded[frame], expected[frame]), tolerance) << frame;
            EXPECT_GT(getMeanDifference(expected[(frame + 1) % expected.size()], expected[frame]), tolerance) << frame;
            EXPECT_TRUE(hasSameAlpha(decoded[frame], expected[frame])) << frame;
        }
    }

    void expectMetadata(const std::string& file, const std::vector<std::string>& expectedLines) {
        const std::string metadata =
            captureOutput(std::format("ffprobe -v error -show_streams -show_format -of default=nw=1 'file:{}'", file));
        for (const std::string& line : expectedLines)
            EXPECT_THAT(metadata, testing::HasSubstr(line + '\n'));
    }
};

// A grey palette isolates the codec error: at this size, 4:2:0 subsampling alone blurs coloured flames.
TEST_F(Video, Mp4RoundTrips) {
    expectRoundTrip("12:30.mp4", "--palette black,white --fps 30 --loop 0.5", 3);
    expectMetadata("12:30.mp4", {"codec_name=h264", "pix_fmt=yuv420p", "r_frame_rate=30/1", "duration=0.500000"});
}

TEST_F(Video, WebmRoundTripsWithAlpha) {
    expectRoundTrip("-50%.webm", "--alpha --fps 30 --loop 0.5", 3);
    expectMetadata("-50%.webm", {"codec_name=vp9", "r_frame_rate=30/1", "duration=0.500000"});
}

TEST_F(Video, ProResRoundTripsWithAlpha) {
    expectRoundTrip("a $b.mov", "--alpha --fps 29.97 --frames 15", 1);
    expectMetadata("a $b.mov", {"profile=4444", "r_frame_rate=30000/1001", "duration=0.500500"});
}

TEST_F(Video, GifRoundTrips) {
    expectRoundTrip("a.gif", "--fps 25 --loop 0.8", 1.5);
    expectRoundTrip("hard.gif", "--palette pixel --pixel-art --alpha --fps 25 --frames 20", 0);
}

TEST_F(Video, TransparentGifPreservesEveryPixel) {
    // The frames go from empty to fully opaque and back.
    const std::string options = "--preset doom --palette black,red,white --pixel-art --alpha --cooling 0 --burn 0.1,1 "
                                "--fps 25 --frames 40 2>cut.txt";
    constexpr glm::ivec2 gifSize(24, 16);
    captureOutput("emberwave render --size 24x16 -o a.gif " + options);
    EXPECT_THAT(directory.read("cut.txt"), testing::HasSubstr("720 ms, at frame 18"));
    const auto expected = renderFrames(gifSize, options);
    ASSERT_TRUE(std::ranges::all_of(expected.at(15).values, [](glm::u8vec4 pixel) { return pixel.a == 255; }));
    ASSERT_TRUE(expected.back() == Picture(gifSize));
    const auto decoded = decodeFrames(gifSize, "a.gif");
    ASSERT_EQ(decoded.size(), expected.size());
    for (std::size_t frame = 0; frame < decoded.size(); ++frame)
        EXPECT_TRUE(hasSameAlpha(decoded[frame], expected[frame])) << frame;
}

TEST_F(Video, BurnEndsFullyTransparent) {
    constexpr glm::ivec2 oddSize(65, 37);
    const std::string options = "--alpha --burn 0,0.5 --fps 15";
    const auto expected = renderFrames(oddSize, options);
    ASSERT_TRUE(expected.back() == Picture(oddSize));
    for (const char* file : {"a.webm", "a.mov"}) {
        captureOutput(std::format("emberwave render --size 65x37 {} -o {}", options, file));
        EXPECT_TRUE(std::ranges::equal(decodeFrames(oddSize, file), expected, hasSameAlpha)) << file;
    }
}

TEST_F(Video, GifPaletteIncludesColorsOfLateFrames) {
    const std::string options = "--preset classic --burn 1,3 --fps 25 --frames 50";
    captureOutput("emberwave render --size 128x72 -o a.gif " + options);
    const auto frames = decodeFrames(size, "a.gif");
    ASSERT_EQ(frames.size(), 50U);
    EXPECT_TRUE(frames[0] == Picture(size, {0, 0, 0, 255}));
    EXPECT_LE(getMeanDifference(frames.back(), renderFrames(size, options).back()), 0.1);
}

TEST_F(Video, GifDurationMatchesTheLoop) {
    for (const char* rate : {"", "--fps 50", "--fps 30"}) {
        captureOutput(
            std::format("emberwave render --preset ohnicek --size 32x32 --loop 1 {} --overwrite -o a.gif", rate));
        expectMetadata("a.gif", {"duration=1.000000"});
    }
}

TEST_F(Video, UsesTheBt709Matrix) {
    directory.write("orange.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9">)"
                                  R"(<rect width="16" height="9" fill="#ff6400"/></svg>)");
    for (const char* file : {"a.mp4", "a.webm", "a.mov"}) {
        captureOutput(
            std::format("emberwave render --size 128x72 --fuel none --background orange.svg --frames 2 -o {}", file));
        expectMetadata(file, {"color_space=bt709", "color_primaries=bt709", "color_transfer=bt709"});
        // The wrong matrix would shift green by ten levels.
        EXPECT_LE(getMeanDifference(decodeFrames(size, file).at(1), Picture(size, {255, 100, 0, 255})), 1.5) << file;
    }
}

} // namespace
} // namespace emberwave::test
