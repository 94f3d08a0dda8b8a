#include "io/clip_file.hpp"

#include "io/files.hpp"
#include "io/gif.hpp"
#include "io/glib.hpp"
#include "io/image_decoders.hpp"

#include <gio/gio.h>

namespace emberwave {
namespace {

/// Null unless `file` is a regular file, since opening a pipe can block.
FilePointer openRegularFile(const std::filesystem::path& file) {
    std::error_code ignoredError;
    return FilePointer(std::filesystem::is_regular_file(file, ignoredError) ? std::fopen(file.c_str(), "rbe")
                                                                            : nullptr);
}

std::string readHeader(std::FILE* stream) {
    std::string header(4096, '\0');
    header.resize(std::fread(header.data(), 1, header.size(), stream));
    return header;
}

bool isAnimatedWebp(std::string_view header) {
    constexpr std::size_t flagsOffset = 20;
    constexpr char animationFlag = 2;
    return header.size() > flagsOffset && header.substr(8, 8) == "WEBPVP8X" &&
           (header[flagsOffset] & animationFlag) != 0;
}

/// The frame count is the first field of an acTL chunk, which precedes the pixel data.
bool isAnimatedPng(std::FILE* stream) {
    struct {
        std::uint32_t length;
        char type[4];
        std::uint32_t firstField;
    } chunk{};
    for (long offset = 8; std::fseek(stream, offset, SEEK_SET) == 0 && std::fread(&chunk, sizeof chunk, 1, stream) == 1;
         offset += 12L + g_ntohl(chunk.length))
        if (const std::string_view type(chunk.type, 4); type == "acTL" || type == "IDAT")
            return type == "acTL" && g_ntohl(chunk.firstField) > 1;
    return false;
}

/// The name counts only if the content is not recognised.
bool hasVideoType(const std::filesystem::path& file, std::string_view header) {
    const auto guessType = [&](const char* name) -> std::string {
        const auto* bytes = reinterpret_cast<const guchar*>(header.data());
        return Owned<char, g_free>(g_content_type_guess(name, bytes, header.size(), nullptr)).get();
    };
    std::string type = guessType(nullptr);
    if (g_content_type_is_unknown(type.c_str()) != FALSE)
        type = guessType(file.c_str());
    constexpr std::string_view containerTypes[] = {"application/mxf", "application/ogg", "application/vnd.ms-asf",
                                                   "application/x-matroska"};
    return type.starts_with("video/") || std::ranges::contains(containerTypes, type);
}

} // namespace

bool isClipFile(const std::filesystem::path& file) {
    const FilePointer stream = openRegularFile(file);
    if (!stream)
        return false;
    const std::string header = readHeader(stream.get());
    if (header.starts_with("\x89PNG"))
        return isAnimatedPng(stream.get());
    if (header.starts_with("GIF8"))
        return isAnimatedGif(stream.get());
    return isAnimatedWebp(header) || hasVideoType(file, header);
}

ClipFile::ClipFile(const std::filesystem::path& file) {
    if (const FilePointer stream = openRegularFile(file); stream && isAnimatedWebp(readHeader(stream.get())))
        clip_ = std::make_shared<FileClip>(openAnimatedWebp(file));
    else if (MediaStream video = probeMedia(file, StreamKind::video); video.isAnimatedImage())
        clip_ = std::make_shared<FileClip>(openVideo(video, std::nullopt));
    else
        video_ = std::move(video);
}

std::shared_ptr<FileClip> ClipFile::open(const VideoScaling& scaling) {
    if (video_ && scaling != scaling_) {
        clip_ = std::make_shared<FileClip>(openVideo(*video_, scaling));
        scaling_ = scaling;
    }
    return clip_;
}

} // namespace emberwave
