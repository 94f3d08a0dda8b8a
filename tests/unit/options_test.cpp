#include "settings/option_applicability.hpp"
#include "settings/options.hpp"
#include "settings/presets.hpp"
#include "settings/settings_file.hpp"
#include "support/expect_error.hpp"

#include <cmath>

namespace emberwave {
namespace {

SettingsSource parseOption(std::string_view name, std::string_view value) {
    SettingsSource source;
    getOption(name).set(source, value);
    return source;
}

TEST(Options, AcceptAlternativeNotations) {
    EXPECT_EQ(parseOption("seed", "010").seed, 10U);
    EXPECT_EQ(parseOption("seed", "4294967295").seed, 4294967295U);
    EXPECT_EQ(parseOption("wind", " -.5 ").wind, -0.5);
    EXPECT_EQ(parseOption("wind", "+1e-1").wind, 0.1);
    EXPECT_EQ(parseOption("size", "1920 X 1080").size, glm::ivec2(1920, 1080));
    EXPECT_EQ(parseOption("edge", "Left").edge, Edge::left);
    EXPECT_EQ(parseOption("burn", "0.5, 2").burn, glm::dvec2(0.5, 2));
    EXPECT_EQ(parseOption("loop", "Auto").loop, std::nullopt);
    EXPECT_EQ(parseOption("wave", "0,1,-2; 0.5,0.25,3").waves, (std::vector<Wave>{{{0, 1}, -2}, {{0.5, 0.25}, 3}}));
}

TEST(Options, ParseNtscRatesAsExactRatios) {
    EXPECT_EQ(parseOption("fps", "29.97").fps, (FrameRate{30000, 1001}));
    EXPECT_EQ(parseOption("fps", "23.976").fps, (FrameRate{24000, 1001}));
    EXPECT_EQ(parseOption("fps", "23.98").fps, (FrameRate{24000, 1001}));
    EXPECT_EQ(parseOption("fps", "59.94").fps, (FrameRate{60000, 1001}));
    EXPECT_EQ(parseOption("fps", "30").fps, (FrameRate{30, 1}));
    EXPECT_EQ(parseOption("fps", "12.5").fps, (FrameRate{25, 2}));
    EXPECT_EQ(parseOption("fps", "50/4").fps, (FrameRate{25, 2}));
}

TEST(Options, ErrorsNameTheValueAndTheAllowedValues) {
    EXPECT_ERROR(parseOption("glow", "nan"), UsageError, "bad glow 'nan': expected a number from 0 to 4");
    EXPECT_ERROR(parseOption("size", "0x0"), UsageError, "from 1 to 16000");
    EXPECT_ERROR(parseOption("size", "99999999999x1"), UsageError, "from 1 to 16000");
    EXPECT_ERROR(parseOption("edge", "up"), UsageError, "bottom, top, left, right, all");
    EXPECT_ERROR(parseOption("burn", "2,1"), UsageError, "after the start");
    EXPECT_ERROR(parseOption("wave", "0.5,0.5"), UsageError, "3 numbers");
    EXPECT_ERROR(parseOption("fps", "60/0"), UsageError, "bad fps '60/0'");
    EXPECT_ERROR(parseOption("text", std::string(maxTextBytes + 1, 'x')), UsageError, "at most 4000 bytes");
    for (const char* value : {"", "inf", "0,5", "1x", "0x1", "+-1", "1e999"})
        EXPECT_ERROR(parseOption("wind", value), UsageError, "bad wind") << value;
}

TEST(Options, FormatNumbersWithoutAnExponent) {
    EXPECT_EQ(formatNumber(0), "0");
    EXPECT_EQ(formatNumber(100000), "100000");
    EXPECT_EQ(formatNumber(-1e9), "-1000000000");
    EXPECT_EQ(formatNumber(0.0001), "0.0001");
    EXPECT_EQ(formatNumber(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(formatNumber(0.00001), "1e-05");
    EXPECT_EQ(formatNumber(-1e300), "-1e+300");
    EXPECT_ERROR(parseOption("frames", "0"), UsageError, "from 1 to 1000000000");
    EXPECT_ERROR(parseOption("fps", "0/1"), UsageError, "from 1 to 10000000");
    EXPECT_ERROR(parseOption("wave", "0,0,2e9"), UsageError, "from -1000000000 to 1000000000");
}

TEST(Options, AcceptRangeLimitsAndRejectValuesOutside) {
    for (const Option& entry : getOptions()) {
        if (entry.field.kind != Option::Kind::number && entry.field.kind != Option::Kind::integer)
            continue;
        const auto [minimum, maximum] = entry.field.range;
        for (const double limit : {minimum, maximum})
            EXPECT_EQ(entry.get(parseOption(entry.name, formatNumber(limit))), formatNumber(limit)) << entry.name;
        for (const double outOfRange : {minimum - 1, maximum + 1})
            EXPECT_ERROR(parseOption(entry.name, formatNumber(outOfRange)), UsageError, std::string(entry.name));
    }
}

TEST(Options, ReportSettingsWithNoEffect) {
    SettingsSource source;
    const auto isDisabled = [&](const char* name) { return !getDisabledReason(getOption(name), source).empty(); };
    EXPECT_FALSE(isDisabled("wind") || isDisabled("text") || isDisabled("fuel") || isDisabled("glow"));
    EXPECT_TRUE(isDisabled("font") && isDisabled("spot-width") && isDisabled("fuel-box") && isDisabled("fuel-mask"));
    source.text = "HOT";
    EXPECT_TRUE(isDisabled("fuel-margin") && !isDisabled("fuel") && !isDisabled("font") && !isDisabled("fuel-box"));
    EXPECT_FALSE(isDisabled("fuel-mask"));
    source.rule = Rule::classic;
    EXPECT_TRUE(isDisabled("wind") && !isDisabled("text"));
    source.rule = Rule::jare;
    EXPECT_TRUE(isDisabled("text") && isDisabled("loop") && isDisabled("sparks") && !isDisabled("speed") &&
                !isDisabled("palette"));
}

TEST(Options, StartOf0IsAutomaticOnlyInAFileThatRelease1Saved) {
    const auto parseStart = [](std::string_view text) { return parseSettingsFile(text, "a.toml").start; };
    EXPECT_EQ(parseStart("format = 1\nstart = 0\nframes = 'auto'\nflipbook = 'auto'"), std::nullopt);
    EXPECT_EQ(parseStart("format = 1\nstart = 0"), 0);
    EXPECT_EQ(parseStart(formatSettingsFile(parseOption("start", "0"), "a.toml")), 0);
    EXPECT_EQ(parseStart(formatSettingsFile({}, "a.toml")), std::nullopt);
}

TEST(Options, ValidateSettingsFromTheLibraryApi) {
    for (const Preset& entry : getBuiltInPresets())
        EXPECT_NO_THROW(validateSettings(entry.source, {1, 1})) << entry.name;
    Settings settings;
    settings.speed = std::nan("");
    EXPECT_ERROR(validateSettings(settings, {8, 8}), UsageError, "bad speed");
    settings = preset("jare");
    settings.loop = 1;
    EXPECT_ERROR(validateSettings(settings, {8, 8}), UsageError, "cannot loop");
}

} // namespace
} // namespace emberwave
