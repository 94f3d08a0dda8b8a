#include "cli/program.hpp"

#include <csignal>
#include <format>

namespace emberwave::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class LongJob : public CliTest {
protected:
    static constexpr std::string_view endlessRender =
        "emberwave render --preset classic --size 64x64 --frames 999999999";

    /// Expects `command`, which would replace `file`, to fail and leave the directory unchanged.
    void expectFailureKeepsFile(const std::string& file, const std::string& command, const std::string& expectedText) {
        directory.write(file, "older");
        const auto initialNames = directory.names();
        expectError(std::format("{} --overwrite -o {}", command, file), 1, expectedText);
        EXPECT_EQ(directory.read(file), "older");
        EXPECT_EQ(directory.names(), initialNames);
    }

    /// Returns an endless render command that runs `script` instead of ffmpeg.
    std::string makeCommandWithFakeFfmpeg(const std::string& script) {
        fs::permissions(directory.write("bin/ffmpeg", "#!/bin/sh\n" + script), fs::perms::owner_all);
        return std::format("PATH=bin:$PATH {}", endlessRender);
    }
};

TEST_F(LongJob, ReplacesFilesOnlyWithOverwrite) {
    for (const char* file : {"a.png", "a.pgm", "a.mp4", "f500.png"})
        directory.write(file, "older");
    for (const char* file : {"a.png", "a.pgm", "a.mp4", "f%d.png --frames 999999999"})
        expectError(std::format("emberwave render -o {}", file), 1, "exists: add --overwrite");
    EXPECT_EQ(captureOutput("cat *"), "olderolderolderolder");

    captureOutput("ln -s a.png link.png; chmod 600 a.png; emberwave render --size 8x8 --overwrite -o link.png");
    EXPECT_THAT(directory.read("a.png"), testing::StartsWith("\x89PNG"));
    EXPECT_EQ(captureOutput("stat -c %a a.png"), "600\n");
    expectError("mkfifo pipe.png; emberwave render --overwrite -o pipe.png", 1, "a directory or a device");
}

TEST_F(LongJob, WritesThroughADanglingSymlinkOnlyWithOverwrite) {
    captureOutput("mkdir links; ln -s ../a.toml links/a.toml; ln -s ../missing.png links/1.png");
    expectError("emberwave --save-preset links/a.toml", 1, "exists: add --overwrite");
    expectError("emberwave render --frames 2 -o links/%d.png", 1, "exists: add --overwrite");
    captureOutput("emberwave --save-preset links/a.toml --overwrite; test -L links/a.toml");
    EXPECT_THAT(directory.names(), ElementsAre("a.toml", "links"));
}

TEST_F(LongJob, RejectsOneFileForThePresetAndTheOutput) {
    captureOutput("ln -s a.png link.toml; ln -s . here");
    for (const char* arguments :
         {"a.png -o a.png", "here/a.png -o ./a.png", "link.toml -o a.png", "./2.png -o %d.png --frames 3"})
        expectError(std::format("emberwave render --overwrite --save-preset {}", arguments), 2, "both name");
    EXPECT_THAT(directory.names(), ElementsAre("here", "link.toml"));
}

TEST_F(LongJob, FinishesAVideoInARenamedDirectory) {
    const std::string script =
        std::format("mv {0}/old {0}/new; PATH=${{PATH#*:}} exec ffmpeg \"$@\"", directory.path().string());
    captureOutput("mkdir old; " + makeCommandWithFakeFfmpeg(script) + " --frames 2 -o old/a.mp4");
    EXPECT_EQ(captureOutput("ls -A new"), "a.mp4\n");
    EXPECT_EQ(decodeFrames({64, 64}, "new/a.mp4").size(), 2U);
}

TEST_F(LongJob, LeavesNoPartialFileWhenInterrupted) {
    directory.write("a.mov", "older");
    for (const int signal : {SIGINT, SIGTERM, SIGQUIT}) {
        Process process({"bash", "-c",
                         std::format("ulimit -c 0; exec env --default-signal {} --overwrite -o a.mov", endlessRender)},
                        getLaunchOptions());
        ASSERT_TRUE(waitUntil([&] { return !runShell("find . -name '.emberwave-*' -size +8k").out.empty(); }));
        process.signal(signal);
        const ProcessResult result = process.wait();
        EXPECT_EQ(result.status, signal == SIGQUIT ? 128 + SIGQUIT : 1);
        EXPECT_EQ(result.err.starts_with("emberwave: interrupted"), signal != SIGQUIT) << result.err;
        EXPECT_THAT(directory.names(), ElementsAre("a.mov"));
        EXPECT_EQ(directory.read("a.mov"), "older");
    }
}

TEST_F(LongJob, ReportsAFullDisk) {
    const std::string sizeLimitedRender =
        "ulimit -f 2; MESA_SHADER_CACHE_DISABLE=true emberwave render --preset classic "
        "--size 128x128";
    for (const char* file : {"a.png", "a.pgm"})
        expectFailureKeepsFile(file, sizeLimitedRender, "File too large");
    // Standard error must be a pipe, to which the limit does not apply.
    expectError("(ulimit -f 0; emberwave --save-preset a.toml) 2>&1 | cat >&2", 1, "File too large");
    EXPECT_THAT(directory.names(), ElementsAre("a.pgm", "a.png"));
    // Short enough that only ffmpeg's last write fails.
    for (const char* file : {"a.gif", "a.mp4", "a.webm", "a.mov"})
        expectFailureKeepsFile(file, sizeLimitedRender + " --frames 3", "File too large");
    expectError(std::format("{} -o - >/dev/full", endlessRender), 1, "No space left");
    expectError(std::format("{} -o - | head -c 1", endlessRender), 1, "Broken pipe");
}

TEST_F(LongJob, ReportsAMissingOrFailingEncoder) {
    expectFailureKeepsFile("a.mp4", std::format("PATH=$(dirname \"$(which emberwave)\") {}", endlessRender),
                           "install ffmpeg");
    expectFailureKeepsFile("a.mp4", makeCommandWithFakeFfmpeg("echo No such codec >&2; exit 3"),
                           "(status 3): No such codec");
    expectFailureKeepsFile("a.mp4", makeCommandWithFakeFfmpeg("head -c 99999; kill -9 $$"), "Killed");
    expectFailureKeepsFile("a.mp4", makeCommandWithFakeFfmpeg("exit 0"), "before the video was complete");
}

TEST_F(LongJob, ShowsProgressOnATerminalOnly) {
    const std::string command = "emberwave render --preset classic --size 32x32 --frames 20 -o -";
    EXPECT_THAT(captureOutput(std::format("script -qec '{} >/dev/null' /dev/null", command)),
                testing::ContainsRegex("10%  0:[0-9:]+ left"));
    EXPECT_EQ(captureOutput(command + " >/dev/null"), "");
    EXPECT_THAT(runShell(std::format("script -qec '{}' /dev/null", command)).out, HasSubstr("not for a terminal"));
}

TEST_F(LongJob, RendersTheSameFramesUnderGnuParallel) {
    captureOutput(
        "emberwave render --size 64x36 --alpha --text Hi --wave .5,.5,166666.6 --fps 60 --start 10000000 --frames 4 "
        "--save-preset job.toml; mkdir whole parts; "
        "emberwave render --preset job.toml --frames 12 -o whole/%04d.png; "
        "seq 10000000 4 10000011 | PARALLEL_HOME=$PWD parallel emberwave render --preset job.toml --start {} "
        "-o parts/%04d.png; diff -r whole parts");
    EXPECT_EQ(captureOutput("cksum parts/* | cut -d' ' -f1 | sort -u | wc -l"), "12\n");
}

TEST_F(LongJob, PeakMemoryIsIndependentOfFrameCount) {
    const auto measurePeakKilobytes = [&](const std::string& file, int frameCount) {
        const ProcessResult result = runShell(
            std::format("emberwave render --preset classic --size 160x160 --frames {} --overwrite -o {} >/dev/null",
                        frameCount, file));
        EXPECT_EQ(result.status, 0) << result.err;
        return result.peakKilobytes;
    };
    // Buffering the longer clip would take 150 MB.
    for (const char* file : {"-", "a.gif"}) {
        const long shortRenderKilobytes = measurePeakKilobytes(file, 15);
        EXPECT_LT(measurePeakKilobytes(file, 1500), shortRenderKilobytes + 20'000) << file;
    }
}

} // namespace
} // namespace emberwave::test
