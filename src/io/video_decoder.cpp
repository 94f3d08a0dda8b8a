#include "io/video_decoder.hpp"

#include "io/ffmpeg.hpp"
#include "io/image_decoders.hpp"

#include <emberwave/error.hpp>

#include <glm/common.hpp>

#include <cmath>
#include <format>

namespace emberwave {
namespace {

/// Decodes one frame ahead, in another thread.
class VideoReader {
public:
    VideoReader(const Ffmpeg::Decoder& decoder, glm::ivec2 size)
        : ffmpeg_(decoder), size_(size), nextFrame_(startRead()) {}
    VideoReader(const VideoReader&) = delete;
    VideoReader& operator=(const VideoReader&) = delete;
    ~VideoReader() { ffmpeg_.killProcess(); }

    std::optional<TimedFrame> takeFrame() {
        std::optional<TimedFrame> frame = nextFrame_.get();
        if (frame)
            nextFrame_ = startRead();
        return frame;
    }

private:
    std::future<std::optional<TimedFrame>> startRead() {
        return std::async(std::launch::async, &VideoReader::readFrame, this);
    }

    std::optional<TimedFrame> readFrame() {
        while (const auto line = ffmpeg_.readSideChannelLine()) {
            const std::size_t offset = line->find("pts:");
            if (offset == std::string::npos)
                continue;
            const auto picture = std::make_shared<Picture>(size_);
            if (!ffmpeg_.read(std::as_writable_bytes(std::span(picture->values))))
                break;
            return TimedFrame{1e-6 * static_cast<double>(std::strtoll(&(*line)[offset + 4], nullptr, 10)), picture};
        }
        return std::nullopt;
    }

    Ffmpeg ffmpeg_;
    glm::ivec2 size_;
    std::future<std::optional<TimedFrame>> nextFrame_;
};

/// With square pixels, and upright.
glm::dvec2 getDisplaySize(const MediaStream& stream) {
    glm::dvec2 size(stream.getNumber("width"), stream.getNumber("height"));
    if (size.x < 1 || size.y < 1)
        throw Error("it has no video frames");
    checkImageSize(size, maxImagePixels);
    if (const double pixelAspect = stream.getNumber("sample_aspect_ratio"); pixelAspect > 0)
        size.x *= pixelAspect;
    return std::abs(std::lround(stream.getNumber("rotation"))) % 180 == 90 ? glm::dvec2(size.y, size.x) : size;
}

/// Untagged video is BT.709 if it is HD, as players assume. ffmpeg would use BT.601.
std::string_view getColorMatrix(const MediaStream& stream) {
    const bool isHd = stream.getNumber("width") >= 1280 || stream.getNumber("height") > 576;
    return stream.getProperty("color_space") == "unknown" && isHd ? "bt709" : "auto";
}

/// Only libvpx decodes WebM's alpha.
std::string_view getAlphaDecoderOption(const MediaStream& stream) {
    const std::string codec = stream.getProperty("tag:alpha_mode") == "1" ? stream.getProperty("codec_name") : "";
    return codec == "vp9" ? "-c:v libvpx-vp9" : codec == "vp8" ? "-c:v libvpx" : "";
}

Ffmpeg::Decoder makeVideoDecoder(const MediaStream& stream, double start, glm::dvec2 cropFraction, glm::ivec2 size) {
    Ffmpeg::Decoder decoder{getReadErrorPrefix(stream.file), {}};
    // The file's own timestamps are the same after any seek.
    appendArguments(decoder.arguments, "-copyts -start_at_zero -noaccurate_seek");
    appendArguments(decoder.arguments, getAlphaDecoderOption(stream));
    std::string filters;
    if (start > 0 && !stream.isAnimatedImage()) {
        appendArguments(decoder.arguments, std::format("-ss {:.6f}", start));
        filters = "select=key+selected_n,"; // Frames before the first key frame lack their references.
    }
    if (start > 0)
        filters += std::format("trim=start={:.6f},", start);
    filters += std::format("crop=ceil(iw*{:.6f}):ceil(ih*{:.6f}):exact=1,"
                           "scale={}:{}:in_color_matrix={}:flags=bicubic+accurate_rnd+full_chroma_int,format=rgba,",
                           cropFraction.x, cropFraction.y, size.x, size.y, getColorMatrix(stream));
    // Raw video has no timestamps, so they are printed in microseconds. Only a frame that has metadata is printed.
    filters += std::format("settb=AVTB,metadata=add:emberwave:1,metadata=print:emberwave:direct=1:file='pipe\\:{}',"
                           "setpts=N/TB",
                           Ffmpeg::sideChannelDescriptor);
    appendInputFile(decoder.arguments, stream.file);
    appendArguments(decoder.arguments,
                    std::format("-map 0:{} -vf {} -fps_mode passthrough -flush_packets 1 -f rawvideo pipe:1",
                                stream.getSpecifier(), filters));
    return decoder;
}

} // namespace

FileClip::Source openVideo(const MediaStream& stream, const std::optional<VideoScaling>& scaling) try {
    const glm::dvec2 displaySize = getDisplaySize(stream);
    glm::dvec2 croppedSize = displaySize;
    double scale = 1;
    if (scaling) {
        const glm::dvec2 ratio = scaling->area.size / displaySize;
        scale = scaling->area.cover ? std::max(ratio.x, ratio.y) : std::min(ratio.x, ratio.y);
        croppedSize = glm::min(displaySize, scaling->area.size / scale);
        scale = std::min({scale, scaling->enlarges ? scale : 1, scaling->maxRowCount / croppedSize.y});
    }
    const glm::ivec2 size = glm::clamp(glm::round(croppedSize * scale), 1.0, 1.0 * maxImageSide);
    return {.errorPrefix = getReadErrorPrefix(stream.file),
            .duration = stream.duration,
            .repeats = stream.isAnimatedImage(),
            .hasAlphaPlane =
                !getAlphaDecoderOption(stream).empty() || stream.getProperty("pix_fmt").starts_with("yuva"),
            .openReader = [=](double start) -> FrameReader {
                return [reader = std::make_unique<VideoReader>(
                            makeVideoDecoder(stream, start, croppedSize / displaySize, size), size)] {
                    return reader->takeFrame();
                };
            }};
} catch (const Error& error) {
    throw Error(std::format("{}: {}", getReadErrorPrefix(stream.file), error.what()));
}

} // namespace emberwave
