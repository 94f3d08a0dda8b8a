#pragma once

#include "io/video_decoder.hpp"

namespace emberwave {

/// Whether `file` is a video, or a GIF, WebP or PNG with more than one frame. False if it is unreadable.
bool isClipFile(const std::filesystem::path& file);

/// A video or an animated image, probed once and opened at any size.
class ClipFile {
public:
    /// Throws Error with the file and the cause, as does open().
    explicit ClipFile(const std::filesystem::path& file);

    /// Returns the same clip until `scaling` changes. An animated image keeps its own size, as a still one does.
    std::shared_ptr<FileClip> open(const VideoScaling& scaling);

private:
    std::optional<MediaStream> video_;
    std::optional<VideoScaling> scaling_;
    std::shared_ptr<FileClip> clip_;
};

} // namespace emberwave
