#include "app/export/job.hpp"
#include "model/step_clock.hpp"
#include "settings/options.hpp"
#include "support/expect_error.hpp"

#include <map>

namespace emberwave {
namespace {

Job makeJob(const std::string& output, const std::map<std::string, std::string>& values = {}) {
    SettingsSource source;
    for (const auto& [name, value] : values)
        getOption(name).set(source, value);
    return planJob(source, source, OutputName(output));
}

TEST(OutputName, ReplacesOnlyFrameNumberPlaceholders) {
    for (const auto& [name, expectedPath] : std::map<std::string, std::string>{{"f%04d.png", "f0007.png"},
                                                                               {"%d.PGM", "7.PGM"},
                                                                               {"50%-%3d_%s.png", "50%-007_%s.png"},
                                                                               {"%04d/{}%02dx.png", "%04d/{}07x.png"},
                                                                               {"100%done.png", "100%done.png"},
                                                                               {"50%.mp4", "50%.mp4"}})
        EXPECT_EQ(OutputName(name).getPath(7), expectedPath);
    EXPECT_EQ(OutputName("f%02d.png").parseFrameNumber("f123.png"), 123);
    EXPECT_EQ(OutputName("f%02d.png").parseFrameNumber("f007.png"), std::nullopt);
    EXPECT_ERROR(OutputName("%d-%d.png"), UsageError, "one frame number");
    EXPECT_ERROR(OutputName("%999d.png"), UsageError, "one frame number");
    EXPECT_ERROR(OutputName("f%04d.mp4"), UsageError, "a video is one file");
    EXPECT_ERROR(OutputName("fire.jpg"), UsageError, ".webm");
}

TEST(RenderJob, CountsFrames) {
    EXPECT_EQ(makeJob("a.png", {{"loop", "2"}}).frameCount, 1);
    EXPECT_EQ(makeJob("-").frameCount, 1);
    EXPECT_EQ(makeJob("a.mp4").frameCount, 300);
    EXPECT_EQ(makeJob("a%d.png", {{"loop", "2"}, {"start", "7"}}).frameCount, 120);
    EXPECT_EQ(makeJob("a.gif", {{"loop", "2"}}).frameCount, 50);
    EXPECT_EQ(makeJob("a.mov", {{"loop", "2"}, {"frames", "3"}}).frameCount, 3);
    EXPECT_EQ(makeJob("-", {{"burn", "0,2"}}).frameCount,
              makeJob("-", {{"burn", "0,2"}, {"start", "9"}}).frameCount + 9);
}

TEST(RenderJob, SelectsAStartOnlyForAStillWithNoHeatAtFrame0) {
    EXPECT_EQ(makeJob("a.png", {{"burn", "0,2"}}).start, 84);
    EXPECT_EQ(makeJob("a.pgm", {{"rule", "jare"}, {"frames", "1"}}).start, 120);
    EXPECT_GT(makeJob("-", {{"ignite", "true"}}).start, 30);
    EXPECT_EQ(makeJob("a.png").start, 0);
    EXPECT_EQ(makeJob("a.png", {{"ignite", "true"}, {"start", "0"}}).start, 0);
    EXPECT_EQ(makeJob("a.png", {{"ignite", "true"}, {"fuel", "none"}}).start, 0);
    EXPECT_EQ(makeJob("a.png", {{"ignite", "true"}, {"flipbook", "2x2"}}).start, 0);
    EXPECT_EQ(makeJob("%d.png", {{"ignite", "true"}, {"frames", "1"}}).start, 0);
    EXPECT_EQ(makeJob("a.mp4", {{"ignite", "true"}}).start, 0);
}

TEST(RenderJob, RejectsIgniteInAClipOfOneLoop) {
    for (const char* output : {"a.mp4", "a.gif", "%d.png", "-"})
        EXPECT_ERROR(makeJob(output, {{"ignite", "true"}, {"loop", "1"}}), UsageError, "cut to black") << output;
    EXPECT_ERROR(makeJob("a.png", {{"ignite", "true"}, {"loop", "1"}, {"flipbook", "2x2"}}), UsageError,
                 "cut to black");
    EXPECT_EQ(makeJob("a.mp4", {{"ignite", "true"}, {"loop", "1"}, {"frames", "200"}}).frameCount, 200);
    EXPECT_EQ(makeJob("a.png", {{"ignite", "true"}, {"loop", "1"}, {"start", "7"}}).start, 7);
}

TEST(RenderJob, SamplesAGifPaletteDuringTheBurn) {
    const Job job = makeJob("a.gif", {{"burn", "4,5"}, {"frames", "10000"}});
    EXPECT_GE(job.getTime(job.getFrameNumber(0)), 4);
    EXPECT_LT(job.getTime(job.getFrameNumber(1)), 5);
    EXPECT_EQ(job.getFrameNumber(gifPaletteFrameCount), 0);
}

TEST(RenderJob, AdvancesEveryFrameOfALoopEqually) {
    for (const char* rule : {"flame", "blaze", "doom"})
        for (const char* fps : {"24", "29.97", "50", "12.5"}) {
            const Job job = makeJob("-", {{"rule", rule}, {"fps", fps}, {"loop", "1.3"}});
            const StepClock clock(job.settings, job.size);
            const std::int64_t stride = clock.getStepCount(job.getTime(1));
            EXPECT_EQ(clock.loopStepCount, stride * job.frameCount) << rule << fps;
            for (const std::int64_t frame : {2LL, 1001LL, 10'000'000LL, 9'999'999'999LL})
                EXPECT_EQ(clock.getStepCount(job.getTime(frame)), stride * frame) << rule << fps;
        }
}

TEST(RenderJob, GivesEachCellOfAFlipbookAStep) {
    EXPECT_EQ(makeJob("a.png", {{"flipbook", "8x8"}, {"loop", "1.5"}}).fps, (FrameRate{128, 3}));
    EXPECT_EQ(makeJob("a.png", {{"flipbook", "8x16"}, {"loop", "1"}, {"rule", "doom"}}).settings.stepRate, 128);
    EXPECT_EQ(makeJob("a.png", {{"flipbook", "2x2"}, {"speed", "0.25"}, {"rule", "doom"}}).fps, (FrameRate{15}));
    EXPECT_ERROR(makeJob("a.png", {{"flipbook", "8x8"}, {"loop", "1"}, {"step-rate", "30"}}), UsageError,
                 "repeat cells");
}

TEST(RenderJob, RejectsSettingsThatAFormatCannotStore) {
    EXPECT_ERROR(makeJob("a.mp4", {{"alpha", "true"}}), UsageError, "cannot hold --alpha");
    EXPECT_ERROR(makeJob("a.mp4", {{"size", "64x33"}}), UsageError, "even sides");
    EXPECT_ERROR(makeJob("a.gif", {{"fps", "60"}}), UsageError, "50 at most");
    EXPECT_ERROR(makeJob("a.gif", {{"alpha", "true"}}), UsageError, "--pixel-art");
    EXPECT_ERROR(makeJob("a.png", {{"frames", "2"}}), UsageError, "%04d");
    EXPECT_ERROR(makeJob("a.webm", {{"flipbook", "2x2"}}), UsageError, "one .png");
    EXPECT_ERROR(makeJob("a.png", {{"flipbook", "16x16"}}), UsageError, "20480x11520");
    EXPECT_ERROR(makeJob("a.png", {{"flipbook", "2x2"}, {"frames", "3"}}), UsageError, "holds 4 frames");
    EXPECT_ERROR(makeJob("a.png", {{"flipbook", "2x2"}, {"loop", "1"}, {"fps", "30"}}), UsageError, "leave out --fps");
    EXPECT_ERROR(makeJob("-", {{"loop", "0.2"}, {"fps", "1"}}), UsageError, "whole frames");
    EXPECT_ERROR(makeJob("-", {{"burn", "0,1"}, {"rule", "jare"}}), UsageError, "never goes out");
}

} // namespace
} // namespace emberwave
