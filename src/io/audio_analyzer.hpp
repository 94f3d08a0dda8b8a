#pragma once

#include "io/ffmpeg.hpp"
#include "io/level_meter.hpp"

namespace emberwave {

/// Decodes a sound with ffmpeg, and measures it with a LevelMeter.
class AudioAnalyzer {
public:
    /// `input` has ffmpeg's arguments up to the output format.
    explicit AudioAnalyzer(Ffmpeg::Decoder input);

    /// The levels one hop later. Silence follows the end of the sound. Throws Error if ffmpeg fails.
    AudioLevels readLevels();
    [[nodiscard]] bool hasEnded() const { return hasEnded_; }
    /// Makes readLevels() fail in another thread, instead of blocking.
    void cancelRead() const { ffmpeg_.killProcess(); }

private:
    Ffmpeg ffmpeg_;
    bool hasEnded_ = false;
    LevelMeter meter_;
};

} // namespace emberwave
