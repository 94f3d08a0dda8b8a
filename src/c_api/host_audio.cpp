#include "c_api/host_audio.hpp"

#include <emberwave/error.hpp>

#include <cmath>
#include <format>

namespace emberwave {

void HostAudio::setLevels(const AudioLevels& levels) {
    for (const std::span<const float> values : {std::span<const float>(levels.envelopes), {levels.spectrum}})
        for (const float value : values)
            if (!(value >= 0 && value <= 1))
                throw UsageError(std::format("bad audio level {}: expected a number from 0 to 1", value));
    const std::scoped_lock lock(mutex_);
    latestLevels_ = levels;
}

void HostAudio::pushSamples(std::span<const float> samples, int sampleRate) {
    constexpr int minSampleRate = 8000;
    constexpr int maxSampleRate = 768000;
    if (sampleRate < minSampleRate || sampleRate > maxSampleRate)
        throw UsageError(
            std::format("bad sample_rate {}: expected {} to {}", sampleRate, minSampleRate, maxSampleRate));
    const std::scoped_lock lock(mutex_);
    // Resamples with a box filter: each sample adds to those of the hop that it overlaps.
    for (const float sample : samples)
        for (double remaining = 1.0 * LevelMeter::sampleRate / sampleRate; remaining > 0;) {
            const double index = std::floor(hopPosition_);
            const double overlap = std::min(remaining, index + 1 - hopPosition_);
            hop_[static_cast<std::size_t>(index)] += static_cast<float>(overlap * sample);
            remaining -= overlap;
            hopPosition_ += overlap;
            if (hopPosition_ >= LevelMeter::hopLength) {
                latestLevels_ = meter_.addHop(std::exchange(hop_, {}));
                hopPosition_ = 0;
            }
        }
}

void HostAudio::latchLevels() {
    const std::scoped_lock lock(mutex_);
    latchedLevels_ = latestLevels_;
}

} // namespace emberwave
