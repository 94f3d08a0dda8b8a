#include "cli/program.hpp"

#include <cstring>
#include <format>

namespace emberwave::test {
namespace {

std::vector<Picture> splitFrames(glm::ivec2 size, const std::string& bytes) {
    const std::size_t frameBytes = std::size_t{4} * size.x * size.y;
    EXPECT_EQ(bytes.size() % frameBytes, 0U);
    std::vector<Picture> frames(bytes.size() / frameBytes, Picture(size));
    for (std::size_t index = 0; index < frames.size(); ++index)
        std::memcpy(&frames[index](0, 0).r, &bytes[index * frameBytes], frameBytes);
    return frames;
}

} // namespace

LaunchOptions CliTest::getLaunchOptions() const {
    const std::string programDirectory = std::filesystem::path(EMBERWAVE_PROGRAM).parent_path();
    return {directory.path(),
            {{"PATH", std::format("{}:{}", programDirectory, std::getenv("PATH"))},
             {"DISPLAY", ""},
             {"WAYLAND_DISPLAY", ""}}};
}

ProcessResult CliTest::runShell(const std::string& command) {
    return run({"bash", "-eo", "pipefail", "-c", command}, getLaunchOptions());
}

std::string CliTest::captureOutput(const std::string& command) {
    const ProcessResult result = runShell(command);
    EXPECT_EQ(result.status, 0) << command;
    EXPECT_EQ(result.err, "") << command;
    return result.out;
}

void CliTest::expectError(const std::string& command, int expectedStatus, const std::string& expectedText) {
    const ProcessResult result = runShell(command);
    EXPECT_EQ(result.status, expectedStatus) << command;
    EXPECT_THAT(result.err, testing::MatchesRegex("emberwave: [^\n]+\n")) << command;
    EXPECT_THAT(result.err, testing::HasSubstr(expectedText)) << command;
}

std::vector<Picture> CliTest::renderFrames(glm::ivec2 size, const std::string& options) {
    return splitFrames(size,
                       captureOutput(std::format("emberwave render --size {}x{} {} -o -", size.x, size.y, options)));
}

std::vector<Picture> CliTest::decodeFrames(glm::ivec2 size, const std::string& file) {
    // ffmpeg's own VP9 decoder drops alpha.
    return splitFrames(size, captureOutput(std::format("ffmpeg -v error {} -i 'file:{}' -vsync passthrough -sws_flags "
                                                       "accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -",
                                                       file.ends_with(".webm") ? "-c:v libvpx-vp9" : "", file)));
}

double getMeanDifference(const Picture& first, const Picture& second) {
    long sum = 0;
    for (std::size_t index = 0; index < first.values.size(); ++index) {
        const glm::u8vec4 a = first.values[index];
        const glm::u8vec4 b = second.values.at(index);
        sum += std::abs(a.r * a.a - b.r * b.a) + std::abs(a.g * a.a - b.g * b.a) + std::abs(a.b * a.a - b.b * b.a);
    }
    return static_cast<double>(sum) / (3 * 255.0 * static_cast<double>(first.values.size()));
}

} // namespace emberwave::test
