// Inputs that change while the fire burns. The incremental updates must converge on what a new fire shows.
#include "support/gpu.hpp"

namespace emberwave::test {
namespace {

class LiveInput : public GpuTest, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, LiveInput, testing::Values("flame", "torch", "classic", "doom"),
                         [](const auto& parameter) { return parameter.param; });

constexpr glm::ivec2 size(120, 200);
/// Longer than any of these fires' history, and short enough that the engine steps rather than replays.
constexpr double settleSeconds = 3.5;

TEST_P(LiveInput, ConfigureConvergesOnANewFire) {
    const std::vector<std::string> sequence[] = {{"flame-height=0.2"},
                                                 {"flame-height=0.9", "wind=1"},
                                                 {"flame-height=0.88", "palette=gas", "show-fuel=true"},
                                                 {"fuel=spot", "spot-width=0.5"},
                                                 {"fuel=spot", "spot-width=0.2", "detail=0.3"},
                                                 {"fuel=none"}};
    Engine engine(device, preset(GetParam()), size);
    engine.seek(0);
    for (const auto& changes : sequence) {
        const Settings settings = makeSettings(GetParam(), changes);
        engine.configure(settings, size);
        engine.seek(engine.getTime() + settleSeconds);
        EXPECT_TRUE(matches(renderFrame(settings, size, engine.getTime()), readFrame(engine))) << changes[0];
    }
}

TEST_P(LiveInput, ASmallChangeOfHeightPreservesTheHeat) {
    Settings settings = makeSettings(GetParam(), {"flame-height=0.5"});
    Engine engine(device, settings, size);
    const Heat before = engine.readHeat();
    for (int increment = 1; increment <= 10; ++increment) {
        settings.flameHeight = 0.5 + 0.02 * increment;
        engine.configure(settings, size);
        EXPECT_TRUE(hasNoDifference(compare(before, engine.readHeat()))) << increment;
    }
}

TEST_P(LiveInput, OnlyTheLastTextureAndTheRemainingPaintBurn) {
    const gl::Texture textures[] = {uploadPicture(*makePlaid({30, 20})), uploadPicture(*makeBar({9, 40})),
                                    uploadPicture(*makePlaid({9, 40}))};
    const Stroke stroke{{0.2, 0.2}, {0.7, 0.3}};
    Engine live(device, preset(GetParam()), size);
    for (const gl::Texture& texture : textures) {
        live.setFuel(gl::ExternalTexture::query(texture.getName()));
        live.paint({{0.1, 0.9}, {0.9, 0.1}});
        live.seek(live.getTime() + 0.1);
        (void)readFrame(live);
    }
    live.clearPaint();
    live.paint(stroke);
    live.seek(live.getTime() + settleSeconds);

    Engine fresh(device, preset(GetParam()), size);
    fresh.setFuel(gl::ExternalTexture::query(textures[2].getName()));
    fresh.paint(stroke);
    fresh.seek(live.getTime());
    EXPECT_TRUE(matches(readFrame(fresh), readFrame(live)));
}

TEST_P(LiveInput, TheSettingsKeepOrDropATextureAsTheyDoAPicture) {
    const gl::Texture texture = uploadPicture(*makeBar({30, 20}));
    Fire fire(GlInterceptor::loader, size, preset(GetParam()));
    fire.setFuel(texture.getName());
    const Picture burning = readFrame(fire);
    const Settings withTexture = fire.settings();
    fire.configure(preset(GetParam()));
    fire.seek(-10);
    EXPECT_TRUE(matches(renderFrame(preset(GetParam()), size, -10), readFrame(fire)));
    fire.configure(withTexture);
    fire.seek(-20);
    fire.seek(0);
    EXPECT_TRUE(matches(burning, readFrame(fire)));

    fire.setFuel(uploadPicture(*makePlaid({5, 5})).getName());
    EXPECT_EQ(*fire.settings().fuelPicture, *makePlaid({5, 5}));
    EXPECT_EQ(*withTexture.fuelPicture, *makeBar({30, 20}));
}

} // namespace
} // namespace emberwave::test
