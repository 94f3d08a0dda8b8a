#include "io/files.hpp"
#include "io/glib.hpp"
#include "io/image_decoders.hpp"
#include "io/media_probe.hpp"
#include "io/shared_library.hpp"
#include "settings/parse.hpp"

#include <emberwave/error.hpp>

#include <vips/vips.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <format>

#define VIPS(function) EMBERWAVE_IMPORT(vipsLibrary, function)

namespace emberwave {
namespace {

constexpr SharedLibrary vipsLibrary("libvips.so.42", "libvips42");

using ImagePointer = Owned<VipsImage>;

struct Loader {
    const char* operation;
    std::string_view formatName;
};

/// Only these see a file. libvips's own detection would also offer it to ImageMagick and Poppler.
constexpr std::array<Loader, 6> loaders{{{"pngload_buffer", "PNG"},
                                         {"jpegload_buffer", "JPEG"},
                                         {"webpload_buffer", "WebP"},
                                         {"tiffload_buffer", "TIFF"},
                                         {"gifload_buffer", "GIF"},
                                         {"heifload_buffer", "AVIF or HEIC"}}};

/// Returns the first line of the error log, and clears the log.
std::string takeErrorMessage() {
    const Owned<char, g_free> log(VIPS(vips_error_buffer_copy)());
    const std::string_view line = trim(split(log.get(), '\n').front());
    return std::string(line.empty() ? "unknown error" : line);
}

void checkStatus(int status) {
    if (status != 0)
        throw Error(takeErrorMessage());
}

void initializeVips() {
    static bool isInitialized = false;
    if (isInitialized)
        return;
    // Its warnings are about metadata that we do not use.
    g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
    // It sets VIPSHOME, but the environment may belong to a host program.
    const bool hadHome = g_getenv("VIPSHOME") != nullptr;
    checkStatus(VIPS(vips_init)("emberwave"));
    if (!hadHome)
        g_unsetenv("VIPSHOME");
    // Cached operations would outlive the buffers that they read.
    VIPS(vips_cache_set_max)(0);
    isInitialized = true;
}

/// Calls a libvips function of the form f(input, &output, arguments..., NULL).
ImagePointer applyOperation(auto function, const ImagePointer& input, auto... arguments) {
    VipsImage* output = nullptr;
    checkStatus(function(input.get(), &output, arguments..., nullptr));
    return ImagePointer(output);
}

/// libvips reads a PNG's metadata only up to the pixel data, but some programs write EXIF after it. Returns a copy with
/// that chunk moved forward, or nullopt if there is no such chunk.
std::optional<std::string> moveLateExifChunk(std::string_view png) {
    constexpr std::size_t signatureSize = 8;
    constexpr std::size_t chunkOverhead = 12; // The length, the type and the checksum.
    std::optional<std::size_t> pixelDataOffset;
    for (std::size_t offset = signatureSize; offset + chunkOverhead <= png.size();) {
        std::uint32_t length = 0;
        std::memcpy(&length, &png[offset], sizeof length);
        const std::string_view chunk = png.substr(offset, chunkOverhead + g_ntohl(length));
        const std::string_view type = chunk.substr(4, 4);
        if (type == "eXIf" && pixelDataOffset)
            return std::string(png).erase(offset, chunk.size()).insert(*pixelDataOffset, chunk);
        if (type == "IDAT" && !pixelDataOffset)
            pixelDataOffset = offset;
        offset += chunk.size();
    }
    return std::nullopt;
}

/// Reads only the header: pixels are decoded on demand.
ImagePointer openImage(const char* operation, std::string_view bytes, auto... options) {
    VipsBlob* blob = VIPS(vips_blob_new)(nullptr, bytes.data(), bytes.size());
    VipsImage* image = nullptr;
    const int status = VIPS(vips_call)(operation, blob, &image, "access", VIPS_ACCESS_SEQUENTIAL, "fail_on",
                                       VIPS_FAIL_ON_TRUNCATED, options..., nullptr);
    VIPS(vips_area_unref)(&blob->area);
    return ImagePointer(status == 0 ? image : nullptr);
}

int countColorBands(const ImagePointer& image) {
    if (image->Type == VIPS_INTERPRETATION_CMYK)
        return 4;
    return image->Bands < 3 ? 1 : 3;
}

/// `color` has no alpha band. Without a usable profile, RGB and grey are taken to be sRGB.
ImagePointer convertToSrgb(ImagePointer color) {
    if (VIPS(vips_band_format_isfloat)(color->BandFmt) != FALSE) {
        // Floating-point samples are linear, from 0 to 1.
        if (color->Bands == 1) {
            std::array bands{color.get(), color.get(), color.get()};
            VipsImage* joined = nullptr;
            checkStatus(VIPS(vips_bandjoin)(bands.data(), &joined, 3, nullptr));
            color = applyOperation(VIPS(vips_copy), ImagePointer(joined), "interpretation", VIPS_INTERPRETATION_scRGB);
        }
    } else if (VIPS(vips_image_get_typeof)(color.get(), VIPS_META_ICC_NAME) != 0) {
        VipsImage* converted = nullptr;
        if (VIPS(vips_icc_transform)(color.get(), &converted, "srgb", "embedded", TRUE, "intent", VIPS_INTENT_RELATIVE,
                                     "black_point_compensation", TRUE, "depth", 8, nullptr) == 0)
            return ImagePointer(converted);
        VIPS(vips_error_clear)();
    }
    return applyOperation(VIPS(vips_colourspace), color, VIPS_INTERPRETATION_sRGB);
}

ImagePointer convertAlphaTo8Bits(const ImagePointer& alpha) {
    const double maxAlpha = alpha->BandFmt == VIPS_FORMAT_UCHAR    ? 255
                            : alpha->BandFmt == VIPS_FORMAT_USHORT ? 65535
                            : alpha->BandFmt == VIPS_FORMAT_SHORT  ? 32767
                                                                   : 1;
    return applyOperation(VIPS(vips_linear1), alpha, 255 / maxAlpha, 0.5, "uchar", TRUE);
}

/// Converts colour and alpha separately, because an ICC transform clips 16-bit alpha instead of scaling it.
ImagePointer convertToRgba(const ImagePointer& image) {
    const int colorBandCount = countColorBands(image);
    const ImagePointer color = convertToSrgb(applyOperation(VIPS(vips_extract_band), image, 0, "n", colorBandCount));
    if (image->Bands == colorBandCount)
        return applyOperation(VIPS(vips_bandjoin_const1), color, 255.0);
    const ImagePointer alpha = convertAlphaTo8Bits(applyOperation(VIPS(vips_extract_band), image, colorBandCount));
    VipsImage* joined = nullptr;
    checkStatus(VIPS(vips_bandjoin2)(color.get(), alpha.get(), &joined, nullptr));
    return ImagePointer(joined);
}

ImagePointer applyOrientation(ImagePointer image) {
    if (VIPS(vips_image_get_orientation)(image.get()) == 1)
        return image;
    // The decoders deliver rows in order, but a rotation needs random access.
    const ImagePointer buffered(VIPS(vips_image_copy_memory)(image.get()));
    checkStatus(buffered ? 0 : -1);
    return applyOperation(VIPS(vips_autorot), buffered);
}

Picture readPixels(const ImagePointer& image) {
    if (image->Bands != 4 || image->BandFmt != VIPS_FORMAT_UCHAR)
        throw Error("its sample format is not supported");
    Picture pixels({image->Xsize, image->Ysize});
    const ImagePointer target(VIPS(vips_image_new_from_memory)(pixels.values.data(), 4 * pixels.values.size(),
                                                               pixels.size.x, pixels.size.y, 4, VIPS_FORMAT_UCHAR));
    checkStatus(target ? VIPS(vips_image_write)(image.get(), target.get()) : -1);
    return pixels;
}

/// The frames are stacked in one tall image, which is decoded from the top as it is read.
ImagePointer openWebpFrames(std::string_view bytes) {
    ImagePointer frames = openImage("webpload_buffer", bytes, "n", -1);
    checkStatus(frames ? 0 : -1);
    return frames;
}

/// The start of each frame, and then the end of the last.
std::vector<double> getWebpFrameTimes(const ImagePointer& frames) {
    int* delays = nullptr;
    int frameCount = 0;
    checkStatus(VIPS(vips_image_get_array_int)(frames.get(), "delay", &delays, &frameCount));
    std::vector<double> times{0};
    // Browsers show a frame of at most 10 ms for 100 ms.
    for (const int milliseconds : std::span(delays, frameCount))
        times.push_back(times.back() + (milliseconds <= 10 ? 100 : milliseconds) / 1000.0);
    return times;
}

} // namespace

FileClip::Source openAnimatedWebp(const std::filesystem::path& file) {
    initializeVips();
    const auto bytes = std::make_shared<const std::string>(readFile(file, maxImageMegabytes));
    const std::string errorPrefix = getReadErrorPrefix(file);
    const auto callWithPrefix = [errorPrefix](auto function) {
        try {
            return function();
        } catch (const Error& error) {
            throw Error(std::format("{}: the WebP animation is truncated, corrupt or unsupported ({})", errorPrefix,
                                    error.what()));
        }
    };
    const std::vector<double> times = callWithPrefix([&] { return getWebpFrameTimes(openWebpFrames(*bytes)); });
    checkMediaDuration(file, times.back());
    const auto openReader = [=](double start) -> FrameReader {
        const int frameCount = static_cast<int>(times.size()) - 1;
        auto index = static_cast<int>(std::ranges::upper_bound(times, start) - times.begin()) - 1;
        return [=, frames = openWebpFrames(*bytes), buffer = bytes] mutable -> std::optional<TimedFrame> {
            if (index >= frameCount)
                return std::nullopt;
            const int height = frames->Ysize / frameCount;
            Picture picture = callWithPrefix([&] {
                return readPixels(
                    convertToRgba(applyOperation(VIPS(vips_crop), frames, 0, index * height, frames->Xsize, height)));
            });
            return TimedFrame{times[index++], std::make_shared<const Picture>(std::move(picture))};
        };
    };
    return {errorPrefix, times.back(), true, false, openReader};
}

std::optional<Picture> decodeWithVips(std::string_view bytes, int maxPixelCount) {
    initializeVips();
    const auto loader = std::ranges::find_if(loaders, [&](const Loader& candidate) {
        return VIPS(vips_foreign_is_a_buffer)(candidate.operation, bytes.data(), bytes.size()) != FALSE;
    });
    VIPS(vips_error_clear)();
    if (loader == loaders.end())
        return std::nullopt;
    const auto makeDecodeError = [&](std::string_view cause) {
        return Error(std::format("the {} image is truncated, corrupt or unsupported ({})", loader->formatName, cause));
    };

    const auto reorderedPng = loader->formatName == "PNG" ? moveLateExifChunk(bytes) : std::nullopt;
    const ImagePointer image = openImage(loader->operation, reorderedPng ? std::string_view(*reorderedPng) : bytes);
    if (!image) {
        // gdk-pixbuf reads more kinds of TIFF, such as subsampled YCbCr.
        if (loader->formatName == "TIFF")
            return std::nullopt;
        throw makeDecodeError(takeErrorMessage());
    }
    checkImageSize({image->Xsize, image->Ysize}, maxPixelCount);
    try {
        VipsImage* unpacked = nullptr; // 8-bit Lab is packed into four bytes.
        checkStatus(VIPS(vips_image_decode)(image.get(), &unpacked));
        return readPixels(applyOrientation(convertToRgba(ImagePointer(unpacked))));
    } catch (const Error& error) {
        throw makeDecodeError(error.what());
    }
}

} // namespace emberwave
