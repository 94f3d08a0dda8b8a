// OpenEXR and --bit-depth 16.
#include "cli/program.hpp"

#include <cmath>
#include <cstring>
#include <format>
#include <set>

namespace emberwave::test {
namespace {

class HdrOutput : public CliTest {
protected:
    template <typename T>
    std::vector<T> captureValues(const std::string& command) {
        const std::string bytes = captureOutput(command);
        std::vector<T> values(bytes.size() / sizeof(T));
        std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
        return values;
    }

    template <typename T>
    std::vector<T> decodeValues(const std::string& file, const std::string& pixelFormat) {
        return captureValues<T>(std::format("ffmpeg -v error -i {} -f rawvideo -pix_fmt {} -", file, pixelFormat));
    }
};

TEST_F(HdrOutput, ExrHoldsPremultipliedRadiance) {
    // The last chunk of 16 rows is partial, and that of a narrow image is too small to compress.
    for (const glm::ivec2 size : {glm::ivec2(45, 53), glm::ivec2(2, 17)}) {
        const std::string options = "--alpha --glow 0 --sparks 0 --start 7";
        captureOutput(
            std::format("emberwave render {} --size {}x{} --overwrite -o a%02d.exr", options, size.x, size.y));
        const auto planes = decodeValues<float>("a07.exr", "gbrapf32le");
        const Picture expected = renderFrames(size, options).at(0);
        const std::size_t pixelCount = expected.values.size();
        ASSERT_EQ(planes.size(), 4 * pixelCount);
        for (std::size_t index = 0; index < pixelCount; ++index) {
            const glm::dvec4 pixel = expected.values[index];
            for (int plane = 0; plane < 3; ++plane) {
                const double linear = (1 - std::exp(-planes[plane * pixelCount + index])) / (1 - std::exp(-4));
                const double encoded = linear < 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
                ASSERT_NEAR(255 * encoded, pixel[(plane + 1) % 3] * pixel.a / 255, 1.5);
            }
            ASSERT_NEAR(255 * planes[3 * pixelCount + index], pixel.a, 1.5);
        }
        EXPECT_GT(std::ranges::max(planes), 1.5);
    }
}

TEST_F(HdrOutput, AFailedExrLeavesNoFile) {
    expectError("ulimit -f 2; emberwave render --size 96x96 -o a.exr", 1, "cannot write");
    EXPECT_EQ(captureOutput("ls -A"), "");
}

TEST_F(HdrOutput, PngAndFlipbookHold16Bits) {
    const std::string command = "emberwave render --size 48x64 --bit-depth 16 --alpha --fps 30";
    const auto frames = captureValues<std::uint16_t>(command + " --frames 2 -o -");
    ASSERT_EQ(frames.size(), 2U * 48 * 64 * 4);
    EXPECT_GT(std::set(frames.begin(), frames.end()).size(), 2000U);
    captureOutput(command + " --flipbook 1x2 -o sheet.png");
    auto sheet = decodeValues<std::uint16_t>("sheet.png", "rgba64le");
    for (std::size_t index = 0; index < sheet.size(); ++index)
        if (sheet[index | 3] == 0) // Only the sheet has colour in its transparent pixels.
            sheet[index] = 0;
    EXPECT_TRUE(sheet == frames);

    captureOutput(command + " --no-alpha -o a.png");
    EXPECT_TRUE(decodeValues<std::uint16_t>("a.png", "rgba64le") ==
                captureValues<std::uint16_t>(command + " --no-alpha -o -"));
}

TEST_F(HdrOutput, ProResIsMorePreciseWith16Bits) {
    const std::string command = "emberwave render --size 64x64 --frames 1 --start 0";
    const auto exact = captureValues<glm::u16vec4>(command + " --bit-depth 16 -o -");
    const auto getMeanLumaError = [&](int bitDepth) {
        captureOutput(std::format("{} --bit-depth {} --overwrite -o a.mov", command, bitDepth));
        const auto planes = decodeValues<std::uint16_t>("a.mov", "yuv444p12le");
        double sum = 0;
        for (std::size_t index = 0; index < exact.size(); ++index) {
            const double luma = (0.2126 * exact[index].r + 0.7152 * exact[index].g + 0.0722 * exact[index].b) / 65535;
            sum += std::abs(planes.at(index) / 4.0 - (64 + 876 * luma));
        }
        return sum / static_cast<double>(exact.size());
    };
    const double error = getMeanLumaError(16);
    std::cout << "mean error " << error << " of 1023, and from 8 bits " << getMeanLumaError(8) << '\n';
    EXPECT_LT(error, 0.5);
}

TEST_F(HdrOutput, OtherFormatsReject16Bits) {
    for (const char* file : {"a.mp4", "a.webm", "a.gif", "a.pgm"})
        expectError(std::format("emberwave render --bit-depth 16 -o {}", file), 2, "cannot use --bit-depth 16");
    expectError("emberwave render --frames 2 -o a.exr", 2, "holds one frame");
}

TEST_F(HdrOutput, ABurnLastsUntilItsSmokeHasGone) {
    const std::string options = "--burn 0,1 --fps 4 --flame-height 0.3";
    const auto frames = renderFrames({48, 48}, options + " --smoke 2");
    EXPECT_GT(frames.size(), renderFrames({48, 48}, options).size() + 4);
    EXPECT_TRUE(frames.back() == Picture({48, 48}, {0, 0, 0, 255}));
}

} // namespace
} // namespace emberwave::test
