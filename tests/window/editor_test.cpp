#include "io/image_file.hpp"
#include "support/window_driver.hpp"

#include <gmock/gmock.h>

namespace emberwave::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The timeline without the panel, in a window 600 pixels wide, with one track and a length of 5 s.
struct Timeline : testing::Test {
    static constexpr int rulerY = 65;
    static constexpr int trackY = 92;
    static constexpr glm::ivec2 playButton{108, 35};
    static constexpr glm::ivec2 lengthField{470, 35};
    static constexpr glm::ivec2 smoothButton{160, 120};
    static constexpr glm::ivec2 deleteButton{550, 120};
    static int toX(double seconds) { return 128 + static_cast<int>(88 * seconds); }

    const VirtualDisplay display;
    const WindowDriver window{display,
                              {"--size", "600x300", "--cell-size", "4", "--fuel", "spot", "--keyframe",
                               "0:fuel-position=0.2,0.8;2:fuel-position=0.6,0.8"}};

    Timeline() {
        window.pause();
        window.pressKeys({"t"});
    }
};

TEST_F(Timeline, ScrubsToExactFrameAndRepeatsClip) {
    window.click({toX(2) + 3, rulerY});
    window.waitForTitle("paused at 2.000 s");
    window.drag({toX(3), rulerY}, {toX(1.5), rulerY}, 1);
    window.waitForTitle("paused at 1.500 s");
    // Paint has no past, so only a replay makes this frame equal to a render.
    window.drag({400, 280}, {500, 260}, 3);
    window.pressKeys({"c", "ctrl+s"});
    window.waitForFile("emberwave-001.toml");
    window.pressKeys({"s"});
    const ProcessResult result =
        run(makeEmberwaveCommand(
                {"render", "--preset", window.waitForFile("emberwave-001.toml"), "--start", "90", "-o", "saved.png"}),
            {window.directory.path()});
    ASSERT_EQ(result.status, 0) << result.err;
    const Picture expected = loadImage(window.directory / "saved.png").picture;
    EXPECT_GT(getBrightFraction(expected, {420, 250}, {480, 275}), 0.2);
    EXPECT_TRUE(loadImage(window.waitForFile("emberwave-001.png")).picture == expected);

    window.click(lengthField);
    window.typeText("0.25");
    window.pressKeys({"Return"});
    EXPECT_THAT(window.saveSettings(), HasSubstr("duration = 0.25\n"));
    window.click(playButton);
    ASSERT_TRUE(waitUntil([&] { return !window.getTitle().contains("paused"); }));
    window.pause();
    EXPECT_LE(window.runUntil(0), 0.25);
}

TEST_F(Timeline, MovesEasesAndDeletesKeyframes) {
    window.drag({toX(2), trackY}, {toX(3), trackY}, 1);
    window.click(smoothButton);
    EXPECT_THAT(window.saveSettings(), HasSubstr(R"(["0:fuel-position=0.2,0.8", "3:fuel-position=0.6,0.8:smooth"])"));
    // A keyframe cannot move onto another.
    window.drag({toX(3), trackY}, {50, trackY}, 1);
    window.click(deleteButton);
    EXPECT_THAT(window.saveSettings(), HasSubstr(R"(["0:fuel-position=0.2,0.8"])"));
    window.click({toX(0), trackY});
    window.pressKeys({"Delete"});
    EXPECT_THAT(window.saveSettings(), AllOf(HasSubstr("keyframe = []"), HasSubstr(R"(fuel-position = "0.2,0.8")")));
}

TEST_F(Timeline, DraggingAnimatedFuelSetsKeyframe) {
    window.click({toX(1), rulerY});
    window.waitForTitle("paused at 1.000 s");
    window.drag({240, 240}, {300, 210}, 1);
    EXPECT_THAT(window.copyRenderCommand(), HasSubstr("'1:fuel-position=0.5,0.7'"));
}

TEST(FuelDragging, DragMovesTextAndClickStartsWave) {
    const VirtualDisplay display;
    // The fuel is not lit yet, so only a wave can brighten the frame.
    const WindowDriver window(display, {"--text", "HOT", "--fuel-position", "0.5,0.5", "--fuel-layer", "hidden",
                                        "--burn", "900,901", "--wave-glint", "4"});
    window.dismissHint();
    window.pause();
    window.drag({110, 80}, {134, 96}, 1);
    window.advanceSteps(6);
    EXPECT_TRUE(window.waitForFrame([](const Picture& frame) { return frame == Picture(frame.size, {0, 0, 0, 255}); }));
    window.click({144, 96});
    window.advanceSteps(6);
    EXPECT_TRUE(window.captureImage() != Picture({240, 160}, {0, 0, 0, 255}));
    window.drag({2, 2}, {100, 100}, 1);
    EXPECT_THAT(window.copyRenderCommand(), HasSubstr("--fuel-position 0.6,0.6 "));
}

TEST(PresetSelection, KeepsTitlePaintAndUserKeyframes) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--preset", "classic", "--text", "HOT", "--fuel-position", "0.4,0.5",
                                        "--burn-away", "--keyframe", "1:glow=2", "--paint", "0,0,1,1,0.1"});
    window.pressKeys({"p"});
    EXPECT_THAT(window.copyRenderCommand(),
                AllOf(HasSubstr("--preset classic7 "), HasSubstr("--fuel-position 0.4,0.5 "), HasSubstr("--burn-away "),
                      HasSubstr("1:glow=2"), HasSubstr("--paint 0,0,1,1,0.1 ")));
    window.pressKeys({"x"});
    EXPECT_THAT(window.copyRenderCommand(), Not(HasSubstr("--paint")));
}

TEST(Transparency, ShowsCheckerboardExceptInScreenshots) {
    const VirtualDisplay display;
    const WindowDriver window(display, {"--alpha", "--flame-height", "0.2"});
    window.dismissHint();
    EXPECT_TRUE(window.waitForFrame([](const Picture& frame) {
        return isBurning(frame) && frame(6, 0) == frame(30, 0) && frame(6, 0).b + frame(18, 0).b == 48 + 72;
    }));
    window.pressKeys({"s"});
    EXPECT_EQ(loadImage(window.waitForFile("emberwave-001.png")).picture(6, 0).a, 0);
}

/// A window so short that the panel's footer is at its bottom, whatever the panel holds.
struct PanelDialogs : testing::Test {
    static constexpr glm::ivec2 openButton{75, 265};
    static constexpr glm::ivec2 exportButton{300, 265};
    static constexpr glm::ivec2 fileField{300, 101};
    static constexpr glm::ivec2 sizeField{300, 132};
    static constexpr glm::ivec2 confirmButton{400, 215};

    const VirtualDisplay display;
    std::unique_ptr<WindowDriver> window;

    void openPanel(const std::string& duration) {
        window = std::make_unique<WindowDriver>(
            display, Arguments{"--size", "480x300", "--preset", "classic", "--duration", duration});
        window->pause();
        window->pressKeys({"Tab"});
    }

    void exportFile(const std::string& name, const std::string& size = "64x40") const {
        window->click(exportButton);
        window->click(sizeField);
        window->typeText(size);
        window->click(fileField);
        window->typeText(name);
        window->click(confirmButton);
    }
};

TEST_F(PanelDialogs, ExportEqualsRenderAndReplacesOnRequest) {
    openPanel("0.2");
    window->saveSettings();
    const ProcessResult result =
        run(makeEmberwaveCommand({"render", "--preset", "emberwave-001.toml", "--size", "64x40", "-o", "expected.gif"}),
            {window->directory.path()});
    ASSERT_EQ(result.status, 0) << result.err;
    window->directory.write("-a b.gif", "existing");
    exportFile("-a b.gif");
    EXPECT_TRUE(
        waitUntil([&] { return window->directory.read("-a b.gif") == window->directory.read("expected.gif"); }));
}

TEST_F(PanelDialogs, ExportReportsErrorsAndCancelsWithoutLeavingFiles) {
    openPanel("100000");
    const auto hasProgress = [&] { return window->getTitle().contains("exporting"); };
    exportFile("missing/fire.gif");
    EXPECT_THAT(window->takeErrors(), AllOf(HasSubstr("export failed"), HasSubstr("missing")));
    ASSERT_TRUE(waitUntil([&] { return !hasProgress(); }));

    for (const bool quits : {false, true}) {
        exportFile("fire.mp4");
        ASSERT_TRUE(waitUntil([&] { return hasProgress() && !window->directory.names().empty(); }));
        if (quits) {
            window->pressKeys({"q"});
            EXPECT_EQ(window->process.wait().status, 0);
        } else {
            window->click(exportButton); // Cancel has replaced it.
            ASSERT_TRUE(waitUntil([&] { return !hasProgress(); }));
        }
        EXPECT_THAT(window->directory.names(), testing::IsEmpty());
    }
}

TEST_F(PanelDialogs, OpensFileFromListOrTypedPath) {
    openPanel("1");
    window->directory.write("colors/green.hex", "000000\n00ff00\n");
    window->directory.write("colors/sky.svg",
                            R"(<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><circle r="3"/></svg>)");
    constexpr glm::ivec2 entryAfterParent{100, 179};
    window->click(openButton);
    window->click(entryAfterParent);
    window->click(entryAfterParent);
    EXPECT_THAT(window->copyRenderCommand(), testing::ContainsRegex("--palette [^ ]*/colors/green.hex"));

    window->click(openButton);
    window->click({75, 101});  // Background.
    window->click({440, 132}); // The path field.
    window->pressKeys({"End"});
    window->typeText("sky.svg");
    window->pressKeys({"Return"});
    EXPECT_THAT(window->copyRenderCommand(), testing::ContainsRegex("--background [^ ]*/colors/sky.svg"));
}

} // namespace
} // namespace emberwave::test
