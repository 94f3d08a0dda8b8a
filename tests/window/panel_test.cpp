#include "app/viewer/ui/option_availability.hpp"
#include "io/image_file.hpp"
#include "io/palette_file.hpp"
#include "io/png.hpp"
#include "model/math.hpp"
#include "settings/palettes.hpp"
#include "settings/presets.hpp"
#include "support/window_driver.hpp"

#include <gmock/gmock.h>

#include <format>
#include <ranges>
#include <utility>

namespace emberwave::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Pixel positions of the panel's controls at UI scale 1. They do not depend on the font.
struct PanelLayout {
    static constexpr int rowHeight = 31;
    static constexpr int swatchRowHeight = 23;
    const int swatchesY = 110 + rowHeight * ceilDiv(static_cast<int>(getBuiltInPresets().size()), 4);
    const int textFieldY = swatchesY + 29 + swatchRowHeight * ceilDiv(static_cast<int>(getBuiltInPalettes().size()), 4);

    /// Tall enough for the palette editor, so that expanding it does not scroll the panel.
    const glm::ivec2 windowSize{520, textFieldY + 560};
    const glm::ivec2 secondPreset{150, 91};
    const glm::ivec2 secondSwatch{150, swatchesY};
    const glm::ivec2 text{150, textFieldY};
    const glm::ivec2 windLabel{40, textFieldY + 99};
    const glm::ivec2 windDiamond{143, textFieldY + 99};
    const glm::ivec2 windSlider{250, textFieldY + 99};
    const glm::ivec2 editPalette{100, textFieldY + 130};
    const glm::ivec2 colorPicker{100, textFieldY + 260};
    const glm::ivec2 moreSettings{100, textFieldY + 161};
    const glm::ivec2 screenshot{75, textFieldY + 199};
    const glm::ivec2 savePreset{190, textFieldY + 199};

    /// The y coordinate of an option's row after "More settings" has expanded and scrolled to the top of the panel.
    static int getAdvancedRowY(std::string_view name) {
        constexpr int headingHeight = 24;
        int y = 71;
        std::string_view group;
        for (const Option& option : getOptions()) {
            if (!ui::isAdvancedOption(option))
                continue;
            y += rowHeight + (std::exchange(group, option.group) != option.group ? headingHeight : 0);
            if (option.name == name)
                break;
        }
        return y;
    }
};

struct Panel : testing::Test {
    const PanelLayout layout;
    const VirtualDisplay display{VirtualDisplay::WindowManager::openboxWithoutMouseBindings, layout.windowSize + 100};
    WindowDriver window{display,
                        {"--size", std::format("520x{}", layout.windowSize.y), "--fuel", "none", "--cell-size", "4"}};

    Panel() {
        window.pause();
        window.pressKeys({"Tab"});
    }

    /// Loads the value of --palette in the copied command.
    [[nodiscard]] Palette getCopiedPalette() const {
        constexpr std::string_view prefix = "--palette ";
        const std::string command = window.copyRenderCommand();
        const std::size_t start = command.find(prefix) + prefix.size();
        return loadPalette(command.substr(start, command.find(' ', start) - start));
    }
};

TEST_F(Panel, SelectsPresetAndPalette) {
    window.click(layout.secondPreset);
    window.waitForTitle(getBuiltInPresets()[1].name);
    window.click(layout.secondSwatch);
    EXPECT_THAT(window.copyRenderCommand(), HasSubstr("--palette " + getBuiltInPalettes()[1].name));
}

TEST_F(Panel, SliderSetsOptionWithoutStartingWave) {
    window.drag(layout.windSlider, {500, 100}, 1);
    window.pressKeys({"Tab"});
    window.advanceSteps(6);
    EXPECT_TRUE(window.captureImage() == Picture(layout.windowSize, {0, 0, 0, 255}));
    EXPECT_THAT(window.copyRenderCommand(), HasSubstr("--wind 2 "));

    window.pressKeys({"Tab"});
    window.click(layout.windLabel);
    EXPECT_THAT(window.copyRenderCommand(), Not(HasSubstr("--wind")));
    // A click outside the panel starts a wave.
    window.click({450, 700});
    window.advanceSteps(3);
    const Picture frame = window.captureImage();
    EXPECT_TRUE(std::any_of(&frame(380, 700), &frame(519, 700), [](glm::u8vec4 pixel) { return pixel.r > 0; }));
}

TEST_F(Panel, DiamondAndSliderSetKeyframesAtCurrentTime) {
    window.pressKeys({"r"});
    window.waitForTitle("paused at 0.000 s");
    window.click(layout.windDiamond);
    window.advanceSteps(6);
    window.drag(layout.windSlider, {500, 300}, 1);
    window.pressKeys({"r"});
    window.waitForTitle("paused at 0.000 s");
    window.advanceSteps(3);
    window.click(layout.windDiamond);
    EXPECT_THAT(window.saveSettings(), HasSubstr(R"(["0:wind=0", "0.1:wind=2", "0.05:wind=1"])"));
    window.click(layout.windDiamond);
    EXPECT_THAT(window.saveSettings(), HasSubstr(R"(["0:wind=0", "0.1:wind=2"])"));
}

TEST_F(Panel, TextFieldUpdatesFuelAndSuppressesShortcuts) {
    window.click(layout.text);
    window.typeText("q %s ## fx");
    EXPECT_TRUE(window.waitForFrame(
        [](const Picture& frame) { return getBrightFraction(frame, {380, 330}, {480, 750}) > 0.01; }));
    window.pressKeys({"BackSpace", "H", "Escape"});
    EXPECT_THAT(window.copyRenderCommand(), HasSubstr("--text 'q %s ## fH' "));
    EXPECT_THAT(window.directory.names(), testing::IsEmpty());
}

TEST_F(Panel, FuelControlReplacesTextOrImageWithEdgeFuel) {
    const int fuelY = PanelLayout::getAdvancedRowY("fuel");
    const auto selectEdgeFuel = [&] {
        window.click({250, fuelY});
        window.click({250, fuelY + 34}); // The first item of the popup.
    };
    window.click(layout.text);
    window.typeText("HOT");
    window.click(layout.moreSettings);
    EXPECT_THAT(window.copyRenderCommand(), HasSubstr("--text HOT "));
    selectEdgeFuel();
    EXPECT_THAT(window.copyRenderCommand(), AllOf(Not(HasSubstr("--text")), Not(HasSubstr("--fuel"))));

    // `fuel` is now already edge, so selecting it changes only `fuel-image`.
    savePng(Picture({8, 8}, {255, 255, 255, 255}), window.directory / "logo.png", false);
    display.dropFile(window.windowId, window.directory / "logo.png", {450, 100});
    EXPECT_THAT(window.copyRenderCommand(), HasSubstr("--fuel-image"));
    selectEdgeFuel();
    EXPECT_THAT(window.copyRenderCommand(), Not(HasSubstr("--fuel")));
}

TEST_F(Panel, GradientEditorPreservesEntriesOutsideBlendRadius) {
    window.click(layout.editPalette);
    window.drag(layout.colorPicker, {5, 5}, 1); // To the picker's white corner.
    const Palette original = namedPalette("blackbody");
    const Palette edited = getCopiedPalette();
    ASSERT_EQ(edited.size(), 256U);
    EXPECT_EQ(edited[0], original[0]);
    EXPECT_GT(edited[16].b, 100);
    EXPECT_EQ(edited[32], glm::u8vec3(255));
    EXPECT_TRUE(std::ranges::equal(edited | std::views::drop(64), original | std::views::drop(64)));
}

TEST_F(Panel, GradientEditorChangesOneEntryOfMediumPalette) {
    Palette expected;
    std::string paletteText;
    for (int index = 0; index < 16; ++index) {
        expected.emplace_back(16 * index, 0, 1);
        paletteText += std::format("{:02x}0001\n", 16 * index);
    }
    display.dropFile(window.windowId, window.directory.write("sixteen.hex", paletteText), {450, 100});
    window.click(layout.editPalette);
    window.click({190, layout.editPalette.y + 56}); // Entry 8 in the strip.
    window.drag(layout.colorPicker, {5, 5}, 1);
    expected[8] = glm::u8vec3(255);
    EXPECT_TRUE(getCopiedPalette() == expected);
}

TEST_F(Panel, SavesScreenshotsAndPresetsWithoutOverwriting) {
    window.directory.write("emberwave-001.png", "existing");
    window.click(layout.screenshot);
    EXPECT_TRUE(loadImage(window.waitForFile("emberwave-002.png")).picture ==
                Picture(layout.windowSize, {0, 0, 0, 255}));
    EXPECT_EQ(window.directory.read("emberwave-001.png"), "existing");

    window.drag(layout.windSlider, {5, 5}, 1);
    window.click(layout.savePreset);
    const std::string presetPath = window.waitForFile("emberwave-001.toml");
    window.click(layout.secondPreset);
    EXPECT_THAT(window.copyRenderCommand(), Not(HasSubstr("--wind")));
    display.dropFile(window.windowId, presetPath, {450, 100});
    window.waitForTitle("emberwave-001.toml");
    window.pressKeys({"ctrl+s"});
    window.waitForFile("emberwave-002.toml");
    EXPECT_THAT(window.directory.read("emberwave-001.toml"),
                AllOf(HasSubstr("wind = -2\n"), HasSubstr("ignite = true")));
    EXPECT_EQ(window.directory.read("emberwave-002.toml"), window.directory.read("emberwave-001.toml"));
}

TEST(HighDpiPanel, ScalesLayoutAndHitTesting) {
    const VirtualDisplay display;
    display.runTool({"xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192"});
    const WindowDriver window(display, {"--size", "780x400", "--cell-size", "4"});
    window.pause();
    window.pressKeys({"Tab"});
    window.click(2 * PanelLayout().secondPreset);
    window.waitForTitle(getBuiltInPresets()[1].name + " · 780x400");
}

} // namespace
} // namespace emberwave::test
