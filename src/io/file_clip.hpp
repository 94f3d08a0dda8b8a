#pragma once

#include <emberwave/media.hpp>

#include <deque>
#include <functional>
#include <optional>

namespace emberwave {

struct TimedFrame {
    double seconds;
    std::shared_ptr<const Picture> picture;
};

/// Returns the next frame at each call, and nullopt after the last.
using FrameReader = std::move_only_function<std::optional<TimedFrame>()>;

/// Random access to the frames of a sequential decoder, with a bounded cache of the latest ones.
class FileClip final : public Clip {
public:
    struct Source {
        std::string errorPrefix;
        double duration;
        bool repeats;       ///< Otherwise the first and the last frame hold.
        bool hasAlphaPlane; ///< It declares transparency, whether or not its first frame has any.
        /// Starts a decoder near a time, on either side of it. At 0, it starts with the first frame.
        std::function<FrameReader(double seconds)> openReader;
    };

    /// Throws Error if there is no frame. getFrame() throws Error if the decoder fails.
    explicit FileClip(Source source);

    std::shared_ptr<const Picture> getFrame(double seconds) override;
    [[nodiscard]] const Source& getSource() const { return source_; }

private:
    void restartReader(double seconds);
    void readNextFrame();

    Source source_;
    FrameReader reader_;            ///< Empty after the last frame.
    std::deque<TimedFrame> frames_; ///< Consecutive.
    std::shared_ptr<const Picture> firstPicture_;
};

} // namespace emberwave
