#pragma once

#include "io/audio_analyzer.hpp"

#include <mutex>

namespace emberwave {

/// The current levels of the system's output, from the monitor of PulseAudio's or PipeWire's default sink.
class LiveAudio final : public AudioSource {
public:
    /// Throws Error if there is no sound server. getLevels() throws Error if the recording has stopped.
    LiveAudio();
    ~LiveAudio() override { analyzer_.cancelRead(); }

    AudioLevels getLevels(double seconds) override;

private:
    void recordLevels();

    AudioAnalyzer analyzer_;
    std::mutex mutex_;
    AudioLevels latestLevels_;
    /// The last answer, which is repeated for the same time.
    std::optional<double> sampledSeconds_;
    AudioLevels sampledLevels_;
    std::shared_future<void> recording_;
};

} // namespace emberwave
