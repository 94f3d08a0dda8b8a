#pragma once

#include "io/output_name.hpp"
#include "settings/pixel_format.hpp"
#include "settings/settings_source.hpp"

namespace emberwave {

constexpr std::int64_t gifPaletteFrameCount = 12;

struct Soundtrack {
    std::filesystem::path file;
    double startSeconds; ///< The time in `file` of the video's first frame.
};

struct Video {
    Format format;
    glm::ivec2 size;
    FrameRate fps;
    std::int64_t frameCount;
    bool alpha = false;
    bool isFullPrecision = false; ///< The frames are rendered in 16 bits.
    bool hasBinaryAlpha = false;
    bool needsDither = false; ///< It has far more colours than a GIF can store.
    /// Frames that precede the video's own, only for computing a GIF's palette. With none, its first frames are used.
    std::int64_t paletteFrameCount = 0;
    std::optional<Soundtrack> soundtrack{}; ///< Not in a GIF.
};

/// Throws UsageError if the format cannot store it.
void checkVideo(const Video& video);

/// What ffmpeg expects on its standard input.
PixelFormat getPixelFormat(const Video& video);
std::vector<std::string> getFfmpegArguments(const Video& video, const std::string& file);

} // namespace emberwave
