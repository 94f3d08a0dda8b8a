#pragma once

#include "app/viewer/pass_timer.hpp"

namespace emberwave::ui {

/// Plots the frame time and the GPU time of each pass. Pass timing is enabled for the lifetime of this object.
class Statistics {
public:
    explicit Statistics(Fire& fire);

    /// Call once per frame, after drawing the fire. No samples are recorded while `paused`.
    void draw(double now, bool paused, float top);

private:
    /// A ring buffer of times in milliseconds.
    struct TimeHistory {
        std::array<float, 120> samples{};
        int nextIndex = 0;
        int sampleCount = 0;

        void addSample(float milliseconds);
        [[nodiscard]] float getMean() const;
        [[nodiscard]] float getMax() const;
        void drawPlot(float maxMilliseconds, float height) const;
    };

    Fire& fire_;
    PassTimer timer_;
    std::string rendererName_;
    TimeHistory frameTimes_;
    std::array<TimeHistory, passCount> passTimes_;
    std::optional<double> previousFrameTime_;
};

} // namespace emberwave::ui
