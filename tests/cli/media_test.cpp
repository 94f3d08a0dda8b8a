#include "cli/program.hpp"

#include <cstring>
#include <format>

namespace emberwave::test {
namespace {

class Media : public CliTest {};

TEST_F(Media, ASplitJobEqualsTheWholeJob) {
    captureOutput("ffmpeg -v error -f lavfi -i testsrc=64x36:24:15 -f lavfi -i anoisesrc=r=8000:d=15,tremolo=2:1 "
                  "-g 50 a.mp4");
    const std::string options = "--rule blaze --fps 10 --fuel-video a.mp4 --background a.mp4 --audio a.mp4";
    const auto whole = renderFrames({64, 36}, options + " --start 100");
    ASSERT_EQ(whole.size(), 50U);
    EXPECT_NE(whole[47], whole[48]);
    EXPECT_EQ(renderFrames({64, 36}, options + " --start 147"), std::vector(whole.begin() + 47, whole.end()));
}

TEST_F(Media, AFigureBurnsOnAPlainBackdropOfAnyColor) {
    for (const auto& [backdrop, figure] :
         {std::pair("black", "white"), {"0x102040", "white"}, {"lime", "brown"}, {"white", "black"}}) {
        captureOutput(std::format(
            "ffmpeg -v error -y -f lavfi -i color={}:64x36:d=0.2,drawbox=40:20:12:12:{}:fill a.mp4", backdrop, figure));
        const Picture frame =
            renderFrames({64, 36}, "--rule blaze --glow 0 --sparks 0 --fuel-video a.mp4 --frames 1").at(0);
        EXPECT_GT(frame(46, 26).r, 200) << backdrop;
        EXPECT_EQ(frame(12, 26).r, 0) << backdrop;
    }
}

TEST_F(Media, VideoCarriesTheSoundFromTheStartFrame) {
    captureOutput("ffmpeg -v error -f lavfi -i sine=d=0.2,adelay=2500 -- -50%.mp3");
    for (const char* file : {"a.mp4", "a.webm", "a.mov"}) {
        const std::string bytes = captureOutput(
            std::format("emberwave render --rule doom --size 16x16 --audio=-50%.mp3 --start 120 --duration 1 -o {0}; "
                        "ffmpeg -v error -i {0} -af aresample=async=1:first_pts=0 -ac 1 -ar 6000 -f f32le -",
                        file));
        std::vector<float> samples(bytes.size() / sizeof(float));
        std::memcpy(samples.data(), bytes.data(), bytes.size());
        const auto onset = std::ranges::find_if(samples, [](float sample) { return sample > 0.03F; });
        constexpr int samplesPerFrame = 100;
        EXPECT_NEAR(onset - samples.begin(), 30 * samplesPerFrame, samplesPerFrame / 2.0) << file;
        EXPECT_NEAR(samples.size(), 60 * samplesPerFrame, 2 * samplesPerFrame) << file;
    }
}

TEST_F(Media, NamesTheCauseOfAFailure) {
    captureOutput("ffmpeg -v error -f lavfi -i testsrc=16x16:25:2 a.mp4; mkdir bin");
    const std::string render = std::format("{} render --size 16x16 --fuel-video a.mp4 -o b.gif", EMBERWAVE_PROGRAM);
    expectError("emberwave render --audio live -o b.mp4", 2, "only in the window");
    expectError("PATH=bin " + render, 1, "apt install ffmpeg");
    // A decoder that is killed after 10 frames.
    directory.write("bin/ffmpeg", "#!/bin/sh\nPATH=${PATH#bin:}\ncase $* in *copyts*) ;; *) exec ffmpeg \"$@\";; esac\n"
                                  "ffmpeg -t 0.4 \"$@\"; kill -9 $$\n");
    expectError("chmod +x bin/ffmpeg; PATH=bin:$PATH " + render, 1, "cannot read 'a.mp4': ffmpeg failed (Killed)");
    EXPECT_THAT(directory.names(), testing::ElementsAre("a.mp4", "bin"));
}

} // namespace
} // namespace emberwave::test
