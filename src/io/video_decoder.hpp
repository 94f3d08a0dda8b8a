#pragma once

#include "io/file_clip.hpp"
#include "io/image_file.hpp"
#include "io/media_probe.hpp"

namespace emberwave {

/// The size of a video's decoded frames.
struct VideoScaling {
    TargetArea area; ///< If it is covered, the frames are cropped to its aspect ratio.
    bool enlarges = true;
    int maxRowCount = maxImageSide;

    bool operator==(const VideoScaling&) const = default;
};

/// Decodes with ffmpeg. With no `scaling`, the frames have their own size. Throws Error if they are too large.
FileClip::Source openVideo(const MediaStream& stream, const std::optional<VideoScaling>& scaling);

} // namespace emberwave
