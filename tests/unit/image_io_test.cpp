#include "app/settings_loader.hpp"
#include "io/alpha.hpp"
#include "io/png.hpp"
#include "support/expect_error.hpp"
#include "support/process.hpp"

#include <glm/vec4.hpp>

#include <algorithm>

namespace emberwave {
namespace {

using namespace std::string_literals;

constexpr glm::u8vec4 pureRed(255, 0, 0, 255);
constexpr std::string_view svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">)"
                                 R"(<rect width="2" height="2" fill="red"/></svg>)";

class ImageFile : public testing::Test {
protected:
    /// 64x32, red on the left and blue on the right.
    std::string makeJpeg() {
        const auto result = test::run({"ffmpeg", "-f", "lavfi", "-i", "color=red:s=32x32,pad=64:32:0:0:blue",
                                       "-frames:v", "1", directory / "source.jpg"});
        EXPECT_EQ(result.status, 0) << result.err;
        return directory.read("source.jpg");
    }

    test::TemporaryDirectory directory;
};

TEST_F(ImageFile, PngRoundTrips) {
    Picture image({67, 5});
    for (int index = 0; glm::u8vec4& pixel : image.values)
        pixel = glm::ivec4(3, 5, 7, 11) * ++index;
    savePng(image, directory / "a.png", false);
    EXPECT_EQ(loadImage(directory / "a.png").picture, image);

    savePng(image, directory / "a.png", true, false);
    for (glm::u8vec4& pixel : image.values)
        pixel.a = 255;
    EXPECT_EQ(loadImage(directory / "a.png").picture, image);
    EXPECT_ERROR(savePng(image, directory / "a.png", false), Error, "exists");
    EXPECT_EQ(directory.names(), std::vector{"a.png"s});
}

TEST_F(ImageFile, AppliesExifOrientation) {
    const std::string rotate90Exif = "\xff\xe1\0\x22"
                                     "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
    const Picture image = loadImage(directory.write("rotated.jpg", makeJpeg().insert(2, rotate90Exif))).picture;
    ASSERT_EQ(image.size, glm::ivec2(32, 64));
    EXPECT_GT(image(16, 8).r, 200);
    EXPECT_GT(image(16, 56).b, 200);
}

TEST_F(ImageFile, RejectsTruncatedFiles) {
    savePng(Picture({64, 64}, pureRed), directory / "complete.png", false);
    for (const std::string& contents : {makeJpeg(), directory.read("complete.png"), std::string(svg)})
        for (const std::size_t length : {std::size_t{0}, contents.size() / 2, contents.size() - 20})
            EXPECT_ERROR(loadImage(directory.write("truncated", contents.substr(0, length)), TargetArea{{8, 8}}), Error,
                         "cannot read")
                << length << " of " << contents.size();
}

TEST_F(ImageFile, RasterizesSvgForTheTargetArea) {
    const std::string file = directory.write("logo.svg", "<!--" + std::string(5000, ' ') + "-->" + std::string(svg));
    const Picture fitted = loadImage(file, TargetArea{{400, 400}}).picture;
    ASSERT_EQ(fitted.size, glm::ivec2(400, 200));
    EXPECT_EQ(fitted(199, 100), pureRed);
    EXPECT_EQ(fitted(200, 100).a, 0);
    EXPECT_EQ(loadImage(file, TargetArea{{400, 400}, true}).picture.size, glm::ivec2(800, 400));
}

TEST_F(ImageFile, ReloadsOnlyChangedInputs) {
    SettingsSource source;
    source.fuelImage = directory.write("logo.svg", svg);
    source.background = directory / "sky.png";
    savePng(Picture({2, 2}, pureRed), source.background, false);
    SettingsLoader loader;
    const Settings first = loader.load(source);
    EXPECT_EQ(loader.load(source), first);

    source.size /= 2;
    const Settings smaller = loader.load(source);
    EXPECT_EQ(smaller.backgroundPicture, first.backgroundPicture);
    EXPECT_LT(smaller.fuelPicture->size.x, first.fuelPicture->size.x);

    savePng(Picture({3, 3}, pureRed), source.background, true);
    std::filesystem::last_write_time(source.background, {});
    EXPECT_EQ(loader.load(source).backgroundPicture->size, glm::ivec2(3, 3));
}

TEST(Alpha, UnpremultiplyRoundTripsEveryLevel) {
    for (int alpha = 1; alpha < 256; ++alpha)
        for (int level = 0; level <= alpha; ++level) {
            glm::u8vec4 pixel(level, alpha, 0, alpha);
            unpremultiply({&pixel, 1});
            ASSERT_EQ(std::lround(pixel.r * alpha / 255.0), level);
            ASSERT_EQ(pixel, glm::u8vec4(pixel.r, 255, 0, alpha));
        }
}

Picture renderText(const std::string& text, const std::string& font = "Sans Bold") {
    return drawText({text, font, {255, 0, 0}}, {{400, 100}});
}

/// The first and last columns of row `y` with non-zero alpha.
glm::ivec2 findVisibleSpan(const Picture& image, int y) {
    glm::ivec2 span(image.size.x, -1);
    for (int x = 0; x < image.size.x; ++x)
        if (image(x, y).a > 0)
            span = {std::min(span.x, x), x};
    return span;
}

TEST(Text, FillsTheTargetAreaInItsColorWithoutMargin) {
    const Picture image = renderText("  HHHHHHHH ");
    EXPECT_NEAR(image.size.x, 400, 3);
    EXPECT_EQ(findVisibleSpan(image, 0), glm::ivec2(0, image.size.x - 1));
    EXPECT_GE(findVisibleSpan(image, image.size.y - 1).y, 0);
    EXPECT_TRUE(std::ranges::all_of(image.values, [](glm::u8vec4 pixel) { return pixel.a == 0 || pixel.r == 255; }));
}

TEST(Text, CentersLines) {
    const Picture image = renderText("I\nHHHH");
    const glm::ivec2 top = findVisibleSpan(image, 2);
    EXPECT_LT(top.y - top.x, image.size.x / 4);
    EXPECT_NEAR(top.x + top.y, image.size.x - 1, 3);
    EXPECT_EQ(renderText("I\r\nHHHH"), image);
}

TEST(Text, TreatsMarkupAndEscapesLiterally) {
    const auto getAspectRatio = [](const std::string& text) {
        return 1.0 * renderText(text).size.x / renderText(text).size.y;
    };
    EXPECT_GT(getAspectRatio("<b>H</b>"), 4 * getAspectRatio("H"));
    EXPECT_GT(getAspectRatio("H\\nH"), 2 * getAspectRatio("H"));
    EXPECT_GT(getAspectRatio("&amp;"), 2 * getAspectRatio("&"));
    // Arabic letters join, and so are narrower than the same letters kept apart.
    EXPECT_LT(getAspectRatio("سسس"), 0.9 * getAspectRatio("س\u200cس\u200cس"));
}

TEST(Text, ErrorsNameTheCause) {
    EXPECT_NE(renderText("Fire", "dejavu serif"), renderText("Fire", "DejaVu Serif Bold 12"));
    EXPECT_ERROR(renderText("Fire", "Nonesuch Bold"), UsageError, "unknown font 'Nonesuch Bold'");
    EXPECT_ERROR(renderText("Fire", "Sans Blod"), UsageError, "unknown font");
    EXPECT_ERROR(renderText(" \n\t"), UsageError, "blank");
    EXPECT_ERROR(renderText("caf\xe9"), UsageError, "UTF-8");
    EXPECT_ERROR(renderText("A\U0010fffd"), Error, "no installed font");
}

TEST(Text, LongestTextRendersInTheSmallestArea) {
    EXPECT_LE(drawText({std::string(maxTextBytes, 'W'), "Sans"}, {{1, 1}}).size.x, maxImageSide);
}

} // namespace
} // namespace emberwave
