#include "app/settings_loader.hpp"
#include "settings/presets.hpp"
#include "settings/settings_file.hpp"
#include "support/expect_error.hpp"
#include "support/temporary_directory.hpp"

namespace emberwave {
namespace {

using test::TemporaryDirectory;

SettingsSource parseText(std::string_view text) {
    return parseSettingsFile(text, "my.toml");
}

TEST(SettingsFile, AcceptsAlternativeSyntaxAndEncodings) {
    const SettingsSource expected =
        parseText("format = 1\nsize = \"64x32\"\nflame-height = 0.5\nwave = [\"0.5,0.5,1\"]\nedge = \"top\"\n");
    EXPECT_EQ(expected.size, glm::ivec2(64, 32));
    EXPECT_EQ(expected.flameHeight, 0.5);
    EXPECT_EQ(parseText("\xef\xbb\xbf\r\nSize\t=\t'64X32' # small\r\n\r\nFlame_Height = '0.5'\r\nwave = '.5, .5, 1'\r\n"
                        "EDGE = \"Top\""),
              expected);
    EXPECT_EQ(parseText("size = [64, 32]\nflame-height = 5e-1\nwave = [[0.5, 0.5, 1]]\nedge = \"top\""), expected);
    EXPECT_EQ(parseText("size=64x32\r\nflame-height = .5\r\nwave = 0.5,0.5,1\r\nedge = Top \r\nalpha = FALSE"),
              expected);
    EXPECT_TRUE(parseText("alpha = True").alpha);
    EXPECT_EQ(parseText("size = 64x32 # it's small").size, expected.size);
    EXPECT_EQ(parseSettingsFile("palette = ''", "looks/my.toml").paletteSource, "");
    EXPECT_EQ(parseText("frames = 1e5").frames, 100000);
    EXPECT_EQ(parseText("seed = 3000000.0").seed, 3000000U);
    EXPECT_EQ(parseText("text = Žár a\\b").text, "Žár a\\b");
    EXPECT_EQ(parseText("text = \"“Hot”\"").text, "“Hot”");
    EXPECT_EQ(parseText("text = It’s hot").text, "It’s hot");
    EXPECT_EQ(parseText("palette = ['black', '#ff0000']").paletteSource, "black,#ff0000");

    const TemporaryDirectory directory;
    using namespace std::string_view_literals;
    EXPECT_EQ(loadPreset(directory.write("wide.toml", "\xff\xfes\0e\0e\0d\0=\0007\0"sv)).seed, 7U);
}

TEST(SettingsFile, KeepsValuesAsTyped) {
    for (const std::string value : {"3.10", "0x10", "0b11", "+1", "1_000", "1e5", "-0", "inf", "true", "007",
                                    "2024-01-02", "12:30:00", "2024-01-02 12:30:00", "10\u00a0000"}) {
        EXPECT_EQ(parseText("text = " + value).text, value);
        EXPECT_EQ(parseText("\ufeffbackground=" + value + " \r\nseed = 1").background, value);
    }
    EXPECT_EQ(parseText("\"\u00a0text\" = 3.10 # version").text, "3.10");
    EXPECT_EQ(parseText("text-colour = 123e45").textColor, "123e45");
    EXPECT_EQ(parseText("palette = ['šedá', 1e0000,\n 800e00]").paletteSource, "šedá,1e0000,800e00");
    EXPECT_ERROR(parseText("size = 0x10"), UsageError, "bad size '0x10'");
    EXPECT_EQ(parseText("seed = 0x10").seed, 16U);
}

TEST(SettingsFile, IgnoresUnicodeSpacesOutsideValues) {
    const SettingsSource expected = parseText("wind = 0.5\ntext = ' a\u00a0b\u00a0'\nsize = '8x4'\nedge = 'top'");
    for (const char* space : {"\u00a0", "\u202f", "\u2009", "\u3000", "\u200b", "\ufeff"})
        EXPECT_EQ(parseText(std::format("{0}wind{0}={0}0.5{0}\n{0}\n{0}# It's\ntext ={0}' a\u00a0b\u00a0'{0}# x\n"
                                        "size = [8,{0}4]\nedge ={0}top{0}",
                                        space)),
                  expected)
            << space;
}

TEST(SettingsFile, AcceptsCarriageReturnLineEndings) {
    EXPECT_EQ(parseText("# Title\rwind = 0.5\rtext = '''a\rb'''\r"), parseText("wind = 0.5\ntext = \"a\\nb\""));
    EXPECT_ERROR(parseText("wind = 0\r\rglwo = 1"), UsageError, "line 3");
}

TEST(SettingsFile, ErrorsNameTheLine) {
    EXPECT_ERROR(parseText("glow = 1\n\nglwo = 2"), UsageError, "my.toml, line 3: unknown setting 'glwo'");
    EXPECT_ERROR(parseText("\nglow = nan"), UsageError, "line 2: bad glow 'nan'");
    EXPECT_ERROR(parseText("glow = 0,5"), UsageError, "line 1: bad glow '0,5'");
    EXPECT_ERROR(parseText("text = Track # 1"), UsageError, "may start a comment");
    EXPECT_ERROR(parseText("text = No #1"), UsageError, "line 1: expected name = \"value\"");
    EXPECT_ERROR(parseText("\npalette = #000,#f80"), UsageError, "line 2: expected name = \"value\"");
    EXPECT_ERROR(parseText("\ntext = “GAME OVER”"), UsageError, "line 2: expected straight quotes");
    EXPECT_ERROR(parseText("text = „Žár“"), UsageError, "line 1: expected straight quotes");
    EXPECT_ERROR(parseText("# Nothing\n"), UsageError, "contains no settings");
    EXPECT_ERROR(parseText("glow = 1\nGLOW = 2"), UsageError, "given twice");
    EXPECT_ERROR(parseText("aura = 1\nformat = 2"), UsageError, "line 2: this version of Emberwave reads format 1");
    EXPECT_ERROR(parseText("text = ['two', 'lines']"), UsageError, "not a list");
}

TEST(SettingsFile, RoundTripsEveryPresetAndSpecialCharacters) {
    for (const Preset& entry : getBuiltInPresets()) {
        SettingsSource source = entry.source;
        source.palette = SettingsSource{}.palette; // A file names its palette, which is loaded later.
        source.text = "\"Žár\" \\n 'a'\n\t# 火 %s";
        EXPECT_EQ(parseText(formatSettingsFile(source, "my.toml")), source) << entry.name;
    }
}

TEST(SettingsFile, RelativePathsResolveAfterTheDirectoryMoves) {
    const TemporaryDirectory directory;
    SettingsSource source;
    source.paletteSource = directory.write("old/looks/gas", "000000\n123456\n");
    source.background = directory.write("old/mé art/sky.png", "");
    savePreset(source, directory / "old/looks/look.toml", false);
    std::filesystem::rename(directory / "old", directory / "new");

    const SettingsSource moved = loadPreset(directory / "new/looks/look.toml");
    EXPECT_TRUE(std::filesystem::equivalent(moved.paletteSource, directory / "new/looks/gas"));
    EXPECT_TRUE(std::filesystem::equivalent(moved.background, directory / "new/mé art/sky.png"));
    EXPECT_ERROR(savePreset(source, directory / "new/looks/look.toml", false), Error, "--overwrite");
}

TEST(SettingsFile, RejectsOversizedAndUnreadableFiles) {
    const TemporaryDirectory directory;
    EXPECT_ERROR(loadPreset(directory.write("big.toml", std::string(2 << 20, '\n'))), Error, "larger than 1 MB");
    EXPECT_ERROR(loadPreset("/dev/zero"), Error, "larger than 1 MB");
    EXPECT_ERROR(loadPreset(directory.path()), Error, "Is a directory");
}

} // namespace
} // namespace emberwave
