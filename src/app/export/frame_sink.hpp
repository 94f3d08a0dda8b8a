#pragma once

#include "app/export/job.hpp"

#include <filesystem>
#include <span>

namespace emberwave {

/// The destination of a render's frames. One that is not finished leaves no partial file.
class FrameSink {
public:
    explicit FrameSink(PixelFormat pixelFormat = PixelFormat::rgba, bool premultiplied = false)
        : pixelFormat_(pixelFormat), isPremultiplied_(premultiplied) {}
    virtual ~FrameSink() = default;

    [[nodiscard]] PixelFormat getPixelFormat() const { return pixelFormat_; }
    [[nodiscard]] bool isPremultiplied() const { return isPremultiplied_; }
    /// How many threads may write at once. With one, the frames arrive in order.
    [[nodiscard]] virtual std::size_t getMaxWriterCount() const { return 1; }
    virtual void write(std::int64_t frame, std::span<const std::byte> pixels) = 0;
    virtual void finish() {}

private:
    PixelFormat pixelFormat_;
    bool isPremultiplied_;
};

/// Throws Error now, rather than hours into the render, if the job's files cannot be created or cannot store it.
void checkOutput(const Job& job, const OutputName& output, bool overwrite);

/// Whether `file`, under any spelling, is one of the job's output files.
bool writesFile(const Job& job, const OutputName& output, const std::filesystem::path& file);

/// For every format but .pgm, which stores heat.
std::unique_ptr<FrameSink> openSink(const Job& job, const OutputName& output, bool overwrite);

} // namespace emberwave
