// Exposure, opacity, and the frame formats.
#include "app/verify/output_comparison.hpp"
#include "support/gpu.hpp"

#include <set>

namespace emberwave::test {
namespace {

class Light : public GpuTest {
protected:
    static constexpr glm::ivec2 size{96, 160};

    Image<glm::vec4> renderColors(const Settings& settings, FrameFormat format) {
        Engine engine(device, settings, size);
        engine.seek(1);
        return downloadColors(engine.drawToTexture(format));
    }
};

float getMaxRed(const Image<glm::vec4>& colors) {
    return std::ranges::max(colors.values, {}, [](glm::vec4 color) { return color.r; }).r;
}

TEST_F(Light, TheToneCurveRestoresThePalette) {
    // A glow above 0 selects the shading in linear light.
    const Picture shaded = renderFrame(makeSettings("flame", {"rule=volume", "glow=0.0001", "sparks=0"}), size, 1);
    EXPECT_TRUE(
        matches(renderFrame(makeSettings("flame", {"rule=volume", "view=palette", "glow=0"}), size, 1), shaded, 1));
}

TEST_F(Light, RadianceHasKnownValues) {
    // sRGB 128 is 0.21586 in linear light, and -ln(1 - 0.21586 (1 - e^-4)) is 0.2381.
    Settings settings = makeSettings("flame", {"glow=0", "sparks=0", "palette-stepped=true"});
    settings.palette = Palette(8, {255, 128, 0});
    settings.palette[0] = {0, 0, 0};
    const glm::vec4 base = renderColors(settings, FrameFormat::linear16)(size.x / 2, size.y - 1);
    EXPECT_NEAR(base.r, 4, 0.004);
    EXPECT_NEAR(base.g, 0.2381, 0.0004);
    EXPECT_EQ(base.b, 0);
    // One stop up, (1 - e^-0.4762) / (1 - e^-4) is 0.3859, which is sRGB 167.
    settings.exposure = 1;
    EXPECT_EQ(renderFrame(settings, size, 1)(size.x / 2, size.y - 1), glm::u8vec4(255, 167, 0, 255));
}

TEST_F(Light, EachStopDoublesTheRadiance) {
    const auto normal = renderColors(makeSettings("flame", {"sparks=0"}), FrameFormat::linear16);
    const auto raised = renderColors(makeSettings("flame", {"sparks=0", "exposure=3"}), FrameFormat::linear16);
    EXPECT_GT(getMaxRed(normal), 2);
    for (std::size_t index = 0; index < normal.values.size(); ++index)
        ASSERT_NEAR(raised.values[index].r, 8 * normal.values[index].r, 0.02 * normal.values[index].r + 1e-3);
}

TEST_F(Light, ExposureLeavesTheColdColor) {
    const Picture frame = renderFrame(makeSettings("doom", {"exposure=4", "flame-height=0.3"}), size, 1);
    for (int y = 0; y < size.y / 3; ++y)
        ASSERT_EQ(frame(size.x / 2, y), glm::u8vec4(7, 7, 7, 255));
}

TEST_F(Light, OpacityRaisesOnlyAlpha) {
    for (const char* rule : {"rule=flame", "rule=volume", "rule=classic"}) {
        const Picture opaque = renderFrame(makeSettings("flame", {rule}), size, 1);
        const Picture transparent = renderFrame(makeSettings("flame", {rule, "alpha=true", "sparks=0"}), size, 1);
        const Picture withSparks = renderFrame(makeSettings("flame", {rule, "alpha=true"}), size, 1);
        int bodyPixelCount = 0;
        for (std::size_t index = 0; index < opaque.values.size(); ++index) {
            ASSERT_EQ(glm::u8vec4(glm::u8vec3(withSparks.values[index]), 255), opaque.values[index]) << rule;
            // Over white, what shows through a flame's body would turn it pink.
            if (const glm::ivec4 pixel = transparent.values[index]; pixel.r >= 160 && pixel.r < 200) {
                ASSERT_LT(255 - pixel.a, 48) << rule;
                ++bodyPixelCount;
            }
        }
        EXPECT_GT(bodyPixelCount, 20) << rule;
    }
}

TEST_F(Light, SixteenBitsHaveMoreThan4096Colors) {
    for (const gl::TuningProfile& tuning : getMainProfiles()) {
        device.tuning = tuning;
        Settings settings = makeSettings("flame", {"glow=0", "sparks=0", "flame-height=1"});
        settings.palette = {glm::u8vec3(0), glm::u8vec3(255)};
        Engine engine(device, settings, size);
        const Heat heat = engine.readHeat();
        const Image<glm::vec4> colors = downloadColors(engine.drawToTexture(FrameFormat::srgb16));
        for (std::size_t index = 0; index < colors.values.size(); ++index)
            ASSERT_NEAR(65535 * colors.values[index].g, heat.cells.values[index], 1.1);
        EXPECT_GT(std::set(heat.cells.values.begin(), heat.cells.values.end()).size(), 4096U);
    }
}

TEST_F(Light, WideFormatsMatchTheReference) {
    device.tuning = gl::getTuningProfile(Tuning::gpu);
    for (const FrameFormat format : {FrameFormat::srgb16, FrameFormat::linear16}) {
        ComparisonCase comparison{
            makeSettings("flame", {"cell-size=2", "sparks=4", "exposure=1", "fuel-layer=front", "wave=0.5,0.5,-0.2"}),
            {60, 90}};
        comparison.format = format;
        comparison.settings.fuelPicture = makeBar({12, 8});
        comparison.settings.backgroundPicture = makePlaid({50, 70});
        EXPECT_TRUE(hasNoDifference(compareFrame(device, comparison)));
        comparison.settings = makeSettings("doom", {"exposure=-1"});
        EXPECT_TRUE(hasNoDifference(compareFrame(device, comparison)));
    }
    for (const gl::TuningProfile& tuning : getMainProfiles()) {
        device.tuning = tuning;
        for (const PixelFormat format : {PixelFormat::rgba16, PixelFormat::rgbaHalf})
            EXPECT_TRUE(hasNoDifference(compareOutput16(device, format)));
    }
}

TEST_F(Light, TheLibraryKeepsATextureForEachFormat) {
    Fire fire(GlInterceptor::loader, size);
    const auto getTextures = [&] { return std::array{fire.texture(), fire.texture16(), fire.linearTexture()}; };
    const std::array textures = getTextures();
    fire.seek(0.1);
    EXPECT_EQ(getTextures(), textures);
    std::vector<GLint> formats;
    for (const GLuint texture : textures) {
        glBindTexture(GL_TEXTURE_2D, texture);
        glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_INTERNAL_FORMAT, &formats.emplace_back());
    }
    EXPECT_THAT(formats, testing::ElementsAre(GL_RGBA8, GL_RGBA16, GL_RGBA16F));
    Image<glm::vec4> radiance(size);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, radiance.values.data());
    EXPECT_GT(getMaxRed(radiance), 2);
}

} // namespace
} // namespace emberwave::test
