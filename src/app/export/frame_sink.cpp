#include "app/export/frame_sink.hpp"

#include "app/export/color_bleed.hpp"
#include "app/export/cut_time.hpp"
#include "app/export/flipbook_metadata.hpp"
#include "app/export/motion_vectors.hpp"
#include "io/exr.hpp"
#include "io/ffmpeg.hpp"
#include "io/gif.hpp"
#include "io/pending_file.hpp"
#include "io/png.hpp"

#include <algorithm>
#include <cstring>
#include <format>
#include <print>
#include <thread>

namespace emberwave {
namespace {

namespace fs = std::filesystem;

PixelFormat getRgbaFormat(const Job& job) {
    return job.frameFormat == FrameFormat::srgb8    ? PixelFormat::rgba
           : job.frameFormat == FrameFormat::srgb16 ? PixelFormat::rgba16
                                                    : PixelFormat::rgbaHalf;
}

class RgbaSink : public FrameSink {
public:
    explicit RgbaSink(const Job& job)
        : FrameSink(getRgbaFormat(job), job.premultiplied || job.frameFormat == FrameFormat::linear16) {}
};

struct OutputTarget {
    OutputName name;
    bool overwrite;
    bool alpha;

    void save(std::span<const std::byte> pixels, glm::ivec2 size, std::int64_t frame) const {
        if (name.getFormat() == Format::exr)
            saveExr(pixels, size, name.getPath(frame), overwrite, alpha);
        else
            savePng(pixels, size, name.getPath(frame), overwrite, alpha);
    }
};

class ImageSink : public RgbaSink {
public:
    ImageSink(OutputTarget target, const Job& job) : RgbaSink(job), target_(std::move(target)), size_(job.size) {}

    [[nodiscard]] std::size_t getMaxWriterCount() const override {
        return std::max(1U, std::thread::hardware_concurrency());
    }
    void write(std::int64_t frame, std::span<const std::byte> pixels) override { target_.save(pixels, size_, frame); }

private:
    OutputTarget target_;
    glm::ivec2 size_;
};

class FlipbookSink : public RgbaSink {
public:
    FlipbookSink(OutputTarget target, const Job& job, glm::ivec2 grid)
        : RgbaSink(job), target_(std::move(target)), job_(job), grid_(grid),
          motionEstimator_(job.size, getPixelFormat(), isPremultiplied()) {}

    void write(std::int64_t, std::span<const std::byte> pixels) override {
        if (job_.motionVectors)
            motionEstimator_.addCell(pixels);
        std::vector cell(pixels.begin(), pixels.end());
        if (target_.alpha && !isPremultiplied())
            bleedColor(cell, job_.size);
        appendCell(cell);
    }

    void finish() override {
        const std::string& name = target_.name.getName();
        target_.save(sheet_, grid_ * job_.size, 0);
        std::print("{}: {}x{} cells, to play at {:g} frames a second\n", name, grid_.x, grid_.y, job_.fps.toDouble());
        const auto motionScale = job_.motionVectors ? std::optional(saveMotionSheet()) : std::nullopt;
        const char* alphaMode = !target_.alpha ? "none" : isPremultiplied() ? "premultiplied" : "straight";
        saveFlipbookMetadata(job_, name, alphaMode, motionScale, target_.overwrite);
    }

private:
    void appendCell(std::span<const std::byte> pixels) {
        sheet_.resize(pixels.size() * grid_.x * grid_.y);
        const std::size_t rowBytes = pixels.size() / job_.size.y;
        for (int y = 0; y < job_.size.y; ++y) {
            const int sheetRow = cellCount_ / grid_.x * job_.size.y + y;
            std::memcpy(&sheet_[(sheetRow * grid_.x + cellCount_ % grid_.x) * rowBytes], &pixels[y * rowBytes],
                        rowBytes);
        }
        ++cellCount_;
    }

    /// Returns the vectors' scale.
    float saveMotionSheet() {
        const MotionSheet sheet = motionEstimator_.finishSheet(grid_, job_.settings.loop.has_value());
        const fs::path file = getMotionSheetPath(target_.name.getName());
        savePng(sheet.picture, file, target_.overwrite, false);
        std::println("{}: motion vectors, at a scale of {}", file.string(), sheet.scale);
        return sheet.scale;
    }

    OutputTarget target_;
    Job job_;
    glm::ivec2 grid_;
    MotionEstimator motionEstimator_;
    std::vector<std::byte> sheet_;
    int cellCount_ = 0;
};

class RawSink : public RgbaSink {
public:
    using RgbaSink::RgbaSink;

    /// Flushed, so that a live reader gets each frame whole.
    void write(std::int64_t frame, std::span<const std::byte> pixels) override {
        if (std::fwrite(pixels.data(), pixels.size(), 1, stdout) != 1 || std::fflush(stdout) != 0)
            throw Error(std::format("cannot write frame {} to standard output: {}", frame,
                                    std::generic_category().message(errno)));
    }
};

class VideoSink : public FrameSink {
public:
    VideoSink(const OutputTarget& target, const Video& video)
        : FrameSink(emberwave::getPixelFormat(video)), video_(video), file_(target.name.getName(), target.overwrite),
          ffmpeg_(getFfmpegArguments(video, file_.getTemporaryName()), file_.getDirectoryDescriptor()) {}

    void write(std::int64_t, std::span<const std::byte> pixels) override { ffmpeg_.write(pixels); }
    void finish() override {
        ffmpeg_.finish();
        if (video_.format == Format::gif && video_.alpha)
            setGifBackgroundDisposal(file_.getStream());
        file_.commit();
    }

private:
    Video video_;
    PendingFile file_;
    Ffmpeg ffmpeg_;
};

void checkOutputOptions(const Job& job, const OutputName& output) {
    if (job.motionVectors && !job.flipbook)
        throw UsageError("--motion-vectors describes the cells of a flipbook: add --flipbook CxR");
    if (job.premultiplied && (job.video || output.getFormat() == Format::pgm))
        throw UsageError(std::format("'{}' cannot use --premultiplied: write a .png, an .exr or raw frames (-o -)",
                                     output.getName()));
}

std::unique_ptr<FrameSink> openFormatSink(const Job& job, const OutputTarget& target) {
    if (job.video)
        return std::make_unique<VideoSink>(target, *job.video);
    if (job.flipbook)
        return std::make_unique<FlipbookSink>(target, job, *job.flipbook);
    if (target.name.getFormat() == Format::raw)
        return std::make_unique<RawSink>(job);
    return std::make_unique<ImageSink>(target, job);
}

} // namespace

void checkOutput(const Job& job, const OutputName& output, bool overwrite) {
    checkOutputOptions(job, output);
    if (output.getFormat() == Format::raw) {
        if (isTerminal(stdout))
            throw UsageError("-o - writes raw pixels, which are not for a terminal: pipe them to a program or a file");
        return;
    }
    const fs::path first = output.getPath(job.start);
    const PendingFile probe(first, overwrite);
    if (job.motionVectors)
        checkReplaceable(getMotionSheetPath(first), overwrite);
    if (!output.isNumbered())
        return;
    // The directory is listed, since a job may name far more files than it holds.
    for (const auto& entry : fs::directory_iterator(fs::absolute(first).parent_path())) {
        const fs::path file = fs::path(first).replace_filename(entry.path().filename());
        if (const auto frame = output.parseFrameNumber(file.string()); frame && job.containsFrame(*frame))
            checkReplaceable(file, overwrite);
    }
}

bool writesFile(const Job& job, const OutputName& output, const fs::path& file) {
    const auto canonicalize = [](const fs::path& path) {
        return fs::weakly_canonical(fs::absolute(resolveSymlinks(path)));
    };
    const fs::path target = canonicalize(file);
    if (job.motionVectors && canonicalize(getMotionSheetPath(output.getName())) == target)
        return true;
    const fs::path sibling = fs::path(output.getName()).replace_filename(target.filename());
    const std::int64_t frame = output.parseFrameNumber(sibling.string()).value_or(job.start);
    return output.getFormat() != Format::raw && job.containsFrame(frame) &&
           canonicalize(output.getPath(frame)) == target;
}

std::unique_ptr<FrameSink> openSink(const Job& job, const OutputName& output, bool overwrite) {
    auto sink = openFormatSink(job, {output, overwrite, job.settings.alpha});
    return job.settings.alpha ? addCutTimeReport(std::move(sink), job) : std::move(sink);
}

} // namespace emberwave
