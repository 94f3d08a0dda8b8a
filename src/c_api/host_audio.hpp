#pragma once

#include "io/level_meter.hpp"

#include <mutex>
#include <span>

namespace emberwave {

/// The sound that a host supplies, possibly from its audio thread. Invalid input throws UsageError.
class HostAudio final : public AudioSource {
public:
    void setLevels(const AudioLevels& levels);
    void pushSamples(std::span<const float> samples, int sampleRate);
    /// Makes getLevels() return the latest levels, so that they cannot change within a step.
    void latchLevels();
    AudioLevels getLevels(double /*seconds*/) override { return latchedLevels_; }

private:
    std::mutex mutex_;
    LevelMeter meter_;
    LevelMeter::Hop hop_{};
    double hopPosition_ = 0; ///< How much of `hop_` is filled, in its own samples.
    AudioLevels latestLevels_;
    AudioLevels latchedLevels_;
};

} // namespace emberwave
