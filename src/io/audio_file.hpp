#pragma once

#include "io/media_probe.hpp"

#include <emberwave/media.hpp>

#include <deque>
#include <future>

namespace emberwave {

/// The levels of a file's sound, which are 0 before its start and after its end.
///
/// A lossy decoder's output depends on where it started. So the sound is divided into fixed chunks, and each is always
/// decoded from the same time, whichever times were requested before.
class AudioFile final : public AudioSource {
public:
    /// Throws Error with the file and the cause, as does getLevels().
    explicit AudioFile(const std::filesystem::path& file) : stream_(probeMedia(file, StreamKind::audio)) {}

    AudioLevels getLevels(double seconds) override;
    [[nodiscard]] double getDuration() const { return stream_.duration; }

private:
    using Chunk = std::shared_future<std::vector<AudioLevels>>;

    const Chunk& requestChunk(int index);

    MediaStream stream_;
    std::deque<std::pair<int, Chunk>> chunks_; ///< With their indices, in the order of their first request.
};

} // namespace emberwave
