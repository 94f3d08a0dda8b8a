#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace emberwave {

constexpr int maxMediaHours = 24;

enum class StreamKind { video, audio };

/// The first stream of its kind in a file.
struct MediaStream {
    std::filesystem::path file;
    StreamKind kind;
    double duration = 0;                             ///< Seconds from the start of the file to the end of the stream.
    std::map<std::string, std::string> properties{}; ///< By ffprobe's names, in lower case.

    /// Empty if the stream lacks it.
    [[nodiscard]] std::string getProperty(const std::string& name) const;
    /// Reads "1.5", "4:3" or "0:01:30". Returns 0 if the stream lacks it.
    [[nodiscard]] double getNumber(const std::string& name) const;
    /// The stream's specifier for ffmpeg.
    [[nodiscard]] std::string getSpecifier() const;
    /// A GIF or an animated PNG, which cannot seek.
    [[nodiscard]] bool isAnimatedImage() const;
};

/// Throws Error if `seconds` is more than maxMediaHours.
void checkMediaDuration(const std::filesystem::path& file, double seconds);

/// Throws Error if `file` is unreadable, has no such stream or an empty one, or lasts more than maxMediaHours.
MediaStream probeMedia(const std::filesystem::path& file, StreamKind kind);

} // namespace emberwave
