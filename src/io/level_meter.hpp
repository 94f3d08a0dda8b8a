#pragma once

#include <emberwave/media.hpp>

#include <deque>

namespace emberwave {

/// Computes a mono sound's levels at fixed intervals, from the preceding samples alone.
class LevelMeter {
public:
    static constexpr int sampleRate = 24000;
    static constexpr int hopsPerSecond = 120;
    /// The levels describe the centre of the FFT's window, which is this far behind the last sample.
    static constexpr int delayHopCount = 5;
    /// Older samples have no effect.
    static constexpr int historySeconds = 5;

    static constexpr int hopLength = sampleRate / hopsPerSecond;
    using Hop = std::array<float, hopLength>;

    LevelMeter();

    AudioLevels addHop(Hop hop);

private:
    static constexpr std::size_t envelopeCount = AudioLevels{}.envelopes.size();
    /// The RMS amplitude in each Band, and then in each band of the spectrum.
    using Amplitudes = std::array<float, envelopeCount + AudioLevels{}.spectrum.size()>;

    struct Statistics {
        void add(const Statistics& other);

        Amplitudes peak{};
        Amplitudes sum{};
        int hopCount = 0;
    };

    [[nodiscard]] Amplitudes measureAmplitudes() const;
    /// Adds a hop, and returns the statistics of the last few seconds.
    Statistics updateStatistics(const Amplitudes& amplitudes);

    std::vector<float> samples_;
    std::deque<Statistics> blocks_{1};
    AudioLevels levels_;
};

} // namespace emberwave
