#pragma once

#include <emberwave/settings.hpp>

namespace emberwave {

/// Lowers the quality of a volume until the window holds its frame rate. With vsync, a frame's time does not show how
/// much of it was idle, so the quality rises again only when the work changes.
class QualityGovernor {
public:
    /// Starts again from the highest quality that is worth trying.
    void reset(Quality maximum);
    /// `frameSeconds` is the time since the previous frame. Returns whether the quality changed.
    bool addFrame(double frameSeconds, double targetSeconds);
    [[nodiscard]] Quality getQuality() const { return quality_; }

private:
    Quality quality_ = Quality::low;
    int frameCount_ = 0;
    int lateFrameCount_ = 0;
    double seconds_ = 0;
};

} // namespace emberwave
