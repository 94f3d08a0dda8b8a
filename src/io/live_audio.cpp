#include "io/live_audio.hpp"

#include <emberwave/error.hpp>

namespace emberwave {
namespace {

Ffmpeg::Decoder makeMonitorInput() {
    Ffmpeg::Decoder input{"audio live needs a running sound server, PulseAudio or PipeWire", {}};
    // A fragment of 10 ms, and no probing, keep the latency low.
    appendArguments(input.arguments,
                    "-probesize 32 -f pulse -name Emberwave -fragment_size 1920 -wallclock 0 -i @DEFAULT_MONITOR@");
    return input;
}

} // namespace

LiveAudio::LiveAudio() : analyzer_(makeMonitorInput()) {
    auto firstRead = std::async(std::launch::async, &AudioAnalyzer::readLevels, &analyzer_);
    constexpr std::chrono::seconds timeout(10);
    if (firstRead.wait_for(timeout) == std::future_status::timeout) {
        analyzer_.cancelRead();
        throw Error("audio live timed out: the sound server sent no samples");
    }
    firstRead.get();
    recording_ = std::async(std::launch::async, &LiveAudio::recordLevels, this);
}

void LiveAudio::recordLevels() {
    while (!analyzer_.hasEnded()) {
        const AudioLevels levels = analyzer_.readLevels();
        const std::scoped_lock lock(mutex_);
        latestLevels_ = levels;
    }
    throw Error("audio live stopped: the sound server closed the connection");
}

AudioLevels LiveAudio::getLevels(double seconds) {
    if (seconds != sampledSeconds_) {
        if (recording_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            recording_.get();
        const std::scoped_lock lock(mutex_);
        sampledSeconds_ = seconds;
        sampledLevels_ = latestLevels_;
    }
    return sampledLevels_;
}

} // namespace emberwave
