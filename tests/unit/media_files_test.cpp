#include "app/export/job.hpp"
#include "app/settings_loader.hpp"
#include "io/audio_file.hpp"
#include "settings/options.hpp"
#include "support/expect_error.hpp"
#include "support/process.hpp"

#include <format>

namespace emberwave::test {
namespace {

class MediaFiles : public testing::Test {
protected:
    void runScript(const std::string& script) {
        const ProcessResult result = run({"bash", "-ec", script}, {directory.path()});
        ASSERT_EQ(result.status, 0) << script << '\n' << result.err;
    }

    /// `arguments` begin with a lavfi source.
    std::string generateFile(const std::string& name, const std::string& arguments) {
        runScript(std::format("ffmpeg -v error -f lavfi -i {} 'file:{}'", arguments, name));
        return directory / name;
    }

    /// Frame n has the grey level 4 * n, and starts at n / 10 s unless `filters` change that.
    std::string generateCounter(const std::string& name, const std::string& options, const std::string& filters = "") {
        return generateFile(name, std::format("'color=s=32x16:r=10:d=6,format=gray,geq=4*N{}' {}", filters, options));
    }

    static std::shared_ptr<FileClip> openClip(const std::string& file) { return ClipFile(file).open({{{32, 16}}}); }
    static int getFrameIndex(Clip& clip, double seconds) { return ((*clip.getFrame(seconds))(0, 0).g + 2) / 4; }

    static SettingsSource makeSource(const std::map<std::string, std::string>& values) {
        SettingsSource source;
        source.size = {64, 32};
        for (const auto& [name, value] : values)
            getOption(name).set(source, value);
        return source;
    }

    Job planRender(const std::string& output, const std::map<std::string, std::string>& values) {
        const SettingsSource source = makeSource(values);
        return planJob(source, loader.load(source), OutputName(output));
    }

    TemporaryDirectory directory;
    SettingsLoader loader;
};

TEST_F(MediaFiles, SeekGivesTheFramesOfAStraightRun) {
    for (const char* name : {"-12:30 %d.mp4", "a.mkv", "a.ts"}) {
        const auto clip = openClip(generateCounter(name, "-pix_fmt yuv420p -g 16 -bf 2 -qp 4"));
        std::vector<Picture> expected;
        for (int index = 0; index < 60; ++index) {
            EXPECT_EQ(getFrameIndex(*clip, index / 10.0), index) << name;
            expected.push_back(*clip->getFrame(index / 10.0 + 0.09));
        }
        for (const int index : {19, 55})
            EXPECT_EQ(*clip->getFrame(index / 10.0), expected[index]) << name << index;
        EXPECT_EQ(clip->getFrame(5.5), clip->getFrame(5.55));
        EXPECT_EQ(*clip->getFrame(-3), expected.front());
        EXPECT_EQ(*clip->getFrame(1e9), expected.back());
    }
}

TEST_F(MediaFiles, SelectsVariableRateFramesByTimestamp) {
    const auto clip = openClip(generateCounter("a.mkv", "-fps_mode vfr -c:v ffv1", ",select=lt(n\\,3)+gt(n\\,49)"));
    EXPECT_EQ(getFrameIndex(*clip, 4.9), 2);
    EXPECT_EQ(getFrameIndex(*clip, 5), 50);
}

TEST_F(MediaFiles, AnimatedImagesRepeat) {
    for (const auto& [name, options] : std::map<std::string, std::string>{
             {"a.gif", ""}, {"a.png", "-f apng"}, {"a.webp", "-pix_fmt bgra -lossless 1"}}) {
        const Settings settings = loader.load(makeSource({{"fuel-image", generateCounter(name, options)}}));
        ASSERT_TRUE(settings.fuelClip) << name;
        for (const auto& [seconds, expectedIndex] : {std::pair(-0.25, 57), {0.1, 1}, {0.35, 3}, {6.2, 2}, {3604, 40}})
            EXPECT_EQ(getFrameIndex(*settings.fuelClip, seconds), expectedIndex) << name << seconds;
    }
    EXPECT_FALSE(isClipFile(generateCounter("still.gif", "-frames:v 1")));
}

TEST_F(MediaFiles, ShowsRotatedAnamorphicVideoUpright) {
    generateFile("a.mp4", "'color=black:32x32:d=0.1,drawbox=w=16:c=white:t=fill,setsar=2'");
    runScript("ffmpeg -v error -i a.mp4 -c copy -metadata:s:v rotate=90 rotated.mp4");
    const Picture picture = *ClipFile(directory / "rotated.mp4").open({{{64, 64}}})->getFrame(0);
    ASSERT_EQ(picture.size, glm::ivec2(32, 64));
    EXPECT_LT(picture(4, 4).g, 4);
    EXPECT_GT(picture(28, 60).g, 251);
}

TEST_F(MediaFiles, UsesTheColorMatrixOfTheVideo) {
    for (const auto& [name, options] :
         std::map<std::string, std::string>{{"tagged.mp4", "-vf scale=32:16:out_color_matrix=bt709 -colorspace bt709"},
                                            {"hd.mp4", "-vf scale=1280:16:out_color_matrix=bt709"},
                                            {"sd.mp4", "-vf scale=32:16:out_color_matrix=bt601"}}) {
        const auto clip =
            openClip(generateFile(name, "color=0x20c040:32x16:d=0.04,format=rgb24 -pix_fmt yuv420p " + options));
        EXPECT_NEAR((*clip->getFrame(0))(0, 0).g, 0xc0, 3) << name;
    }
}

TEST_F(MediaFiles, LoaderScalesAndCachesClips) {
    const std::string file = generateFile("a.webm", "color=red@0.5:48x48:d=0.1,format=rgba -pix_fmt yuva420p");
    SettingsSource source = makeSource({{"fuel-video", file}, {"background", file}});
    const Settings settings = loader.load(source);
    EXPECT_EQ(settings.backgroundPicture->size, source.size);
    EXPECT_EQ(settings.fuelPicture->size, glm::ivec2(48, 24));
    EXPECT_NEAR((*settings.fuelPicture)(0, 0).a, 128, 2);
    EXPECT_EQ(settings.fuelMask, MaskChannel::alpha);
    EXPECT_EQ(settings.fuelBox, glm::dvec4(0, 0, 1, 1));
    EXPECT_TRUE(loader.load(source) == settings);
    source.fuelBox = {0, 0, 0.5, 0.5};
    EXPECT_EQ(loader.load(source).fuelPicture->size, glm::ivec2(16));
}

TEST_F(MediaFiles, NamesTheCauseOfBadInput) {
    const std::string sound = generateFile("a.wav", "sine=d=0.1");
    const std::string video = generateCounter("a.mp4", "-movflags faststart");
    EXPECT_ERROR(openClip(sound), Error, "it has no video frames");
    EXPECT_ERROR(AudioFile(video), Error, "it has no sound");
    EXPECT_ERROR(openClip(directory / "missing.mp4"), Error, "No such file");
    EXPECT_ERROR(openClip(directory.write("text.mp4", "text")), Error, "cannot read");
    EXPECT_ERROR(openClip(generateFile("long.mkv", "color=s=16x16:r=1/30000:d=90000 -c:v ffv1")), Error, "24 hours");
    // Any protocol but file is refused. This one names no host.
    EXPECT_ERROR(openClip(directory.write("a.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n"
                                                    "data:video/mp2t,a.ts\n#EXT-X-ENDLIST\n")),
                 Error, "not on whitelist");
    runScript("truncate -s -200 a.mp4");
    EXPECT_ERROR(openClip(video)->getFrame(6), Error, "truncated");
    EXPECT_ERROR(loader.load(makeSource({{"fuel", "spectrum"}})), UsageError, "needs a sound");
}

TEST_F(MediaFiles, InputsSetTheLengthOfARender) {
    const std::string video = generateCounter("a.mp4", "");
    const std::string sound = generateFile("a.wav", "sine=d=2");
    const std::string animation = generateCounter("a.gif", "");
    EXPECT_EQ(planRender("a.mp4", {{"audio", sound}, {"background", video}}).frameCount, 120);
    EXPECT_EQ(planRender("%d.png", {{"background", video}, {"start", "60"}}).frameCount, 300);
    EXPECT_EQ(planRender("-", {{"fuel-video", video}, {"audio", sound}}).frameCount, 360);
    EXPECT_EQ(planRender("-", {{"audio", sound}, {"duration", "0.5"}}).frameCount, 30);
    EXPECT_ERROR(planRender("-", {{"audio", sound}, {"start", "120"}}), UsageError, "ends at frame 119");
    const Job gif = planRender("b.gif", {{"background", animation}});
    EXPECT_EQ(gif.frameCount, 125);
    EXPECT_GT(gif.getFrameNumber(gifPaletteFrameCount - 1), 110);

    EXPECT_EQ(planRender("a.mp4", {{"keyframe", "2:wind=1"}}).frameCount, 300);
    EXPECT_EQ(planRender("a.mp4", {{"keyframe", "8:wind=1"}}).frameCount, 481);
    EXPECT_EQ(planRender("%d.png", {{"keyframe", "2:wind=1"}}).frameCount, 121);
    EXPECT_GT(planRender("a.mp4", {{"text", "A"}, {"burn-away", "true"}, {"spread", "6"}}).frameCount, 390);
    EXPECT_EQ(planRender("a.png", {{"text", "A"}, {"burn-away", "true"}, {"spread", "6"}}).start, 180);
    EXPECT_EQ(planRender("a.png", {{"flipbook", "4x4"}, {"duration", "2"}}).fps, FrameRate{8});
}

/// A kick each half second over a chord and noise, clipped as a loud master is.
constexpr std::string_view songSource =
    "'aevalsrc=tanh(3*(sin(2*PI*60*t)*exp(-14*mod(t\\,0.5))+0.2*sin(2*PI*220*t)+0.2*sin(2*PI*330*t)+"
    "0.1*(random(0)-0.5))):s=16000:d=16'";

TEST_F(MediaFiles, BeatsStandOutAtAnyVolume) {
    AudioFile loud(generateFile("loud.wav", std::string(songSource)));
    AudioFile quiet(generateFile("quiet.wav", std::format("{} -af volume=-40dB", songSource)));
    for (int beat = 2; beat < 32; ++beat)
        for (const Band band : {Band::level, Band::bass}) {
            const auto getEnvelope = [&](AudioFile& sound, double delay) {
                return sound.getLevels(beat / 2.0 + delay).envelopes[std::to_underlying(band)];
            };
            EXPECT_GT(getEnvelope(loud, 0.03), 0.9) << beat;
            EXPECT_LT(getEnvelope(loud, 0.45), 0.1) << beat;
            EXPECT_NEAR(getEnvelope(quiet, 0.15), getEnvelope(loud, 0.15), 0.02) << beat;
        }
}

TEST_F(MediaFiles, AToneMovesOnlyItsBand) {
    AudioFile sound(generateFile("a.wav", "sine=1000:d=1,adelay=1000"));
    for (const double seconds : {-1.0, 0.9, 2.6, 1e9}) {
        EXPECT_THAT(sound.getLevels(seconds).envelopes, testing::Each(0.0F)) << seconds;
        EXPECT_THAT(sound.getLevels(seconds).spectrum, testing::Each(0.0F)) << seconds;
    }
    const AudioLevels levels = sound.getLevels(1.9);
    EXPECT_THAT(levels.envelopes, testing::Pointwise(testing::FloatNear(0.02F), {1.0F, 0.0F, 1.0F, 0.0F}));
    // 48 * log(1000 / 40) / log(11000 / 40) is 27.5.
    EXPECT_GT(levels.spectrum[27], 0.9);
    EXPECT_LT(std::max(levels.spectrum[24], levels.spectrum[30]), 0.1);
}

TEST_F(MediaFiles, LossyLevelsDoNotDependOnEarlierRequests) {
    const std::string file = generateFile("a.m4a", std::format("{} -aac_coder fast -b:a 16k", songSource));
    AudioFile straight(file);
    for (int second = 0; second < 15; ++second)
        straight.getLevels(second);
    const AudioLevels levels = AudioFile(file).getLevels(15.03);
    EXPECT_GT(levels.envelopes[1], 0.9);
    EXPECT_EQ(levels.envelopes, straight.getLevels(15.03).envelopes);
    EXPECT_EQ(levels.spectrum, straight.getLevels(15.03).spectrum);
}

TEST_F(MediaFiles, LiveAudioFollowsTheDefaultSink) {
    const std::string socket = directory / "socket";
    setenv("PULSE_SERVER", ("unix:" + socket).c_str(), 1);
    setenv("PULSE_COOKIE", (directory / "cookie").c_str(), 1);
    const SettingsSource source = makeSource({{"audio", "live"}});
    EXPECT_ERROR(loader.load(source), Error, "needs a running sound server");
    const Process server({"pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L",
                          "module-null-sink norewinds=1", "-L",
                          "module-native-protocol-unix auth-anonymous=1 socket=" + socket},
                         {.environment = {{"HOME", directory.path()}, {"XDG_RUNTIME_DIR", directory.path()}}});
    ASSERT_TRUE(waitUntil([&] { return std::filesystem::exists(socket); })) << server.err();
    const auto audio = loader.load(source).audio;
    double seconds = 0;
    EXPECT_EQ(audio->getLevels(seconds).envelopes[0], 0);
    const Process player({"ffmpeg", "-v", "error", "-f", "lavfi", "-i", "sine=80", "-f", "pulse", "tone"});
    EXPECT_TRUE(waitUntil([&] { return audio->getLevels(++seconds).envelopes[1] > 0.9; })) << player.err();
    unsetenv("PULSE_SERVER");
    unsetenv("PULSE_COOKIE");
}

} // namespace
} // namespace emberwave::test
