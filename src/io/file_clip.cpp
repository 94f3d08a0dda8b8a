#include "io/file_clip.hpp"

#include <emberwave/error.hpp>

#include <cmath>

namespace emberwave {

FileClip::FileClip(Source source) : source_(std::move(source)) {
    restartReader(0);
}

std::shared_ptr<const Picture> FileClip::getFrame(double seconds) {
    constexpr double timestampTolerance = 0.00075; // Matroska rounds timestamps to milliseconds.
    constexpr double maxSkipSeconds = 3;           // Beyond this, a restart is cheaper than decoding forward.
    seconds += timestampTolerance;
    if (source_.repeats)
        seconds -= source_.duration * std::floor(seconds / source_.duration);
    if (seconds <= timestampTolerance)
        return firstPicture_;
    // The last frame's own duration may be missing from the clip's.
    seconds = std::min(seconds, source_.duration + timestampTolerance);
    if (frames_.empty() || seconds < frames_.front().seconds ||
        (reader_ && seconds > frames_.back().seconds + maxSkipSeconds))
        restartReader(seconds);
    while (reader_ && frames_.back().seconds <= seconds)
        readNextFrame();
    return std::prev(std::ranges::upper_bound(frames_, seconds, {}, &TimedFrame::seconds))->picture;
}

void FileClip::restartReader(double seconds) {
    // The frame that shows at `seconds` may have begun long before it, and some containers seek imprecisely.
    for (double margin = 0.25;; margin *= 8) {
        const double start = std::max(0.0, seconds - margin);
        frames_.clear();
        reader_ = source_.openReader(start);
        readNextFrame();
        if (start == 0)
            break;
        if (!frames_.empty() && frames_.front().seconds <= seconds)
            return;
    }
    if (frames_.empty())
        throw Error(source_.errorPrefix + ": it has no video frames");
    if (!firstPicture_)
        firstPicture_ = frames_.front().picture;
    frames_.front() = {0, firstPicture_};
}

void FileClip::readNextFrame() {
    std::optional<TimedFrame> frame;
    try {
        frame = reader_();
    } catch (...) {
        frames_.clear(); // The next request restarts the decoder.
        throw;
    }
    if (!frame) {
        reader_ = nullptr;
        return;
    }
    if (!frames_.empty())
        frame->seconds = std::max(frame->seconds, frames_.back().seconds);
    // A short animation stays in the cache, so that it repeats with no restart.
    constexpr std::size_t minFrameCount = 4;
    constexpr std::size_t maxAnimationPixelCount = 4 << 20;
    if (frames_.size() >= minFrameCount &&
        (!source_.repeats || frames_.size() * frame->picture->values.size() >= maxAnimationPixelCount))
        frames_.pop_front();
    frames_.push_back(std::move(*frame));
}

} // namespace emberwave
