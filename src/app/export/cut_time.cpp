#include "app/export/cut_time.hpp"

#include <cstring>
#include <mutex>
#include <print>

namespace emberwave {
namespace {

/// Tests the last of every `stride` values, in the last `pixelCount` groups of `bytes`.
template <typename T>
bool isAlphaAtLeast(T minimum, std::span<const std::byte> bytes, std::size_t pixelCount, std::size_t stride) {
    for (std::size_t index = 0; index < pixelCount; ++index) {
        T alpha = 0;
        std::memcpy(&alpha, &bytes[bytes.size() - (index * stride + 1) * sizeof alpha], sizeof alpha);
        if (alpha < minimum)
            return false;
    }
    return true;
}

/// Whether every alpha rounds to 255 in 8 bits, so that all formats agree.
bool isFrameOpaque(std::span<const std::byte> bytes, std::size_t pixelCount, PixelFormat format) {
    const std::size_t stride = isPlanar(format) ? 1 : 4;
    if (format == PixelFormat::rgba || format == PixelFormat::yuv420)
        return isAlphaAtLeast<std::uint8_t>(255, bytes, pixelCount, stride);
    // Positive half floats are ordered like their bits.
    const std::uint16_t minimum = format == PixelFormat::rgbaHalf ? 0x3BFC
                                  : format == PixelFormat::rgba16 ? 65407
                                                                  : 1021;
    return isAlphaAtLeast(minimum, bytes, pixelCount, stride);
}

class CutTimeSink : public FrameSink {
public:
    CutTimeSink(std::unique_ptr<FrameSink> sink, Job job)
        : FrameSink(sink->getPixelFormat(), sink->isPremultiplied()), sink_(std::move(sink)), job_(std::move(job)) {}

    [[nodiscard]] std::size_t getMaxWriterCount() const override { return sink_->getMaxWriterCount(); }

    void write(std::int64_t frame, std::span<const std::byte> pixels) override {
        sink_->write(frame, pixels);
        const bool isOpaque = isFrameOpaque(pixels, std::size_t{1} * job_.size.x * job_.size.y, getPixelFormat());
        // Parallel writers and a GIF's palette samples deliver frames out of order.
        const std::size_t index = frame - job_.start;
        const std::scoped_lock lock(mutex_);
        isOpaque_.resize(std::max(isOpaque_.size(), index + 1));
        isOpaque_[index] = isOpaque;
    }

    void finish() override {
        sink_->finish();
        if (const auto frame = findCutFrame(isOpaque_))
            std::println(stderr, "emberwave: the cut time is {:.0f} ms, at frame {} of the clip",
                         1000 * job_.getTime(*frame), *frame);
    }

private:
    std::unique_ptr<FrameSink> sink_;
    Job job_;
    std::mutex mutex_;
    std::vector<bool> isOpaque_;
};

} // namespace

std::optional<std::int64_t> findCutFrame(const std::vector<bool>& isOpaque) {
    std::optional<std::int64_t> cutFrame;
    std::int64_t maxRunLength = 0;
    std::int64_t runStart = 0;
    for (std::int64_t index = 0; index < std::ssize(isOpaque); ++index) {
        if (isOpaque[index])
            continue;
        if (runStart > 0 && index - runStart > maxRunLength) {
            maxRunLength = index - runStart;
            cutFrame = runStart + maxRunLength / 2;
        }
        runStart = index + 1;
    }
    return cutFrame;
}

std::unique_ptr<FrameSink> addCutTimeReport(std::unique_ptr<FrameSink> sink, const Job& job) {
    return std::make_unique<CutTimeSink>(std::move(sink), job);
}

} // namespace emberwave
