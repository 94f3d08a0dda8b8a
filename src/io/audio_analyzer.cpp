#include "io/audio_analyzer.hpp"

#include <format>

namespace emberwave {
namespace {

Ffmpeg::Decoder appendSampleOutput(Ffmpeg::Decoder decoder) {
    appendArguments(decoder.arguments,
                    std::format("-ac 1 -ar {} -flush_packets 1 -f f32le pipe:1", LevelMeter::sampleRate));
    return decoder;
}

} // namespace

AudioAnalyzer::AudioAnalyzer(Ffmpeg::Decoder input) : ffmpeg_(appendSampleOutput(std::move(input))) {}

AudioLevels AudioAnalyzer::readLevels() {
    LevelMeter::Hop hop{};
    hasEnded_ = hasEnded_ || !ffmpeg_.read(std::as_writable_bytes(std::span(hop)));
    return meter_.addHop(hop);
}

} // namespace emberwave
