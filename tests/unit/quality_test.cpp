#include "app/viewer/quality_governor.hpp"
#include "model/volume_grid.hpp"

#include <gmock/gmock.h>

namespace emberwave::test {
namespace {

constexpr double targetSeconds = 1.0 / 60;

/// Runs for 10 seconds on a device that takes `lowSeconds` for a frame, and three times as long at each higher level.
Quality settleQuality(double lowSeconds) {
    QualityGovernor governor;
    governor.reset(Quality::ultra);
    for (double time = 0; time < 10;) {
        const double seconds = lowSeconds * std::pow(3, std::to_underlying(governor.getQuality()) - 1);
        governor.addFrame(std::max(seconds, targetSeconds), targetSeconds);
        time += std::max(seconds, targetSeconds);
    }
    return governor.getQuality();
}

TEST(QualityGovernor, SettlesOnTheHighestQualityThatHoldsTheRate) {
    EXPECT_EQ(settleQuality(0.0005), Quality::ultra);
    EXPECT_EQ(settleQuality(0.0015), Quality::high);
    EXPECT_EQ(settleQuality(0.004), Quality::medium);
    EXPECT_EQ(settleQuality(0.02), Quality::low);
}

TEST(QualityGovernor, IgnoresASingleStall) {
    QualityGovernor governor;
    governor.reset(Quality::high);
    for (int frame = 0; frame < 100; ++frame)
        EXPECT_FALSE(governor.addFrame(frame == 0 ? 3 : targetSeconds, targetSeconds));
}

TEST(VolumeGrid, AutomaticQualityFollowsTheSize) {
    const auto getSize = [](glm::ivec2 frameSize) {
        const VolumeGrid grid(Quality::automatic, FrameLayout(preset("firewall"), frameSize));
        return std::tuple(grid.size.x, grid.getVisibleSize().y, grid.size.z);
    };
    EXPECT_EQ(getSize({640, 360}), std::tuple(320, 180, 16));
    EXPECT_EQ(getSize({1280, 720}), std::tuple(480, 270, 32));
    EXPECT_EQ(getSize({1920, 1080}), std::tuple(640, 360, 48));
    EXPECT_EQ(getSize({3840, 2160}), std::tuple(960, 540, 64));
    EXPECT_EQ(getSize({16000, 1500}), std::tuple(4050, 380, 64)) << "OpenGL guarantees only 2048 texels";
}

} // namespace
} // namespace emberwave::test
