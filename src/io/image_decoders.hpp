#pragma once

#include "io/file_clip.hpp"
#include "io/image_file.hpp"

// The decoders behind loadImage. Each throws Error with the cause, and returns nullopt for a format that is not its
// own.
namespace emberwave {

/// PNG, JPEG, WebP, AVIF, HEIC, TIFF and GIF, with orientation and ICC profile applied.
std::optional<Picture> decodeWithVips(std::string_view bytes, int maxPixelCount);

/// Decodes one frame at a time, with libvips. Its errors name the file.
FileClip::Source openAnimatedWebp(const std::filesystem::path& file);

/// BMP, TGA, ICO and other formats that libvips reads only through ImageMagick, which can run other programs.
std::optional<Picture> decodeWithPixbuf(const std::filesystem::path& file, int maxPixelCount);

/// Disables the gdk-pixbuf loaders that other packages install, which may run other programs.
void restrictPixbufLoaders();

/// SVG, plain or compressed. Links resolve relative to `file`. With no `targetArea`, the scale is 1.
std::optional<Picture> rasterizeSvg(const std::filesystem::path& file, std::string_view bytes,
                                    const std::optional<TargetArea>& targetArea, int maxPixelCount);

/// Throws Error if `size` exceeds maxImageSide or `maxPixelCount`.
void checkImageSize(glm::ivec2 size, int maxPixelCount);

} // namespace emberwave
