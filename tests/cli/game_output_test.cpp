// A flipbook's metadata, colour bleeding and motion vectors, --premultiplied, and the cut time.
#include "app/export/color_bleed.hpp"
#include "app/export/cut_time.hpp"
#include "cli/program.hpp"
#include "io/image_file.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <format>

namespace emberwave::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using GameOutput = CliTest;

const std::string tinyFlipbookCommand = "emberwave render --preset classic --size 8x6 --flipbook 3x2 ";

TEST_F(GameOutput, MetadataDescribesTheFlipbook) {
    captureOutput(tinyFlipbookCommand + "--alpha --loop 0.8 -o 'é \"a\\\t.b.png'");
    EXPECT_EQ(directory.read("é \"a\\\t.b.json"), R"({
  "generator": "emberwave",
  "image": "é \u0022a\u005c\u0009.b.png",
  "columns": 3,
  "rows": 2,
  "cellWidth": 8,
  "cellHeight": 6,
  "frameCount": 6,
  "fps": 7.5,
  "loop": true,
  "alpha": "straight"
}
)");
    captureOutput("mkdir sub; " + tinyFlipbookCommand + "--alpha --motion-vectors -o sub/b.exr");
    EXPECT_THAT(directory.read("sub/b.json"), HasSubstr(R"("loop": false,
  "alpha": "premultiplied",
  "motionVectors": {"image": "b_motion.png", "scale": 0.)"));
}

TEST_F(GameOutput, MetadataReplacesOnlyItsOwnFile) {
    directory.write("a.json", "{}");
    for (const char* options : {"-o a.png", "--overwrite -o a.png"}) {
        const ProcessResult result = runShell(tinyFlipbookCommand + options);
        EXPECT_EQ(result.status, 0);
        EXPECT_THAT(result.err, HasSubstr("not written to 'a.json'"));
        EXPECT_EQ(directory.read("a.json"), "{}");
    }
    captureOutput(tinyFlipbookCommand + "--fps 10 -o b.png; rm b.png");
    EXPECT_THAT(runShell(tinyFlipbookCommand + "--fps 20 -o b.png").err, HasSubstr("add --overwrite"));
    EXPECT_THAT(runShell(tinyFlipbookCommand + "--fps 20 --overwrite -o b.exr").err, HasSubstr("not this flipbook's"));
    EXPECT_THAT(directory.read("b.json"), HasSubstr("\"fps\": 10,"));
    captureOutput(tinyFlipbookCommand + "--fps 20 --overwrite -o b.png");
    EXPECT_THAT(directory.read("b.json"), HasSubstr("\"fps\": 20,"));
}

TEST_F(GameOutput, RejectsOptionsBeforeWritingAnyFile) {
    directory.write("a_motion.png", "data");
    expectError(tinyFlipbookCommand + "--motion-vectors -o a.png", 1, "'a_motion.png' exists");
    expectError(tinyFlipbookCommand + "--motion-vectors --save-preset b_motion.png -o b.png", 2, "both name");
    expectError(tinyFlipbookCommand + "-o -", 2, "one .png or .exr");
    expectError("emberwave render --motion-vectors -o a.png", 2, "add --flipbook");
    for (const char* file : {"a.webm", "a.mov", "a.pgm"})
        expectError(std::format("emberwave render --premultiplied -o {}", file), 2, "cannot use --premultiplied");
    EXPECT_THAT(directory.names(), ElementsAre("a_motion.png"));
}

TEST(ColorBleed, FillsOnlyTransparentPixelsFromTheNearestSource) {
    const auto checkDepth = []<typename Channel>(Channel opaque) {
        using Pixel = glm::vec<4, Channel>;
        const Pixel red(opaque, 1, 2, opaque);
        const Pixel blue(3, 4, opaque, opaque / 2);
        const Pixel faint(0, 0, 0, 1);
        Image<Pixel> image({6, 3});
        image(0, 1) = red;
        image(1, 1) = faint;
        image(5, 1) = blue;
        Image<Pixel> expected = image;
        for (int y = 0; y < 3; ++y)
            for (int x = 0; x < 6; ++x)
                if (expected(x, y).a == 0)
                    expected(x, y) = {glm::vec<3, Channel>(x < 3 ? red : blue), 0};
        bleedColor(std::as_writable_bytes(std::span(image.values)), image.size);
        EXPECT_TRUE(image == expected) << sizeof(Channel) << " bytes per channel";
    };
    checkDepth(std::uint8_t{255});
    checkDepth(std::uint16_t{65535});
}

TEST_F(GameOutput, ColorBleedsThroughItsOwnCellAlone) {
    for (const int bitDepth : {8, 16}) {
        captureOutput(std::format("emberwave render --preset torch --alpha --ignite --fps 2 --size 32x48 --flipbook 2x1"
                                  " --bit-depth {} --overwrite -o a.png",
                                  bitDepth));
        const Picture sheet = decodeFrames({64, 48}, "a.png").at(0);
        for (int y = 0; y < 48; ++y)
            for (int x = 0; x < 32; ++x)
                ASSERT_EQ(sheet(x, y), glm::u8vec4(0)) << "the first cell is empty";
        for (const glm::u8vec4 corner : {sheet(32, 0), sheet(63, 0)}) {
            EXPECT_EQ(corner.a, 0) << bitDepth;
            EXPECT_GT(corner.r, 150) << bitDepth;
        }
    }
}

TEST_F(GameOutput, PremultipliedColorIsTheImageOverBlack) {
    const std::string options = "--preset torch --alpha --fps 30";
    const Picture straight = renderFrames({32, 48}, options).at(0);
    const Picture premultiplied = renderFrames({32, 48}, options + " --premultiplied").at(0);
    for (std::size_t index = 0; index < straight.values.size(); ++index) {
        const glm::dvec4 color(straight.values[index]);
        const glm::dvec4 expected(glm::dvec3(color) * color.a / 255.0, color.a);
        ASSERT_LT(glm::distance(glm::dvec4(premultiplied.values[index]), expected), 1) << index;
    }
    for (const std::string output : {"-o a.png", "--flipbook 1x1 -o a.png"}) {
        captureOutput(std::format("emberwave render --size 32x48 {} --premultiplied --overwrite {}", options, output));
        EXPECT_TRUE(loadImage(directory / "a.png").picture == premultiplied) << output;
    }
}

/// Bilinear and clamped, in cell `index` of a sheet with one column.
glm::dvec3 sampleSheetCell(const Picture& sheet, glm::ivec2 cellSize, int index, glm::dvec2 position) {
    glm::dvec3 sum(0);
    for (const glm::dvec2 offset : {glm::dvec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const glm::dvec2 corner = glm::floor(position) + offset;
        const glm::dvec2 weight = 1.0 - glm::abs(position - corner);
        const glm::ivec2 pixel = glm::clamp(glm::ivec2(corner), glm::ivec2(0), cellSize - 1);
        sum += weight.x * weight.y * glm::dvec3(sheet(pixel.x, index * cellSize.y + pixel.y));
    }
    return sum;
}

TEST_F(GameOutput, MotionVectorsPredictInBetweenFramesBetterThanACrossFade) {
    constexpr glm::ivec2 cellSize(64, 96);
    constexpr int cellCount = 12;
    for (const char* fire : {"--preset torch", "--preset flame --edge left"}) {
        const std::string options = std::format("{} --loop 0.6 --step-rate 120 --sparks 0", fire);
        captureOutput(std::format(
            "emberwave render {} --size 64x96 --flipbook 1x12 --motion-vectors --overwrite -o a.png", options));
        const auto frames = renderFrames(cellSize, options + " --fps 40");
        const Picture sheet = loadImage(directory / "a.png").picture;
        const Picture vectors = loadImage(directory / "a_motion.png").picture;
        const std::string json = directory.read("a.json");
        const double scale = std::stod(json.substr(json.rfind(':') + 1));

        // The squared error of an engine's blend, half way from cell `index` to the next.
        const auto getBlendError = [&](int index, double vectorScale) {
            const auto sampleWarped = [&](int cell, glm::ivec2 pixel, double time) {
                const glm::dvec2 vector = glm::dvec2(vectors(pixel.x, cell * cellSize.y + pixel.y)) / 127.5 - 1.0;
                const glm::dvec2 motion = vector * vectorScale * glm::dvec2(cellSize.x, -cellSize.y);
                return sampleSheetCell(sheet, cellSize, cell, glm::dvec2(pixel) - time * motion);
            };
            double error = 0;
            for (int y = 0; y < cellSize.y; ++y) {
                for (int x = 0; x < cellSize.x; ++x) {
                    const glm::dvec3 difference =
                        (sampleWarped(index, {x, y}, 0.5) + sampleWarped((index + 1) % cellCount, {x, y}, -0.5)) / 2.0 -
                        glm::dvec3(frames.at(2 * index + 1)(x, y));
                    error += glm::dot(difference, difference);
                }
            }
            return error;
        };
        double meanRatio = 0;
        for (int index = 0; index < cellCount; ++index) {
            const double ratio = getBlendError(index, scale) / getBlendError(index, 0);
            // No motion predicts a flame tip that fades out in place, as the torch's does in its last cell.
            EXPECT_LT(ratio, 0.7) << fire << ", cell " << index;
            meanRatio += ratio / cellCount;
        }
        EXPECT_LT(meanRatio, 0.3) << fire;
    }
}

TEST_F(GameOutput, MotionVectorsOfALoopHaveNoSeam) {
    const std::string command = "emberwave render --size 24x32 --loop 0.5 --flipbook 1x4 --motion-vectors ";
    captureOutput(command + "-o a.png; " + command + "--start 1 -o b.png");
    Picture expected = loadImage(directory / "a_motion.png").picture;
    std::ranges::rotate(expected.values, expected.values.begin() + 24L * 32);
    EXPECT_TRUE(loadImage(directory / "b_motion.png").picture == expected);
}

TEST(CutTime, IsTheMiddleOfTheLongestEnclosedRun) {
    const auto findInPattern = [](std::string_view pattern) {
        std::vector<bool> isOpaque;
        for (const char frame : pattern)
            isOpaque.push_back(frame == '#');
        return findCutFrame(isOpaque);
    };
    EXPECT_EQ(findInPattern(".#."), 1);
    EXPECT_EQ(findInPattern(".#.###.##."), 4);
    EXPECT_EQ(findInPattern("####.##.####"), 6);
    for (const char* pattern : {"", "...", "###", "..##", "##.."})
        EXPECT_EQ(findInPattern(pattern), std::nullopt) << pattern;
}

TEST_F(GameOutput, PrintsTheCutTimeForEveryPixelFormat) {
    // A white image covers the frame from 0.5 s to 0.9 s.
    captureOutput("ffmpeg -v error -f lavfi -i color=white:s=16x16 -frames:v 1 white.png");
    const std::string command =
        "emberwave render --size 16x16 --alpha --fps 10 --start 1 --frames 14 --fuel-image white.png --fuel-layer "
        "front "
        "--fuel-box 0,0,1,1 --keyframe '0:fuel-position=0.5,0.8; 0.45:fuel-position=0.5,0.5:step; "
        "0.95:fuel-position=0.5,0.8:step' ";
    for (const char* output : {"-o -", "--bit-depth 16 -o %d.png", "-o %d.exr", "-o a.webm", "-o a.mov"})
        EXPECT_EQ(runShell(command + output).err, "emberwave: the cut time is 600 ms, at frame 6 of the clip\n")
            << output;
    captureOutput(command + "--no-alpha -o -");
}

} // namespace
} // namespace emberwave::test
