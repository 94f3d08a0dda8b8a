#include "io/palette_file.hpp"
#include "io/png.hpp"
#include "support/binary_data.hpp"
#include "support/expect_error.hpp"
#include "support/temporary_directory.hpp"

#include <bit>
#include <limits>

namespace emberwave {
namespace {

using namespace std::string_literals;
using test::encodeBigEndian;

const Palette expectedColors{{0, 0, 0}, {255, 130, 0}, {255, 255, 255}};
const std::string tableColors = encodeBigEndian(3, {0x000000, 0xff8200, 0xffffff});

Palette loadBytes(std::string_view bytes) {
    const test::TemporaryDirectory directory;
    return loadPalette(directory.write("palette.bin", bytes));
}

std::string padTo(std::size_t size, std::string bytes, char fill = '\0') {
    bytes.resize(size, fill);
    return bytes;
}

std::string makeBlock(std::size_t type, const std::string& data) {
    return encodeBigEndian(2, {type}) + encodeBigEndian(4, {data.size()}) + data;
}

std::string makeSwatch(const std::string& model, std::initializer_list<float> components) {
    std::string data = encodeBigEndian(2, {2, 'a', 0}) + model;
    for (const float component : components)
        data += encodeBigEndian(4, {std::bit_cast<std::uint32_t>(component)});
    return makeBlock(1, data + encodeBigEndian(2, {2}));
}

std::string makeSwatchExchange(std::initializer_list<std::string> blocks) {
    std::string bytes = "ASEF" + encodeBigEndian(4, {0x10000, blocks.size()});
    for (const std::string& block : blocks)
        bytes += block;
    return bytes;
}

TEST(BinaryPalette, ReadsRiff) {
    const std::string header = "RIFF\0\0\0\0PAL "s;
    const std::string data = "data\x10\0\0\0\0\3\3\0"s + encodeBigEndian(4, {0x00000004, 0xff820000, 0xffffff00});
    EXPECT_EQ(loadBytes(header + data), expectedColors);
    EXPECT_EQ(loadBytes(header + "JUNK\1\0\0\0x\0"s + data), expectedColors);
    EXPECT_ERROR(loadBytes(header + data.substr(0, 20)), Error, "truncated");
}

TEST(BinaryPalette, ReadsColorTables) {
    EXPECT_EQ(loadBytes(padTo(768, tableColors)), expectedColors);
    EXPECT_EQ(loadBytes(padTo(768, encodeBigEndian(3, {0x000000, 0x3f2000, 0x3f3f3f}))), expectedColors);
    EXPECT_EQ(loadBytes(padTo(768, tableColors, 'x') + encodeBigEndian(2, {3, 0})), expectedColors);
    EXPECT_EQ(loadBytes(padTo(768, tableColors) + encodeBigEndian(2, {256, 0xffff})), expectedColors);
    // Adobe's tables always have 8 bits.
    EXPECT_EQ(loadBytes(padTo(768, "\1\2\3") + encodeBigEndian(2, {1, 0xffff})), (Palette{{1, 2, 3}}));
}

TEST(BinaryPalette, DistinguishesTablesFromOtherFilesOfTheSameSize) {
    EXPECT_EQ(loadBytes(padTo(768, "000000\nff8200\nffffff\n", '\n')), expectedColors);
    EXPECT_ERROR(loadBytes(padTo(768, "000000\nff82\n", '\n')), Error, "line 2");
    // No zero byte, and then a start like a UTF-16 byte-order mark.
    EXPECT_EQ(loadBytes(std::string(768, '\x80')), Palette(256, glm::u8vec3(128)));
    EXPECT_EQ(loadBytes(padTo(768, "\xff\xfe\xfd")), (Palette{{255, 254, 253}}));

    const test::TemporaryDirectory directory;
    savePng(Picture({1, 1}, {9, 8, 7, 255}), directory / "a.png", false);
    EXPECT_EQ(loadBytes(padTo(768, directory.read("a.png"))), (Palette{{9, 8, 7}}));
}

TEST(BinaryPalette, ReadsSwatchExchangeInEveryColorModel) {
    const std::string bytes = makeSwatchExchange({
        makeSwatch("RGB ", {1, 0.2F, 0}),
        makeBlock(0xc001, encodeBigEndian(2, {2, 'g', 0})),
        makeSwatch("CMYK", {0, 0.5F, 1, 0.2F}),
        makeSwatch("Gray", {0.8F}),
        makeBlock(0xc002, ""),
        makeSwatch("LAB ", {0.5F, 0, 0}),
        makeSwatch("LAB ", {0.5429F, 80.81F, 69.89F}),
    });
    EXPECT_EQ(loadBytes(bytes), (Palette{{255, 51, 0}, {204, 102, 0}, {204, 204, 204}, {119, 119, 119}, {255, 0, 0}}));
    EXPECT_ERROR(loadBytes(bytes.substr(0, bytes.size() - 5)), Error, "truncated");
    EXPECT_ERROR(loadBytes(makeSwatchExchange({})), Error, "not 0");
    EXPECT_ERROR(loadBytes(makeSwatchExchange({makeSwatch("HSV ", {0, 0, 0})})), Error, "colour model");
    EXPECT_ERROR(loadBytes(makeSwatchExchange({makeSwatch("Gray", {std::numeric_limits<float>::quiet_NaN()})})), Error,
                 "finite");
}

} // namespace
} // namespace emberwave
