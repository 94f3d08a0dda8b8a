#pragma once

#include "io/video.hpp"

namespace emberwave {

constexpr int maxSheetSide = 16384;

/// A render, with all defaults resolved.
struct Job {
    Settings settings;
    glm::ivec2 size;
    FrameRate fps;
    std::int64_t start;
    std::int64_t frameCount;
    std::optional<glm::ivec2> flipbook;
    std::optional<Video> video;
    FrameFormat frameFormat = FrameFormat::srgb8;
    bool premultiplied = false;
    bool motionVectors = false;
    bool endsAtBurnOut = false;
    /// The frames from which a GIF's palette is sampled.
    std::int64_t paletteRangeStart = 0;
    std::int64_t paletteRangeLength = 0;

    [[nodiscard]] bool containsFrame(std::int64_t frame) const { return frame >= start && frame < start + frameCount; }
    [[nodiscard]] double getTime(std::int64_t frame) const;
    /// The images to render: any that a GIF's palette is computed from, and then the frames.
    [[nodiscard]] std::int64_t getImageCount() const;
    [[nodiscard]] std::int64_t getFrameNumber(std::int64_t imageIndex) const;
};

/// `settings` are loaded from `source`. `burnOutTime` is the measured end of a burn; without it, the job lasts to an
/// upper bound. Throws UsageError for settings that the output cannot store.
Job planJob(const SettingsSource& source, Settings settings, const OutputName& output,
            std::optional<double> burnOutTime = {});

} // namespace emberwave
