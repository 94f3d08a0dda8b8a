#include "cli/program.hpp"
#include "io/png.hpp"
#include "settings/options.hpp"
#include "settings/palettes.hpp"
#include "settings/presets.hpp"

#include <zlib.h>

#include <format>

namespace emberwave::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using Usage = CliTest;

TEST_F(Usage, ListsEverySettingPresetAndPalette) {
    for (const std::string& help : {captureOutput("emberwave --help"), captureOutput("emberwave render -h")})
        for (const Option& entry : getOptions())
            EXPECT_THAT(help, ContainsRegex(std::format("\n  --(.no-.)?{} ", entry.name)));
    const std::string list = captureOutput("emberwave list");
    for (const Preset& entry : getBuiltInPresets())
        EXPECT_THAT(list, HasSubstr(entry.description));
    for (const NamedPalette& entry : getBuiltInPalettes())
        EXPECT_THAT(list, ContainsRegex(std::format("  {} +{} colours", entry.name, entry.colours.size())));
    EXPECT_THAT(captureOutput("emberwave --version"), testing::MatchesRegex("emberwave [0-9.]+\n"));
}

TEST_F(Usage, HelpPrintsRangesWithoutAnExponent) {
    const std::string help = captureOutput("emberwave --help");
    EXPECT_THAT(help, HasSubstr("10000000000"));
    EXPECT_THAT(help, testing::Not(ContainsRegex("[0-9]e[-+][0-9]")));
}

TEST_F(Usage, ErrorsAreReportedInOneLine) {
    for (const auto& [arguments, expectedText] : std::map<std::string, std::string>{
             {"--bogus", "'--bogus'"},
             {"render --glwo 1 -o a.png", "'--glwo'"},
             {"--seed", "--seed"},
             {"--preset nonesuch", "unknown preset 'nonesuch': expected one of flame"},
             {"--monitor 0", "bad monitor '0'"},
             {"--alpha list", "--alpha does not apply to 'list'"},
             {"--fullscreen render -o a.png", "does not apply to 'render'"},
             {"render --fullscreen -o a.png", "--fullscreen does not apply to 'render'"},
             {"-o a.png", "-o is an option of 'emberwave render'"},
             {"--text GAME OVER", "a value with spaces needs quotes"},
             {"render -o a.png --palette 'black red'", "comma-separated colours"},
             {"bench --size 1x", "bad size '1x'"},
             {"render", "-o FILE"},
             {"render -o a.jpg", "bad output 'a.jpg'"},
             {"render -o a.png --size 0x0", "bad size '0x0'"},
             {"render -o a.png --size 99999x99999", "16000"},
             {"render -o a.png --speed nan", "bad speed 'nan'"},
             {"render -o a.png --palette $'a\\nb'", "unknown palette"},
             {"render -o a.png --text A --fuel-image b.png", "not both"},
             {"render -o a.mp4 --loop 1 --ignite --font Serif", "cut to black"},
             {"render -o a.mp4 --alpha --save-preset a.toml", "--alpha"},
             {"--text-colour purpel --save-preset a.toml", "unknown colour 'purpel'"},
         })
        expectError("emberwave " + arguments, 2, expectedText);
    for (const char* name : {"preset", "palette", "background", "foreground", "fuel-image"})
        expectError(std::format("emberwave render -o a.png --{} no.such", name), 1, "'no.such': No such file");
    expectError("emberwave render -o nowhere/%04d.png", 1, "cannot write 'nowhere/0000.png'");
    expectError(
        "MESA_GL_VERSION_OVERRIDE=4.1 __EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json "
        "emberwave render -o a.mp4",
        1, "4.1");
    EXPECT_THAT(directory.names(), testing::IsEmpty());
}

TEST_F(Usage, RejectsAnOversizedImageBeforeDecoding) {
    savePng(Picture({1, 1}), directory / "oversized.png", false);
    std::string png = directory.read("oversized.png");
    const auto writeBigEndian32 = [&](int offset, unsigned long value) {
        for (int byteIndex = 0; byteIndex < 4; ++byteIndex)
            png[offset + byteIndex] = static_cast<char>(value >> (24 - 8 * byteIndex));
    };
    writeBigEndian32(16, 60000);
    writeBigEndian32(20, 60000);
    writeBigEndian32(29, crc32(0, reinterpret_cast<const Bytef*>(&png[12]), 17));
    directory.write("oversized.png", png);
    for (const char* name : {"background", "fuel-image", "palette"}) {
        const std::string command = std::format("emberwave render -o a.png --{} oversized.png", name);
        expectError(command, 1, "it is 60000x60000");
        EXPECT_LT(runShell(command).peakKilobytes, 200'000);
    }
}

TEST_F(Usage, NamesIgnoredOptionsFromTheCommandLineOnly) {
    const ProcessResult result = runShell(
        "emberwave render --size 8x8 --rule doom --wind 1 --taper 1 --fuel-mask all --save-preset a.toml -o a.png");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "emberwave: --wind, --taper have no effect. Applies only to the flame and volume rules. "
                          "--fuel-mask has no effect. Applies only when text or a fuel image is set.\n");
    captureOutput("emberwave --preset a.toml --seed 2 --save-preset b.toml");
}

TEST_F(Usage, OptionsOverrideAPreset) {
    directory.write("in.toml",
                    "text = 'Old'\nwrap = true\ncooling = 2\nburn = '0,1'\nseed = 5\nframes = 3\nwave = '0,0,0'");
    captureOutput(
        "emberwave --preset in.toml --wind -0.5 --no-wrap --background= --alpha --fuel none --flame-height .3 --loop 2 "
        "--wave 1,1,-1 --wave .5,.5,2 --glow 3 --glow=2 --save-preset out.toml");
    for (const char* line :
         {"wind = -0.5", "wrap = false", "alpha = true", "text = \"\"", "cooling = \"auto\"", "burn = \"auto\"",
          "frames = \"auto\"", "seed = 5", "glow = 2", R"(wave = ["1,1,-1", "0.5,0.5,2"])"})
        EXPECT_THAT(directory.read("out.toml"), HasSubstr(std::format("\n{}\n", line)));
    for (const char* text : {"--alpha", "-", "render", "[a,b]", "{}", "%s; $HOME"}) {
        captureOutput(std::format("emberwave --text '{}' render --save-preset out.toml --overwrite", text));
        EXPECT_THAT(directory.read("out.toml"), HasSubstr(std::format("\ntext = \"{}\"\n", text)));
    }
}

TEST_F(Usage, SavedSettingsRenderTheSameBytesInAnyDirectoryAndLocale) {
    directory.write("mé art/žár.hex", "000000\n0040ff\nffffff\n");
    const std::string expected =
        captureOutput("emberwave render --size 48x32 --text Hé --palette 'mé art/žár.hex' --wind 0.3 "
                      "--wave .5,.5,0.1 --fps 29.97 --start 9 --frames 3 --save-preset look.toml -o -");
    EXPECT_EQ(expected.size(), 48U * 32 * 4 * 3);
    EXPECT_TRUE(expected ==
                captureOutput("localedef -i de_DE -f ISO-8859-1 ./de_DE; cd 'mé art'; "
                              "env LOCPATH=$OLDPWD LC_ALL=de_DE printf %.1f 1 | grep -q 1,0; "
                              "env LOCPATH=$OLDPWD LC_ALL=de_DE emberwave render --preset ../look.toml -o -"));
}

} // namespace
} // namespace emberwave::test
