#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

using Rgb = glm::u8vec3;

class ColorLutTest : public GpuTest {
protected:
    Image<glm::u8vec4> buildTable(const char* presetName, int fullEntry) {
        ColorLut lut;
        lut.update(device, preset(presetName), fullEntry, false);
        Image<glm::u8vec4> table(lut.getTexture().getSize());
        lut.getTexture().download(table.values.data());
        return table;
    }
};

TEST_F(ColorLutTest, VgaFollowsItsFormula) {
    const Palette vga = namedPalette("vga");
    ASSERT_EQ(vga.size(), 256U);
    const auto widen = [](int value) { return std::clamp(value, 0, 63) << 2 | std::clamp(value, 0, 63) >> 4; };
    const Image<glm::u8vec4> table = buildTable("classic", 255);
    for (int i = 0; i < 256; ++i)
        EXPECT_EQ(table(i, 0), glm::u8vec4(widen(i), widen(i - 64), widen(i - 128), 255)) << i;
}

TEST_F(ColorLutTest, JareAndDoomPassThroughTheirPoints) {
    const Image<glm::u8vec4> jare = buildTable("jare", 64);
    EXPECT_EQ(Rgb(jare(3, 0)), Rgb(0, 28, 36));
    EXPECT_EQ(Rgb(jare(7, 0)), Rgb(101, 16, 16));
    EXPECT_EQ(Rgb(jare(25, 0)), Rgb(255, 158, 0));
    EXPECT_EQ(Rgb(jare(63, 0)), Rgb(255, 255, 0));
    EXPECT_EQ(Rgb(jare(64, 0)), Rgb(255));
    EXPECT_EQ(Rgb(jare(255, 0)), Rgb(255));
    const Palette doom = namedPalette("doom");
    ASSERT_EQ(doom.size(), 37U);
    EXPECT_EQ(doom[0], Rgb(7));
    EXPECT_EQ(doom[14], Rgb(219, 87, 7));
}

} // namespace
} // namespace emberwave::test
