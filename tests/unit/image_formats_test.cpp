#include "io/image_file.hpp"
#include "io/palette_file.hpp"
#include "io/png.hpp"
#include "support/binary_data.hpp"
#include "support/expect_error.hpp"
#include "support/process.hpp"

#include <glm/vec4.hpp>
#include <zlib.h>

#include <format>

namespace emberwave {
namespace {

using namespace std::string_literals;
using test::encodeBigEndian;

constexpr glm::u8vec4 red(200, 40, 40, 255);
constexpr glm::u8vec4 blue(40, 40, 200, 255);

MATCHER_P2(isNear, expected, tolerance, "") {
    *result_listener << std::format("({}, {}, {}, {})", arg.r, arg.g, arg.b, arg.a);
    const glm::ivec4 difference = glm::abs(glm::ivec4(arg) - glm::ivec4(expected));
    return std::max({difference.r, difference.g, difference.b, difference.a}) <= tolerance;
}

std::string makePngChunk(const std::string& typeAndData) {
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(typeAndData.data()), typeAndData.size());
    return encodeBigEndian(4, {typeAndData.size() - 4}) + typeAndData + encodeBigEndian(4, {checksum});
}

/// One RGBA pixel. `alphaType` is 1 for associated alpha and 2 for unassociated.
std::string makeTiff(std::size_t bitDepth, std::size_t alphaType, const std::string& pixel) {
    const std::vector<std::pair<std::size_t, std::size_t>> tags{
        {256, 1}, {257, 1}, {258, bitDepth}, {262, 2}, {273, 8}, {277, 4}, {279, pixel.size()}, {338, alphaType}};
    std::string bytes = "MM\0*"s + encodeBigEndian(4, {8 + pixel.size()}) + pixel + encodeBigEndian(2, {tags.size()});
    for (const auto& [tag, value] : tags)
        bytes += encodeBigEndian(2, {tag, 3, 0, 1, value, 0});
    return bytes + encodeBigEndian(4, {0});
}

/// An ICC profile for grey with a gamma of 1.
std::string makeLinearGrayProfile() {
    const std::string d50 = encodeBigEndian(4, {0xf6d6, 0x10000, 0xd32d});
    std::string bytes = encodeBigEndian(4, {224, 0, 0x02100000}) + "mntrGRAYXYZ " + std::string(12, '\0') + "acsp" +
                        std::string(28, '\0') + d50;
    bytes.resize(128);
    bytes += encodeBigEndian(4, {2}) + "wtpt" + encodeBigEndian(4, {156, 20}) + "kTRC" + encodeBigEndian(4, {176, 14});
    bytes += "XYZ \0\0\0\0"s + d50 + "curv" + encodeBigEndian(4, {0, 1, 0x01000000});
    return bytes + "abcdefghijklmnopqrstuvwxyz012345"; // libpng rejects a profile that compresses too well.
}

std::string makeSvg(std::string_view attributes, std::string_view content) {
    return std::format(R"(<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>)", attributes, content);
}

class ImageFormat : public testing::Test {
protected:
    /// source.png is 64x32, red on the left and blue on the right.
    ImageFormat() {
        Picture image({64, 32}, red);
        for (int y = 0; y < 32; ++y)
            std::fill_n(&image(32, y), 32, blue);
        savePng(image, directory / "source.png", false, false);
    }

    void runShell(const std::string& command) {
        const auto result = test::run({"bash", "-ec", command}, {directory.path()});
        ASSERT_EQ(result.status, 0) << command << '\n' << result.err;
    }

    Picture loadFile(const std::string& name, const std::optional<TargetArea>& targetArea = {}) {
        return loadImage(directory / name, targetArea).picture;
    }

    void expectSourceImage(const std::string& name, int tolerance) {
        const Picture image = loadFile(name);
        ASSERT_EQ(image.size, glm::ivec2(64, 32)) << name;
        EXPECT_THAT(image(8, 16), isNear(red, tolerance)) << name;
        EXPECT_THAT(image(56, 16), isNear(blue, tolerance)) << name;
    }

    test::TemporaryDirectory directory;
};

TEST_F(ImageFormat, LoadsByContent) {
    for (const char* extension : {"jpg", "webp", "avif", "heic", "tif", "gif", "ppm"}) {
        runShell(std::format("vips copy source.png a.{0}; mv a.{0} '{0}[1].png'", extension));
        expectSourceImage(std::format("{}[1].png", extension), 4);
    }
}

TEST_F(ImageFormat, LoadsLegacyFormats) {
    runShell("ffmpeg -i source.png a.bmp a.tga a.xbm -c:v bmp a.ico -pix_fmt yuv420p ycbcr.tif");
    for (const char* name : {"a.bmp", "a.tga", "a.ico"})
        expectSourceImage(name, 0);
    expectSourceImage("ycbcr.tif", 4);
    EXPECT_EQ(loadFile("a.xbm").size, glm::ivec2(64, 32));
    directory.write("a.xpm", "/* XPM */\nchar *a[] = {\"2 1 2 1\", \"r c #c82828\", \". c None\", \"r.\"};\n");
    EXPECT_EQ(loadFile("a.xpm")(0, 0), red);
    EXPECT_EQ(loadFile("a.xpm")(1, 0).a, 0);
}

TEST_F(ImageFormat, ConvertsLabAndFloatingPointTiff) {
    runShell("vips colourspace source.png lab.tif labq; vips colourspace source.png float.tif scrgb");
    expectSourceImage("lab.tif", 3);
    expectSourceImage("float.tif", 1);
}

TEST_F(ImageFormat, ErrorsNameTheFormat) {
    const auto loadBytes = [&](std::string_view bytes) { return loadImage(directory.write("a.png", bytes)); };
    EXPECT_ERROR(loadBytes("%PDF-1.4\n"), Error, "its format is PDF document");
    EXPECT_ERROR(loadBytes("%!PS-Adobe-3.0\n"), Error, "its format is PostScript");
    EXPECT_ERROR(loadBytes("8BPS\0\1\0\0\0\0\0\0\0\3"s), Error, "Photoshop");
    EXPECT_ERROR(loadBytes("\1\2\3\4\5"), Error, "its format is unknown");
    runShell("gzip -k source.png");
    EXPECT_ERROR(loadFile("source.png.gz"), Error, "gzip");
}

TEST_F(ImageFormat, RejectsTruncatedFiles) {
    runShell("vips gaussnoise noise.v 128 128; vips cast noise.v bytes.v uchar");
    for (const char* name : {"a.png", "a.jpg", "a.webp", "a.avif", "a.tif", "a.gif"}) {
        runShell(std::format("vips copy bytes.v {0}; truncate -s $(($(stat -c %s {0}) * 2 / 3)) {0}", name));
        EXPECT_ERROR(loadFile(name), Error, "truncated") << name;
    }
}

TEST_F(ImageFormat, AppliesRgbAndCmykProfiles) {
    runShell("vips icc_transform source.png p3.v p3 --input-profile srgb;"
             "vips icc_transform source.png p3-16.png p3 --input-profile srgb --depth 16");
    expectSourceImage("p3-16.png", 1);
    for (const char* name : {"p3.png", "p3.jpg", "p3.tif", "p3.webp", "p3.avif"}) {
        runShell(std::format("vips copy p3.v {}", name));
        expectSourceImage(name, 4);
    }
    // The red is inside the press's gamut; the blue is not.
    for (const char* name : {"cmyk.jpg", "cmyk.tif"}) {
        runShell(
            std::format("vips icc_transform source.png {} cmyk --input-profile srgb --black-point-compensation", name));
        EXPECT_THAT(loadFile(name)(8, 16), isNear(red, 12)) << name;
    }
}

TEST_F(ImageFormat, AppliesGrayProfileAndKeepsAlpha) {
    directory.write("linear.icc", makeLinearGrayProfile());
    savePng(Picture({2, 2}, glm::u8vec4(128)), directory / "half.png", false);
    for (const auto& [space, bitDepth] : {std::pair("b-w", 8), {"grey16", 16}}) {
        runShell(
            std::format("vips colourspace half.png a.v {}; vips pngsave a.v a.png --bitdepth {} --profile linear.icc",
                        space, bitDepth));
        EXPECT_THAT(loadFile("a.png")(0, 0), isNear(glm::u8vec4(188, 188, 188, 128), 1)) << space;
    }
}

TEST_F(ImageFormat, AppliesOrientationInEveryFormat) {
    const std::string exif = "MM\0*"s + encodeBigEndian(2, {0, 8, 1, 0x112, 3, 0, 1, 6, 0, 0, 0});
    const std::string png = directory.read("source.png");
    constexpr std::size_t headerSize = 33;
    constexpr std::size_t trailerSize = 12;
    directory.write("a.png", std::string(png).insert(headerSize, makePngChunk("eXIf" + exif)));
    directory.write("late.png", std::string(png).insert(png.size() - trailerSize, makePngChunk("eXIf" + exif)));
    runShell("for extension in jpg webp tif; do vips copy a.png a.$extension; done");
    for (const char* name : {"a.png", "late.png", "a.jpg", "a.webp", "a.tif"}) {
        const Picture image = loadFile(name);
        ASSERT_EQ(image.size, glm::ivec2(32, 64)) << name;
        EXPECT_THAT(image(16, 8), isNear(red, 4)) << name;
    }
}

TEST_F(ImageFormat, TiffAlphaIsStraight) {
    for (const std::string& tiff : {makeTiff(8, 2, encodeBigEndian(1, {200, 40, 40, 128})),
                                    makeTiff(8, 1, encodeBigEndian(1, {100, 20, 20, 128})),
                                    makeTiff(16, 2, encodeBigEndian(2, {51400, 10280, 10280, 32896})),
                                    makeTiff(16, 1, encodeBigEndian(2, {25800, 5160, 5160, 32896}))})
        EXPECT_THAT(loadImage(directory.write("a.tif", tiff)).picture(0, 0), isNear(glm::u8vec4(200, 40, 40, 128), 1));
}

TEST_F(ImageFormat, ChecksLimitsBeforeDecoding) {
    // The pixel data is too short, so decoding would give another error.
    const auto writePngHeader = [&](std::size_t width, std::size_t height) {
        const std::string header = makePngChunk("IHDR" + encodeBigEndian(4, {width, height}) + "\10\2\0\0\0"s);
        return directory.write("large.png", directory.read("source.png").replace(8, header.size(), header));
    };
    EXPECT_ERROR(loadImage(writePngHeader(32768, 1)), Error, "it is 32768x1");
    EXPECT_ERROR(loadImage(writePngHeader(20000, 20000)), Error, "268 million");
    EXPECT_ERROR(loadPalette(writePngHeader(16384, 16384)), Error, "16 million");
    EXPECT_ERROR(loadImage(directory.write("large.ppm", "P6 20000 20000 255\n" + std::string(9000, 'a'))), Error,
                 "268 million");
}

TEST_F(ImageFormat, SvgShowsLinkedImagesFromItsDirectoryOnly) {
    const auto writeSvg = [&](const std::string& name, std::string_view link) {
        directory.write(name, makeSvg(R"(width="64" height="32")",
                                      std::format(R"(<image href="{}" width="64" height="32"/>)", link)));
    };
    writeSvg("a #1.svg", "source.png");
    expectSourceImage("a #1.svg", 0);
    for (const char* link : {"a.jpg", "a.webp", "a.avif"}) {
        runShell(std::format("vips copy source.png {}", link));
        writeSvg("a.svg", link);
        expectSourceImage("a.svg", 4);
    }
    for (const char* link : {"missing.png", "../source.png"}) {
        writeSvg("sub/a.svg", link);
        EXPECT_ERROR(loadFile("sub/a.svg"), Error, "draws nothing") << link;
    }
}

TEST_F(ImageFormat, CompressedSvgIsDrawnAtTheTargetSize) {
    directory.write("a.svg", makeSvg(R"(width="8" height="4")", R"(<circle cx="2" cy="2" r="2"/>)"));
    runShell("gzip -c a.svg >a.svgz");
    const LoadedImage loaded = loadImage(directory / "a.svgz", TargetArea{{200, 200}});
    EXPECT_TRUE(loaded.isScalable);
    EXPECT_TRUE(loaded.picture == loadFile("a.svg", TargetArea{{200, 200}}));
}

TEST_F(ImageFormat, SvgWithoutSizeIsCroppedToItsDrawing) {
    for (const char* attributes : {"", R"(width="100%" height="100%")"}) {
        directory.write("a.svg",
                        makeSvg(attributes, R"(<rect x="500" y="-7" width="40" height="20" fill="#c82828"/>)"));
        EXPECT_TRUE(loadFile("a.svg", TargetArea{{200, 200}}) == Picture({200, 100}, red)) << attributes;
    }
}

TEST_F(ImageFormat, OpaqueSvgHasNoTranslucentEdge) {
    directory.write("a.svg", makeSvg(R"(width="70" height="64")", R"(<rect width="70" height="64" fill="#c82828"/>)"));
    EXPECT_THAT(loadFile("a.svg", TargetArea{{333, 317}}).values, testing::Each(red));
}

} // namespace
} // namespace emberwave
