// Pins the heat and the images, so that a change to either is deliberate.
#include "cli/program.hpp"
#include "settings/parse.hpp"

#include <glm/vec4.hpp>

#include <format>
#include <fstream>

namespace emberwave::test {
namespace {

constexpr std::string_view goldenDirectory = EMBERWAVE_ROOT "/tests/golden";
/// In 8-bit levels. Drivers filter and blend within one level; a missing glow exceeds this mean.
constexpr double meanTolerance = 0.25;

struct GoldenCase {
    std::string expected;
    std::string arguments;
};

std::vector<GoldenCase> readCases(std::string_view fileName) {
    std::ifstream file(std::format("{}/{}", goldenDirectory, fileName));
    std::vector<GoldenCase> cases;
    for (std::string line; std::getline(file, line);)
        if (!line.starts_with('#'))
            cases.push_back({line.substr(0, line.find('\t')), line.substr(line.find('\t') + 1)});
    EXPECT_FALSE(cases.empty()) << fileName;
    return cases;
}

/// The parameter is the value of --tuning.
class Golden : public CliTest, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Golden, testing::Values("software", "gpu"),
                         [](const auto& parameter) { return parameter.param; });

TEST_P(Golden, HeatMatchesItsHash) {
    for (const auto& [hash, arguments] : readCases("heat.tsv"))
        EXPECT_THAT(
            captureOutput(std::format("emberwave render --tuning {} {} --overwrite -o heat.pgm; sha256sum heat.pgm",
                                      GetParam(), arguments)),
            testing::StartsWith(hash))
            << arguments;
}

TEST_P(Golden, ImagesMatch) {
    // The outlier count detects a missing spark.
    constexpr int outlierThreshold = 16;
    constexpr glm::ivec2 size(320, 180);
    captureOutput(std::format("cp '{}'/* .", goldenDirectory));
    for (const auto& [file, arguments] : readCases("images.tsv")) {
        const Picture expected = decodeFrames(size, file).at(0);
        const Picture actual =
            renderFrames(size, std::format("--tuning {} --start 50 {}", GetParam(), arguments)).at(0);
        int outlierCount = 0;
        for (std::size_t index = 0; index < expected.values.size(); ++index) {
            const glm::ivec4 a = expected.values[index];
            const glm::ivec4 b = actual.values[index];
            outlierCount += std::abs(a.r * a.a - b.r * b.a) > 255 * outlierThreshold ? 1 : 0;
        }
        EXPECT_LE(getMeanDifference(expected, actual), meanTolerance) << file;
        EXPECT_EQ(outlierCount, 0) << file;
    }
}

// Release 1.0.0 wrote the settings file and the image, and rendered the heat that has this hash.
TEST_F(CliTest, SettingsFileOfVersion1RendersTheSame) {
    captureOutput("cp '" EMBERWAVE_ROOT "'/tests/cli/data/saved-by-1.0.0.* .");
    EXPECT_THAT(
        captureOutput("emberwave render --preset saved-by-1.0.0.toml --frames 1 -o heat.pgm; sha256sum heat.pgm"),
        testing::StartsWith("1cf2118f05146a6dd6d724fc7f8ca2a29fc15ebf344219b77aa6f3764541a1d5"));
    constexpr glm::ivec2 size(96, 54);
    EXPECT_LE(getMeanDifference(decodeFrames(size, "saved-by-1.0.0.png").at(0),
                                renderFrames(size, "--preset saved-by-1.0.0.toml --frames 1").at(0)),
              meanTolerance);
}

TEST_F(CliTest, SettingsFileOfVersion1IsSavedWithTheSameValues) {
    captureOutput("cp '" EMBERWAVE_ROOT "'/tests/cli/data/saved-by-1.0.0.toml old.toml");
    const std::string saved = captureOutput("emberwave --preset old.toml --save-preset new.toml; cat new.toml");
    const std::string entries = captureOutput("grep ' = ' old.toml");
    for (const std::string_view entry : split(trim(entries), '\n'))
        EXPECT_THAT(saved, testing::HasSubstr(std::format("\n{}\n", entry)));
}

} // namespace
} // namespace emberwave::test
