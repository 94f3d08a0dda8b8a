// Runs the plugins in the distribution's ffmpeg and melt.
#include "cli/program.hpp"

#include <fstream>

namespace emberwave::test {
namespace {

using testing::HasSubstr;

constexpr glm::ivec2 frameSize{64, 48};

class Frei0rHost : public CliTest {
protected:
    Frei0rHost() {
        directory.write("profile", "description=test\nwidth=64\nheight=48\nframe_rate_num=25\nframe_rate_den=1\n"
                                   "progressive=1\nsample_aspect_num=1\nsample_aspect_den=1\n"
                                   "display_aspect_num=4\ndisplay_aspect_den=3\ncolorspace=709\n");
    }

    ProcessResult runHosts(const std::string& script) {
        const ProcessResult result =
            runShell("export FREI0R_PATH=" EMBERWAVE_FREI0R_PATH " " EMBERWAVE_HOST_ENVIRONMENT "\n" + script);
        EXPECT_EQ(result.status, 0) << script << '\n' << result.err;
        return result;
    }
    /// The output is raw RGBA.
    ProcessResult runFfmpeg(const std::string& graph, int frameCount) {
        return runHosts(std::format("ffmpeg -v error -f lavfi -i \"{}\" -frames {} -f rawvideo -pix_fmt rgba -", graph,
                                    frameCount));
    }
    ProcessResult runMelt(const std::string& producers, const std::string& consumerProperties = "") {
        return runHosts(std::format("melt -quiet -profile ./profile {} -consumer avformat:out.raw f=rawvideo "
                                    "vcodec=rawvideo pix_fmt=rgba mlt_image_format=rgba an=1 {} >&2; cat out.raw",
                                    producers, consumerProperties));
    }
    std::string renderRaw(const std::string& options) {
        return captureOutput(std::format("emberwave render --size 64x48 {} -o -", options));
    }
};

TEST_F(Frei0rHost, FfmpegSourceEqualsRender) {
    // ffmpeg rounds the times of both rates to milliseconds.
    for (const auto& [rate, option] : {std::pair("60", ""), {"30000/1001", "fps=29.97"}}) {
        const ProcessResult result = runFfmpeg(std::format("frei0r_src=size=64x48:framerate={}:filter_name=emberwave:"
                                                           "filter_params='flame|Hi|alpha wave=0.5,0.5,0 {}'",
                                                           rate, option),
                                               6);
        EXPECT_EQ(result.err, "");
        EXPECT_TRUE(result.out ==
                    renderRaw(std::format("--text Hi --alpha --wave 0.5,0.5,0 --fps {} --frames 6", rate)))
            << rate;
    }
}

TEST_F(Frei0rHost, MeltSourceEqualsRenderOutOfOrderOnTwoThreads) {
    directory.write("my.toml", "text = 'Hi'\npalette = 'gas'\n");
    directory.write("fire.mlt",
                    "<mlt><producer mlt_service='frei0r.emberwave' preset='my.toml' options='0=alpha fps=25'/></mlt>");
    // A playlist passes its own position as the time, unless the clip is a nested project.
    const std::string producer = "consumer:fire.mlt";
    const std::string options = "--preset my.toml --alpha --fps 25 --frames 4 --start ";
    EXPECT_TRUE(runMelt(std::format("{0} in=200 out=203 {0} in=1 out=4", producer), "real_time=-2").out ==
                renderRaw(options + "200") + renderRaw(options + "1"));
}

TEST_F(Frei0rHost, FilterIsEqualInBothHosts) {
    const std::string title = "color=blue:s=16x8:r=25,format=rgba,pad=64:48:24:32:black@0";
    runHosts(std::format("ffmpeg -v error -f lavfi -i '{}' -frames 4 -c:v png title.mov", title));
    const std::string burning = runFfmpeg(title + ",frei0r=emberwave_burn:'flame|fps=25'", 4).out;
    EXPECT_FALSE(burning == runFfmpeg(title, 4).out);
    EXPECT_TRUE(runMelt("title.mov -attach frei0r.emberwave_burn options=0=fps=25").out == burning);
}

TEST_F(Frei0rHost, ErrorIsPrintedOnceAndHostContinues) {
    const std::string pattern = "testsrc=s=64x48,format=rgba";
    const ProcessResult filter = runFfmpeg(pattern + ",frei0r=emberwave_burn:'flame|wind=9'", 3);
    EXPECT_THAT(filter.err, testing::MatchesRegex("emberwave: bad wind '9'[^\n]*\n"));
    EXPECT_TRUE(filter.out == runFfmpeg(pattern, 3).out);

    const ProcessResult source = runMelt("frei0r.emberwave options=wind=1 out=1");
    EXPECT_THAT(source.err, HasSubstr("begin options with '0='"));
    EXPECT_TRUE(source.out == std::string(2 * 4 * frameSize.x * frameSize.y, '\0'));
}

TEST_F(Frei0rHost, DocumentedCommandsRun) {
    std::ifstream page(EMBERWAVE_ROOT "/docs/frei0r.md");
    std::string script;
    bool isInBlock = false;
    for (std::string line; std::getline(page, line);)
        if (line.starts_with("```"))
            isInBlock = line == "```sh";
        else if (isInBlock)
            script += line + '\n';
    EXPECT_THAT(runHosts(script).err, testing::Not(HasSubstr("emberwave: ")));
    for (const auto& [file, size] : {std::pair("hello.mov", glm::ivec2(320, 176)),
                                     {"burning.mp4", {320, 176}},
                                     {"campfire.mp4", {384, 288}},
                                     {"burning.mkv", {384, 288}}}) {
        const std::vector<Picture> frames = decodeFrames(size, file);
        ASSERT_EQ(frames.size(), 10U) << file;
        EXPECT_GT(getMeanDifference(frames.front(), frames.back()), 0.5) << file;
    }
}

} // namespace
} // namespace emberwave::test
