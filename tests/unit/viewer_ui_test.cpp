#include "app/viewer/clip_time.hpp"
#include "app/viewer/fuel_geometry.hpp"
#include "app/viewer/keyframe_editing.hpp"
#include "app/viewer/shortcuts.hpp"
#include "app/viewer/ui/imgui_backend.hpp"
#include "app/viewer/ui/option_availability.hpp"
#include "app/viewer/ui/palette_controls.hpp"
#include "io/palette_file.hpp"

#include <gtest/gtest.h>

#include <set>

namespace emberwave::ui {
namespace {

TEST(GradientEditor, ColorListRoundTripsAtAnyLength) {
    EXPECT_EQ(formatColorList({{0, 0, 0}, {255, 128, 1}, {255, 255, 255}}), "000000,ff8001,ffffff");
    for (const int entryCount : {1, 2, 13, 256, maxPaletteColors}) {
        Palette palette;
        for (int index = 0; index < entryCount; ++index)
            palette.emplace_back(index % 256, index / 256, 7);
        SettingsSource source;
        getOption("palette").set(source, formatColorList(palette));
        EXPECT_TRUE(loadPalette(source.paletteSource) == palette) << entryCount;
    }
}

TEST(GradientEditor, RecolorsOnlyEntriesWithinBlendRadius) {
    const Palette palette(7, {0, 0, 0x10});
    EXPECT_EQ(formatColorList(recolorEntry(palette, 3, {0x80, 0, 0}, 0)),
              "000010,000010,000010,800000,000010,000010,000010");
    EXPECT_EQ(formatColorList(recolorEntry(palette, 3, {0x80, 0, 0}, 1)),
              "000010,000010,400008,800000,400008,000010,000010");
}

TEST(GradientEditor, BlendClampsChannelsAndPreservesUnselectedEndpoints) {
    const Palette palette{{0, 0, 0}, {0xf0, 0, 0}, {0, 0x80, 0}, {0, 0x80, 0}, {0, 0, 0}};
    EXPECT_EQ(formatColorList(recolorEntry(palette, 2, {0x80, 0, 0}, 99)), "000000,ff0000,800000,404000,000000");
    EXPECT_EQ(formatColorList(recolorEntry(palette, 0, {0, 0, 0x80}, 99)), "000080,f00060,008040,008020,000000");
    EXPECT_EQ(formatColorList(recolorEntry({{1, 2, 3}}, 0, {4, 5, 6}, 99)), "040506,");
}

TEST(OptionAvailability, TextAndFuelImageOverrideFuel) {
    SettingsSource source;
    const auto getEffectiveName = [&](const char* name) { return getEffectiveOption(getOption(name), source).name; };
    EXPECT_EQ(getEffectiveName("fuel"), "fuel");
    source.fuelImage = "logo.png";
    EXPECT_EQ(getEffectiveName("fuel"), "fuel-image");
    getOption("text").set(source, "HOT");
    getOption("text").resetConflictingOptions(source, "HOT");
    EXPECT_EQ(getEffectiveName("fuel"), "text");
    EXPECT_EQ(getEffectiveName("wind"), "wind");
}

TEST(KeyframeEditing, KeepsOneKeyframeInEachFrameAndLeavesLastValue) {
    SettingsSource source;
    const Option& keyframes = getOption("keyframe");
    keyframes.set(source, "1.004:wind=1:smooth");
    setKeyframe(source, getOption("wind"), "0.5", 1);
    setKeyframe(source, getOption("wind"), "-1", 1.016);
    EXPECT_EQ(keyframes.get(source), "1.004:wind=0.5:smooth;1.016:wind=-1");
    EXPECT_THROW(setKeyframe(source, getOption("flame-height"), "auto", 0), UsageError);
    eraseKeyframe(source, 0);
    EXPECT_EQ(source.wind, 0);
    eraseKeyframe(source, 0);
    EXPECT_EQ(source.wind, -1);
}

TEST(ClipTime, LengthAndKeyframeTimesFollowSettings) {
    SettingsSource source;
    EXPECT_EQ(computeClipLength(source, source), 5);
    EXPECT_EQ(toKeyframeTime(source, 0.01), 0.016);
    getOption("keyframe").set(source, "7:wind=1");
    EXPECT_EQ(computeClipLength(source, source), 7);
    source.loop = 8;
    EXPECT_EQ(computeClipLength(source, source), 8);
    EXPECT_EQ(toKeyframeTime(source, 8), 8);
    EXPECT_EQ(toKeyframeTime(source, 17.5), 1.5);
    source.duration = 3;
    EXPECT_EQ(computeClipLength(source, source), 3);
}

TEST(FuelGeometry, BoundsAreCenteredOnPositionForEveryEdge) {
    Settings settings;
    EXPECT_FALSE(getFuelBounds(settings, {400, 200}));
    settings.fuel = Fuel::spot;
    settings.fuelPosition = {0.2, 0.7};
    for (const auto& image : {std::shared_ptr<Picture>(), std::make_shared<Picture>(glm::ivec2(20, 10))})
        for (const Edge edge : {Edge::bottom, Edge::top, Edge::left, Edge::right, Edge::all}) {
            settings.edge = edge;
            settings.fuelPicture = image;
            const FuelBounds bounds = getFuelBounds(settings, {400, 200}).value_or(FuelBounds());
            EXPECT_NEAR(bounds.center.x, 0.2, 0.005) << static_cast<int>(edge);
            EXPECT_NEAR(bounds.center.y, 0.7, 0.005) << static_cast<int>(edge);
        }
}

TEST(UiScale, FollowsContentScaleOrFramebufferSize) {
    EXPECT_EQ(computeUiScale({800, 600}, 1), 1);
    EXPECT_EQ(computeUiScale({1920, 1080}, 1), 1);
    EXPECT_EQ(computeUiScale({1200, 900}, 1.5), 1.5);
    EXPECT_EQ(computeUiScale({3840, 2160}, 1), 2);
    EXPECT_EQ(computeUiScale({3840, 2160}, 2), 2);
}

TEST(Shortcuts, KeyBindingsAreUnique) {
    std::set<std::pair<int, bool>> bindings;
    for (const Shortcut& shortcut : getShortcuts())
        for (const int key : {shortcut.key, shortcut.secondaryKey})
            EXPECT_TRUE(key == 0 || bindings.emplace(key, shortcut.requiresControl).second) << shortcut.label;
}

} // namespace
} // namespace emberwave::ui
