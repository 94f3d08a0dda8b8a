#include "io/audio_file.hpp"

#include "io/audio_analyzer.hpp"

#include <cmath>
#include <format>

namespace emberwave {
namespace {

constexpr int chunkSeconds = 20;
constexpr int chunkHopCount = chunkSeconds * LevelMeter::hopsPerSecond;
/// A chunk starts this long before a multiple of its length, where the history of a round time would cross it.
constexpr int chunkOffsetSeconds = 7;

std::vector<AudioLevels> analyzeChunk(const MediaStream& stream, int index) {
    const int chunkStart = index * chunkSeconds - chunkOffsetSeconds;
    const int start = std::max(0, chunkStart - LevelMeter::historySeconds);
    Ffmpeg::Decoder input{getReadErrorPrefix(stream.file), {}};
    if (start > 0)
        appendArguments(input.arguments, std::format("-ss {}", start));
    appendInputFile(input.arguments, stream.file);
    // Silence fills any gap in the timestamps.
    appendArguments(input.arguments, std::format("-map 0:{} -af aresample=async=1:first_pts=0", stream.getSpecifier()));
    AudioAnalyzer analyzer(std::move(input));
    std::vector<AudioLevels> levels(chunkHopCount);
    for (int hop = (start - chunkStart) * LevelMeter::hopsPerSecond + 1 - LevelMeter::delayHopCount;
         hop < chunkHopCount; ++hop)
        levels[std::max(hop, 0)] = analyzer.readLevels();
    return levels;
}

} // namespace

AudioLevels AudioFile::getLevels(double seconds) {
    constexpr double releaseSeconds = 1;
    if (seconds < 0 || seconds > stream_.duration + releaseSeconds)
        return {};
    const auto hop = static_cast<int>(std::lround((seconds + chunkOffsetSeconds) * LevelMeter::hopsPerSecond));
    // Starts on the next chunk in advance, so that the window does not wait for it.
    constexpr int prefetchHopCount = 2 * LevelMeter::hopsPerSecond;
    requestChunk((hop + prefetchHopCount) / chunkHopCount);
    return requestChunk(hop / chunkHopCount).get()[hop % chunkHopCount];
}

const AudioFile::Chunk& AudioFile::requestChunk(int index) {
    constexpr std::size_t maxChunkCount = 4;
    if (const auto entry = std::ranges::find(chunks_, index, &std::pair<int, Chunk>::first); entry != chunks_.end())
        return entry->second;
    if (chunks_.size() == maxChunkCount)
        chunks_.pop_front();
    return chunks_.emplace_back(index, std::async(std::launch::async, analyzeChunk, stream_, index)).second;
}

} // namespace emberwave
