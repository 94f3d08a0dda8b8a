// Which part of a fuel image burns.
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

using testing::ElementsAre;

constexpr glm::u8vec4 white(255);
constexpr glm::u8vec4 black(0, 0, 0, 255);

/// A 12 x 10 picture whose central 4 x 4 pixels are the logo.
Picture makeLogo(glm::u8vec4 background, glm::u8vec4 logo) {
    Picture picture({12, 10}, background);
    for (int y = 3; y < 7; ++y)
        std::fill_n(&picture(4, y), 4, logo);
    return picture;
}

class FuelImageTest : public GpuTest {
protected:
    /// Of a corner, the background and the logo. It must be the same from a picture and from a texture.
    std::vector<int> getCoverage(const Picture& picture, MaskChannel channel = MaskChannel::automatic) {
        const auto readCoverage = [](const FuelImage& image) {
            Image<glm::u8vec2> mask(image.getMask().getSize());
            image.getMask().download(mask.values.data());
            return std::vector<int>{mask(0, 0).x, mask(2, 2).x, mask(5, 5).x};
        };
        FuelImage image(device);
        image.setPicture(picture, picture.size, {channel});
        const std::vector<int> coverage = readCoverage(image);
        const gl::Texture texture = uploadPicture(picture);
        image.setTexture(gl::ExternalTexture::query(texture.getName()));
        image.updateMask({channel});
        EXPECT_EQ(readCoverage(image), coverage);
        return coverage;
    }
};

TEST_F(FuelImageTest, ALogoBurnsOnAnyBackground) {
    EXPECT_THAT(getCoverage(makeLogo({0, 0, 0, 0}, black)), ElementsAre(0, 0, 255));
    EXPECT_THAT(getCoverage(makeLogo(white, black)), ElementsAre(0, 0, 255));
    EXPECT_THAT(getCoverage(makeLogo(black, white)), ElementsAre(0, 0, 255));
    EXPECT_THAT(getCoverage(makeLogo(white, {255, 230, 0, 255})), ElementsAre(0, 0, 255));
}

TEST_F(FuelImageTest, NearlyOpaquePixelsAndATranslucentEdgeAreNotTransparency) {
    EXPECT_THAT(getCoverage(makeLogo({255, 255, 255, 254}, {0, 0, 0, 254})), ElementsAre(0, 0, 254));
    Picture scaledDrawing = makeLogo(white, black);
    for (int y = 0; y < scaledDrawing.size.y; ++y)
        scaledDrawing(scaledDrawing.size.x - 1, y).a = 20;
    EXPECT_THAT(getCoverage(scaledDrawing), ElementsAre(0, 0, 255));
}

TEST_F(FuelImageTest, ABadgeWithRoundedCornersBurnsWhole) {
    Picture badge = makeLogo({200, 0, 0, 255}, white);
    for (const glm::ivec2 pixel : {glm::ivec2(0, 9), {1, 9}, {0, 8}, {1, 8}})
        badge(pixel.x, pixel.y).a = 0;
    EXPECT_THAT(getCoverage(badge), ElementsAre(0, 255, 255));
}

TEST_F(FuelImageTest, AUniformImageBurnsUnlessItIsBlack) {
    EXPECT_THAT(getCoverage(makeLogo(white, white)), ElementsAre(255, 255, 255));
    EXPECT_THAT(getCoverage(makeLogo(black, black)), ElementsAre(0, 0, 0));
    EXPECT_THAT(getCoverage(makeLogo(black, {2, 1, 2, 255})), ElementsAre(0, 0, 0));
}

TEST_F(FuelImageTest, TheChannelCanBeChosen) {
    const Picture picture = makeLogo({100, 100, 100, 255}, {255, 255, 255, 51});
    EXPECT_THAT(getCoverage(picture, MaskChannel::alpha), ElementsAre(255, 255, 51));
    EXPECT_THAT(getCoverage(picture, MaskChannel::luminance), ElementsAre(100, 100, 51));
    EXPECT_THAT(getCoverage(picture, MaskChannel::all), ElementsAre(255, 255, 255));
}

} // namespace
} // namespace emberwave::test
