#include "model/flame_noise.hpp"
#include "model/palette.hpp"
#include "model/spark_emitter.hpp"
#include "settings/keyframes.hpp"
#include "settings/option_applicability.hpp"
#include "settings/settings_file.hpp"
#include "support/expect_error.hpp"

namespace emberwave {
namespace {

Settings makeAnimatedSettings(std::string_view keyframes, std::optional<double> loop = {}) {
    Settings settings;
    settings.keyframes = parseKeyframes(keyframes);
    settings.loop = loop;
    return settings;
}

double getWindAt(std::string_view keyframes, double seconds, std::optional<double> loop = {}) {
    return FrameParameters(makeAnimatedSettings(keyframes, loop), {64, 48}).getAtTime(seconds).settings.wind;
}

TEST(Keyframes, ParseEveryTypeOfValue) {
    const std::vector<Keyframe> expected{{0, "wind", -1.0},
                                         {1.5, "fuel-position", glm::dvec2(0.1, -0.5), Easing::smooth},
                                         {2, "fuel-box", glm::dvec4(0, 0, 1, 0.5), Easing::step},
                                         {3, "palette", std::string("12:30/a=b.gpl")},
                                         {4, "text-colour", std::string("#f80"), Easing::out}};
    EXPECT_EQ(parseKeyframes("0:wind=-1; 1.5 : Fuel_Position = 0.1, -.5 : Smooth;2:fuel-box=0,0,1,.5:step;"
                             "3:palette=12:30/a=b.gpl;4:text-colour=#f80:out;"),
              expected);
    EXPECT_EQ(parseKeyframes(formatKeyframes(expected)), expected);
}

TEST(Keyframes, ErrorsNameTheCause) {
    const std::pair<const char*, const char*> cases[] = {
        {"wind=1", "expected T:NAME=VALUE"},
        {"1:wind", "expected T:NAME=VALUE"},
        {"0:wind=0;-1:wind=1", "bad keyframe '-1:wind=1': bad time: expected a number from 0 to 1000000"},
        {"nan:wind=1", "bad time"},
        {"1:wnd=1", "unknown setting 'wnd': expected one of flame-height, cooling, wind,"},
        {"1:speed=2", "speed cannot be animated: expected one of flame-height,"},
        {"1:wind=3", "bad wind '3': expected a number from -2 to 2"},
        {"1:palette=", "expected a value"},
        {"1:cooling=auto", "cannot be auto"},
        {"1:palette=gas:fast", "bad easing: expected one of linear, smooth, in, out, step"},
        {"1:wind=1;0:glow=1;1:wind=0", "wind has two keyframes at 1 s"},
        {"2.5:wind=1", "wind at 2.5 s is after the end of the loop, at 2 s"}};
    for (const auto& [text, message] : cases)
        EXPECT_ERROR(validateSettings(makeAnimatedSettings(text, 2), {8, 8}), UsageError, message) << text;
}

TEST(Keyframes, ValidateValuesFromTheLibraryApi) {
    const auto validate = [](const Keyframe& keyframe, std::size_t count = 1) {
        Settings settings;
        settings.keyframes.assign(count, keyframe);
        validateSettings(settings, {8, 8});
    };
    EXPECT_NO_THROW(validate({0, "palette", Palette{{0, 0, 0}, {255, 128, 100}}}));
    EXPECT_ERROR(validate({0, "wind", glm::dvec2(1)}), UsageError, "wind must have the type of that setting");
    EXPECT_ERROR(validate({0, "wind", std::string("1")}), UsageError, "wind must have the type of that setting");
    EXPECT_ERROR(validate({0, "wind", std::nan("")}), UsageError, "bad wind");
    EXPECT_ERROR(validate({0, "Wind", 1.0}), UsageError, "unknown setting 'Wind'");
    EXPECT_ERROR(validate({0, "wind", 1.0, Easing{9}}), UsageError, "bad easing");
    EXPECT_ERROR(validate({0, "palette", Palette{}}), UsageError, "colours");
    EXPECT_ERROR(validate({0, "wind", 1.0}, maxKeyframeCount + 1), UsageError, "at most 10000, not 10001");
}

TEST(Keyframes, CoverEveryNumberButRatesAndDurations) {
    for (const Option& option : getOptions()) {
        if (option.field.kind == Option::Kind::number) {
            EXPECT_NE(std::ranges::contains(getAnimatableSettings(), option.name, &AnimatableSetting::name),
                      option.hasAnyName({"speed", "step-rate", "loop", "spread", "duration"}))
                << option.name;
        }
    }
}

TEST(Keyframes, OverrideThePlainOption) {
    SettingsSource source;
    source.keyframes = parseKeyframes("5:wind=1");
    EXPECT_EQ(getDisabledReason(getOption("wind"), source), "Overridden by keyframes.");
    source.cooling = 2;
    getOption("keyframe").resetConflictingOptions(source, "0:flame-height=0.5");
    EXPECT_EQ(source.cooling, std::nullopt);
}

TEST(Keyframes, RoundTripThroughASettingsFileWithRelativePaths) {
    SettingsSource source;
    source.fuelPosition = {0.25, 1.5};
    source.keyframes = parseKeyframes("0.1:wind=0.3:in;0:palette=gas;1:palette=/project/colours/a.gpl:step");
    const std::string text = formatSettingsFile(source, "/project/a.toml");
    EXPECT_THAT(text, testing::HasSubstr("\"1:palette=colours/a.gpl:step\""));
    EXPECT_EQ(parseSettingsFile(text, "/project/a.toml"), source);
}

TEST(Animation, EasesTowardEachKeyframeAndHoldsOutsideThem) {
    for (const auto& [easing, expected] : std::map<std::string, double>{
             {"linear", 0.25}, {"smooth", 0.15625}, {"in", 0.0625}, {"out", 0.4375}, {"step", 0}}) {
        const std::string keyframes = "5:wind=1:" + easing + ";1:wind=0";
        EXPECT_EQ(getWindAt(keyframes, 2), expected) << easing;
        EXPECT_EQ(getWindAt(keyframes, -3), 0) << easing;
        EXPECT_EQ(getWindAt(keyframes, 5), 1) << easing;
        EXPECT_EQ(getWindAt(keyframes, 1e9), 1) << easing;
    }
}

TEST(Animation, LeadsFromTheLastKeyframeToTheFirstInALoop) {
    EXPECT_EQ(getWindAt("1:wind=0;2:wind=1", 3.5, 5), 0.625);
    EXPECT_EQ(getWindAt("1:wind=0;2:wind=1", 0, 5), 0.25);
    EXPECT_EQ(getWindAt("0:wind=0;2:wind=1", 1.5, 2), 0.75);
    EXPECT_EQ(getWindAt("0:wind=0;2:wind=1", 0, 2), 0);
}

TEST(Animation, BlendsPalettesOfDifferentLengths) {
    const Palette two{{0, 0, 0}, {200, 0, 0}};
    const Palette three{{0, 0, 0}, {0, 200, 0}, {0, 0, 200}};
    EXPECT_EQ(blendPalettes(two, three, 0.5, false), (Palette{{0, 0, 0}, {50, 100, 0}, {100, 0, 100}}));
    EXPECT_EQ(blendPalettes(two, three, 0.5, true),
              (Palette{{0, 0, 0}, {0, 0, 0}, {0, 100, 0}, {100, 100, 0}, {100, 0, 100}, {100, 0, 100}}));
}

TEST(Animation, KeepsThePeriodOfEachNoiseSliceThatWraps) {
    Settings settings = makeAnimatedSettings("3600:flame-height=0.3;3601:flame-height=0.9;3600:detail=2;3601:detail=1");
    settings.wrap = true;
    const FrameParameters initial(settings, {320, 180});
    std::map<std::uint32_t, std::uint32_t> periodsByKey;
    std::set<std::uint32_t> coarsestPeriods;
    for (int step = 3597 * 60; step < 3604 * 60; ++step) {
        const FrameParameters frame = initial.getAtStep(step + 1);
        const shader::FlowNoise noise = FlameNoise(frame, FlameGeometry(frame)).getSlices(step);
        for (const shader::NoiseSlice& slice : noise.turbulence)
            ASSERT_EQ(periodsByKey.emplace(slice.key, slice.period).first->second, slice.period) << step;
        coarsestPeriods.insert(noise.turbulence[0].period);
    }
    // 4 * detail * (16 / 9) * (0.64 / flame height)
    EXPECT_THAT(coarsestPeriods, testing::IsSupersetOf({30U, 5U}));
}

TEST(Animation, LeavesSparksWhereTheFuelEmittedThem) {
    const auto getSparks = [](std::string_view keyframes) {
        Settings settings = makeAnimatedSettings(keyframes);
        settings.fuel = Fuel::spot;
        const FrameParameters frame = FrameParameters(settings, {400, 200}).getAtStep(120);
        std::vector<shader::SparkTrajectory> sparks(shader::maxSparkCount);
        sparks.resize(SparkEmitter(frame).getTrajectories(120, sparks));
        return sparks;
    };
    const auto still = getSparks("0:fuel-position=0.9,0.5");
    const auto moved = getSparks("0:fuel-position=0.4,0.5;2:fuel-position=0.9,0.5:step");
    ASSERT_GT(still.size(), 2U);
    ASSERT_EQ(moved.size(), still.size());
    for (std::size_t index = 0; index < still.size(); ++index)
        EXPECT_NEAR(moved[index].head.x, still[index].head.x - 200, 1e-3);
}

} // namespace
} // namespace emberwave
