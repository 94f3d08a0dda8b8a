#include "io/png.hpp"
#include "settings/embedded.hpp"
#include "support/window_driver.hpp"

#include <gmock/gmock.h>

namespace emberwave::test {
namespace {

using testing::HasSubstr;

/// Detects the pale red of error text, which no palette in these tests contains.
bool hasErrorNotification(const Picture& frame) {
    return std::ranges::any_of(frame.values, [](glm::u8vec4 pixel) {
        return pixel.r > 200 && pixel.g < pixel.r * 0.55 && pixel.b > pixel.r * 0.4 && pixel.b < pixel.g;
    });
}

TEST(FileDrop, LoadsPalettesAndImages) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--preset", "classic", "--text", "OLD"});
    display.dropFile(window.windowId, window.directory.write("my greens.hex", "000000\n00ff00\n"), {5, 5});
    savePng(Picture({8, 8}, {255, 255, 255, 255}), window.directory / "é 50%.PNG", false);
    display.dropFile(window.windowId, window.directory / "é 50%.PNG", {5, 5});
    EXPECT_TRUE(window.waitForFrame([](const Picture& frame) {
        return std::ranges::count_if(frame.values, [](glm::u8vec4 pixel) { return pixel.g > 100 && pixel.r == 0; }) >
               200;
    }));
    EXPECT_THAT(window.copyRenderCommand(), testing::AllOf(HasSubstr("my greens.hex'"), HasSubstr("é 50%.PNG'"),
                                                           HasSubstr("--fuel-image"), testing::Not(HasSubstr("OLD"))));
}

TEST(FileDrop, LoadsVideoAndAudio) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--preset", "classic"});
    ASSERT_EQ(
        run({"ffmpeg", "-f", "lavfi", "-i", "testsrc=size=32x32:duration=1", "mask.mp4"}, {window.directory.path()})
            .status,
        0);
    ASSERT_EQ(run({"ffmpeg", "-f", "lavfi", "-i", "sine=duration=1", "song.wav"}, {window.directory.path()}).status, 0);
    display.dropFile(window.windowId, window.directory / "mask.mp4", {5, 5});
    display.dropFile(window.windowId, window.directory / "song.wav", {5, 5});
    EXPECT_THAT(window.copyRenderCommand(), testing::AllOf(HasSubstr("--fuel-video " + window.directory / "mask.mp4"),
                                                           HasSubstr("--audio " + window.directory / "song.wav")));

    // The end of the ruler is the end of the video.
    window.pressKeys({"t"});
    window.drag({200, 65}, {600, 65}, 1);
    window.waitForTitle("paused at 1.000 s");
}

TEST(FileDrop, InvalidFileShowsErrorAndKeepsSettings) {
    const VirtualDisplay display;
    WindowDriver window(display, {"--size", "400x300", "--preset", "classic"});
    ASSERT_FALSE(hasErrorNotification(window.captureImage()));
    for (const char* name : {"bad.toml", "bad.png", "bad.gpl"}) {
        display.dropFile(window.windowId, window.directory.write(name, "%s %n ## nonsense"), {5, 5});
        EXPECT_THAT(window.takeErrors(), HasSubstr(name));
    }
    EXPECT_TRUE(window.waitForFrame([](const Picture& frame) {
        return hasErrorNotification(frame) && getBrightFraction(frame, {0, 292}, {400, 300}) > 0.5;
    }));
    EXPECT_THAT(window.copyRenderCommand(), testing::Not(HasSubstr("bad")));
}

TEST(ShaderReload, AppliesChangesAndKeepsPreviousShaderOnError) {
    const auto makeSolidColorShader = [](const std::string& color) {
        // Wraps the built-in shader's main() and overwrites its output.
        return "#define main original\n" + std::string(getEmbeddedFiles().at("shaders/rendering/colour/colour.frag")) +
               "\n#undef main\nvoid main() { original(); color = vec4(" + color + ", 1); }\n";
    };
    const auto matchesFrame = [](glm::u8vec4 color, bool expectError) {
        return [=](const Picture& frame) {
            return frame(1, frame.size.y - 2) == color && hasErrorNotification(frame) == expectError;
        };
    };
    const TemporaryDirectory shaderDirectory;
    shaderDirectory.write("colour/colour.frag", makeSolidColorShader("0, 0, 1"));
    const VirtualDisplay display;
    WindowDriver window(display, {"--size", "400x300", "--preset", "classic", "--shaders", shaderDirectory.path()});
    window.runUntil(0.2);
    EXPECT_TRUE(window.waitForFrame(matchesFrame({0, 0, 255, 255}, false)));

    shaderDirectory.write("next", makeSolidColorShader("nonsense"));
    std::filesystem::rename(shaderDirectory / "next", shaderDirectory / "colour/colour.frag");
    EXPECT_THAT(window.takeErrors(), testing::AllOf(HasSubstr("colour/colour.frag"), HasSubstr("nonsense")));
    EXPECT_TRUE(window.waitForFrame(matchesFrame({0, 0, 255, 255}, true)));

    shaderDirectory.write("next", makeSolidColorShader("0, 1, 0"));
    std::filesystem::rename(shaderDirectory / "next", shaderDirectory / "colour/colour.frag");
    EXPECT_TRUE(window.waitForFrame(matchesFrame({0, 255, 0, 255}, false)));
}

} // namespace
} // namespace emberwave::test
