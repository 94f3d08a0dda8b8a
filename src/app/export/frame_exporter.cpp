#include "app/export/frame_exporter.hpp"

#include "model/shader_library.hpp"

namespace emberwave {
namespace {

/// One slot for each writer, one that the GPU is filling, and one for the next frame, within a memory budget.
std::size_t getSlotCount(const FrameSink& sink, glm::ivec2 frameSize) {
    const PixelFormat format = sink.getPixelFormat();
    const std::size_t pixelBytes = format == PixelFormat::rgba16 || format == PixelFormat::rgbaHalf ? 8 : 4;
    const std::size_t maxPixelCount = (1 << 30) / pixelBytes;
    return std::clamp<std::size_t>(maxPixelCount / frameSize.x / frameSize.y, 1, sink.getMaxWriterCount() + 2);
}

} // namespace

FrameExporter::FrameExporter(FrameSink& sink, glm::ivec2 frameSize, bool hasAlpha, Tuning tuning)
    : sink_(sink), slotCount_(getSlotCount(sink, frameSize)),
      device_(getBuiltInShaders(), gl::getTuningProfile(tuning)),
      outputPass_(device_, frameSize, sink.getPixelFormat(), hasAlpha, sink.isPremultiplied()), queue_(slotCount_) {}

void FrameExporter::add(std::int64_t frame, GLuint texture) {
    waitForWrites(slotCount_ - 1 - unwrittenFrames_.size()); // Frees the next slot.
    queue_.startRead(readCount_++, outputPass_.convert(texture));
    unwrittenFrames_.push_back(frame);
    if (unwrittenFrames_.size() == std::min<std::size_t>(2, slotCount_))
        startPendingWrite();
}

void FrameExporter::flush() {
    while (!unwrittenFrames_.empty())
        startPendingWrite();
    waitForWrites(0);
}

void FrameExporter::startPendingWrite() {
    const std::span<const std::byte> bytes = queue_.map(readCount_ - unwrittenFrames_.size());
    waitForWrites(sink_.getMaxWriterCount() - 1);
    writes_.push_back(std::async(std::launch::async, &FrameSink::write, &sink_, unwrittenFrames_.front(), bytes));
    unwrittenFrames_.pop_front();
}

void FrameExporter::waitForWrites(std::size_t remainingCount) {
    for (; writes_.size() > remainingCount; writes_.pop_front())
        writes_.front().get();
}

} // namespace emberwave
