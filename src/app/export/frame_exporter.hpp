#pragma once

#include "app/export/frame_sink.hpp"
#include "rendering/output_pass.hpp"
#include "rendering/readback_queue.hpp"

#include <deque>
#include <future>

namespace emberwave {

/// Takes frames from textures to a sink. While one is drawn, the one before is read back, and earlier ones are
/// encoded on other threads. Its memory does not grow with the number of frames.
class FrameExporter {
public:
    FrameExporter(FrameSink& sink, glm::ivec2 frameSize, bool hasAlpha, Tuning tuning);

    void add(std::int64_t frame, GLuint texture);
    /// Waits until the sink has every frame. Both functions throw what the sink threw.
    void flush();

private:
    void startPendingWrite();
    void waitForWrites(std::size_t remainingCount);

    FrameSink& sink_;
    std::size_t slotCount_;
    gl::RenderDevice device_;
    OutputPass outputPass_;
    ReadbackQueue queue_;
    std::size_t readCount_ = 0;
    std::deque<std::int64_t> unwrittenFrames_;
    std::deque<std::future<void>> writes_; ///< Destroyed first, since they use the queue's buffers.
};

} // namespace emberwave
