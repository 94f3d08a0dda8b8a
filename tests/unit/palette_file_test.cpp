#include "io/palette_file.hpp"
#include "io/palette_text.hpp"
#include "io/png.hpp"
#include "support/expect_error.hpp"
#include "support/temporary_directory.hpp"

#include <ranges>

namespace emberwave {
namespace {

const Palette expectedPalette{{0, 0, 0}, {255, 128, 1}, {255, 255, 255}};

std::string repeatLine(std::string_view line, int count) {
    return std::views::repeat(line, count) | std::views::join | std::ranges::to<std::string>();
}

/// `expectedPalette` as three swatches, which start at column 0, `secondColumn` and `thirdColumn`.
Picture makeStrip(glm::ivec2 size, int secondColumn, int thirdColumn) {
    Picture image(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            image(x, y) = {expectedPalette[(x >= secondColumn ? 1 : 0) + (x >= thirdColumn ? 1 : 0)], 255};
    return image;
}

TEST(PaletteText, DetectsEveryFormatByContent) {
    for (const char* text : {
             "GIMP Palette\nName: 1 2 3\nColumns: 3\n#\n#bad123\n  0   0   0\tSoot\n255 128   1 ff8001\n255 255 255",
             "GIMP Palette\nChannels: RGBA\n0 0 0 255 a\n255 128 1 255 b\n255 255 255 255 c\n",
             "\xef\xbb\xbfJASC-PAL\r\n0100\r\n3\r\n0 0 0 \r\n255 128 1 \r\n255 255 255 \r\n\r\n",
             "; green is FF00FF00\nFF000000\n80FF8001\nFFFFFFFF\n",
             "000000\n\nFF8001\nffffff",
             "0 0 0\n255\u00a0128\u00a01\n255 255 255",
             "\u30000 0 0\n255\u202f128\u20091\n\u200b\n255 255 255",
             "# Fire\n#000\n#ff8001 orange\n0xFFFFFF\n",
             "#000000, #ff8001, #ffffff\n",
             "0 0 0\t\"Map\" by Zo\xeb\r256\t128\t1\r256 256 256\r\x1a",
             "0,0,0\n255;128;1\n\"255\",\"255\",\"255\"\n,,\n",
         })
        EXPECT_EQ(parsePaletteText(text), expectedPalette) << text;
}

TEST(PaletteText, RemovesOnlyPadding) {
    const std::string colorLines = "000000\nff8001\nffffff\n";
    EXPECT_EQ(parsePaletteText(colorLines + repeatLine("000000\n", 253)), expectedPalette);
    EXPECT_EQ(parsePaletteText(colorLines + repeatLine("FFFFFFFF\n", 93)), expectedPalette);
    EXPECT_EQ(parsePaletteText(colorLines + repeatLine("000000\n", 5)).size(), 8U);
    EXPECT_EQ(parsePaletteText(repeatLine(colorLines, 85) + "000000\n").size(), 256U);
}

TEST(PaletteText, ErrorsNameTheLineAndTheCause) {
    EXPECT_ERROR(parsePaletteText("GIMP Palette\nName: Empty\n#\n"), UsageError, "not 0");
    EXPECT_ERROR(parsePaletteText("0 0 0\r\n\r\n300 0 0\r\n"), UsageError, "line 3");
    EXPECT_ERROR(parsePaletteText("JASC-PAL\n0100\n3\n0 0 0\n"), UsageError, "declares 3 colours, but 1 follow");
    EXPECT_ERROR(parsePaletteText(repeatLine("123456\n", 4097)), UsageError, "1 to 4096");
    for (const char* line :
         {"#DIV/0!,0,0", "0.5 0.5 0.5", "12 34", "#ff800", "#ff80g0", "#ff8000ff", "-1 0 0", "ff0000 00ff00 00ff0"})
        EXPECT_ERROR(parsePaletteText(line), UsageError, "line 1") << line;
}

TEST(PaletteList, AcceptsHexAndColorNames) {
    EXPECT_EQ(loadPalette("Black, #FF8001,fff"), expectedPalette);
    EXPECT_EQ(loadPalette("orange,dark red"), (Palette{{255, 165, 0}, {139, 0, 0}}));
    EXPECT_EQ(loadPalette("GAS"), namedPalette("gas"));
    EXPECT_ERROR(loadPalette("black,ornage"), UsageError, "unknown colour 'ornage'");
    EXPECT_ERROR(loadPalette("255,128,0"), UsageError, "unknown colour '255'");
    EXPECT_ERROR(loadPalette("gaz"), UsageError, "blackbody");
    EXPECT_ERROR(loadPalette("missing.gpl"), Error, "cannot read 'missing.gpl'");
}

TEST(PaletteImage, ReadsStripsAndGrids) {
    EXPECT_EQ(extractPalette(makeStrip({3, 1}, 1, 2)), expectedPalette);
    EXPECT_EQ(extractPalette(makeStrip({96, 32}, 32, 64)), expectedPalette);
    EXPECT_EQ(extractPalette(makeStrip({100, 80}, 33, 67)), expectedPalette);

    Picture verticalStrip({1, 3});
    verticalStrip.values = makeStrip({3, 1}, 1, 2).values;
    EXPECT_EQ(extractPalette(verticalStrip), expectedPalette);
    Picture grid({2, 2});
    std::ranges::copy(verticalStrip.values, grid.values.begin());
    EXPECT_EQ(extractPalette(grid), expectedPalette);

    Picture photograph({30, 20});
    for (int index = 0; glm::u8vec4& pixel : photograph.values)
        pixel = {++index, 0, 0, 255};
    EXPECT_ERROR(extractPalette(photograph), UsageError, "a strip of colours");
}

TEST(PaletteFile, DetectsTheFormatByContentNotExtension) {
    const test::TemporaryDirectory directory;
    savePng(makeStrip({24, 8}, 8, 16), directory / "strip.gpl", false);
    EXPECT_EQ(loadPalette(directory / "strip.gpl"), expectedPalette);
    EXPECT_EQ(loadPalette(directory.write("žár, 1.png", "000000\nff8001\nffffff\n")), expectedPalette);
    EXPECT_ERROR(loadPalette(directory.write("bad.hex", "000000\nhello\n")), Error, "bad.hex': line 2");
}

} // namespace
} // namespace emberwave
