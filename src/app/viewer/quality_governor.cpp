#include "app/viewer/quality_governor.hpp"

#include <utility>

namespace emberwave {

void QualityGovernor::reset(Quality maximum) {
    *this = {};
    quality_ = maximum;
}

bool QualityGovernor::addFrame(double frameSeconds, double targetSeconds) {
    // Late frames are counted, not averaged, so that one stall, such as a shader's compilation, changes nothing.
    constexpr double minSampleSeconds = 0.5;
    constexpr int minSampleFrameCount = 8;
    ++frameCount_;
    lateFrameCount_ += frameSeconds > 1.15 * targetSeconds ? 1 : 0;
    seconds_ += frameSeconds;
    if (seconds_ < minSampleSeconds || frameCount_ < minSampleFrameCount)
        return false;
    const bool lowers = 3 * lateFrameCount_ > frameCount_ && quality_ > Quality::low;
    reset(lowers ? static_cast<Quality>(std::to_underlying(quality_) - 1) : quality_);
    return lowers;
}

} // namespace emberwave
