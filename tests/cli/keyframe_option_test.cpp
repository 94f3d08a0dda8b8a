#include "cli/program.hpp"

namespace emberwave::test {
namespace {

using KeyframeOption = CliTest;

TEST_F(KeyframeOption, ASplitJobFromASavedFileEqualsTheWholeJob) {
    captureOutput("mkdir colours saved && printf '000000\\n0040ff\\nffffff\\n' > colours/blue.hex");
    const std::string options = "--text Hi --fuel-layer front --keyframe 0:text-colour=red "
                                "--keyframe 0.1:text-colour=0f0 --keyframe 0:palette=blackbody "
                                "--keyframe 0.1:palette=colours/blue.hex:smooth --keyframe 0:fuel-position=0.2,0.7 "
                                "--keyframe 0.1:fuel-position=0.8,0.5 --fps 30";
    const std::vector<Picture> whole = renderFrames({64, 48}, options + " --frames 4 --save-preset saved/a.toml");
    ASSERT_EQ(whole.size(), 4U);
    EXPECT_EQ(renderFrames({64, 48}, "--preset saved/a.toml --start 2 --frames 2"),
              std::vector(whole.begin() + 2, whole.end()));
    EXPECT_THAT(whole.front().values, testing::Contains(glm::u8vec4(255, 0, 0, 255)));
    EXPECT_THAT(whole.back().values, testing::Contains(glm::u8vec4(0, 255, 0, 255)));
}

TEST_F(KeyframeOption, AnOptionReplacesTheKeyframesOfAPreset) {
    captureOutput("emberwave --keyframe 0:wind=1 --keyframe 1:glow=2 --save-preset a.toml");
    EXPECT_THAT(captureOutput("emberwave --preset a.toml --wind 0 --save-preset b.toml && cat b.toml"),
                testing::HasSubstr("keyframe = [\"1:glow=2\"]"));
}

TEST_F(KeyframeOption, ReportsBadAndIneffectiveKeyframes) {
    expectError("emberwave render -o a.png --keyframe 1:seed=2", 2, "bad keyframe '1:seed=2': seed cannot be animated");
    expectError("emberwave render -o a.png --keyframe 1:palette=lavender", 2, "unknown palette 'lavender'");
    expectError("emberwave --rule doom --keyframe 1:wind=1 --save-preset a.toml", 0, "--keyframe wind has no effect");
}

} // namespace
} // namespace emberwave::test
