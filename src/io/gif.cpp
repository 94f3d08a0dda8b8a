#include "io/gif.hpp"

#include <emberwave/error.hpp>

#include <limits>

namespace emberwave {
namespace {

int readGifByte(std::FILE* stream) {
    const int byte = std::fgetc(stream);
    if (byte == EOF)
        throw Error("ffmpeg wrote a truncated GIF");
    return byte;
}

void skipBytes(std::FILE* stream, int byteCount) {
    char buffer[3 * 256];
    if (std::fread(buffer, 1, byteCount, stream) != static_cast<std::size_t>(byteCount))
        throw Error("ffmpeg wrote a truncated GIF");
}

/// `flags` is the packed field of a screen or image descriptor.
int getColorTableBytes(int flags) {
    return (flags & 0x80) != 0 ? 3 * (2 << (flags & 7)) : 0;
}

void patchGraphicControl(std::FILE* stream) {
    constexpr int backgroundDisposal = 2 << 2;
    constexpr int transparencyFlag = 1;
    constexpr int reservedIndex = 255; // palettegen keeps it for transparency.
    skipBytes(stream, 1);              // The block size.
    const int flags = readGifByte(stream);
    skipBytes(stream, 2); // The delay.
    const int transparentIndex = readGifByte(stream);
    std::fseek(stream, -4, SEEK_CUR);
    // Some decoders restore an opaque background after a frame that has no transparent index.
    std::fputc(backgroundDisposal | transparencyFlag, stream);
    std::fseek(stream, 2, SEEK_CUR);
    std::fputc((flags & transparencyFlag) != 0 ? transparentIndex : reservedIndex, stream);
    std::fflush(stream);
}

/// Returns the number of images, and stops at `maxImageCount`.
int scanGifBlocks(std::FILE* stream, int maxImageCount, void (*visitGraphicControl)(std::FILE*)) {
    constexpr int imageSeparator = 0x2c;
    constexpr int trailer = 0x3b;
    constexpr int graphicControlLabel = 0xf9;

    std::fseek(stream, 10, SEEK_SET); // The signature and the screen size.
    const int screenFlags = readGifByte(stream);
    skipBytes(stream, 2); // The background index and the aspect ratio.
    skipBytes(stream, getColorTableBytes(screenFlags));
    int imageCount = 0;
    for (int introducer = 0; (introducer = readGifByte(stream)) != trailer;) {
        if (introducer == imageSeparator) {
            if (++imageCount == maxImageCount)
                break;
            skipBytes(stream, 8); // The position and the size.
            skipBytes(stream, getColorTableBytes(readGifByte(stream)));
            skipBytes(stream, 1); // The LZW code size.
        } else if (readGifByte(stream) == graphicControlLabel) {
            visitGraphicControl(stream);
        }
        while (const int subBlockBytes = readGifByte(stream))
            skipBytes(stream, subBlockBytes);
    }
    return imageCount;
}

} // namespace

void setGifBackgroundDisposal(std::FILE* stream) {
    scanGifBlocks(stream, std::numeric_limits<int>::max(), patchGraphicControl);
}

bool isAnimatedGif(std::FILE* stream) try {
    return scanGifBlocks(stream, 2, [](std::FILE*) {}) == 2;
} catch (const Error&) {
    return false;
}

} // namespace emberwave
