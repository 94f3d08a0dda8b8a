#pragma once

#include <emberwave/image.hpp>

#include <glm/ext/vector_double2.hpp>

#include <filesystem>
#include <optional>

namespace emberwave {

constexpr int maxImageSide = 32767;
constexpr int maxImagePixels = 16384 * 16384;
constexpr int maxImageMegabytes = 512;

/// The area, in pixels, that an image is scaled to with its aspect ratio preserved.
struct TargetArea {
    glm::dvec2 size;
    bool cover = false; ///< Scale to cover the area instead of to fit inside it.

    /// The scale factor from `sourceSize` to this area, limited by maxImageSide and maxImagePixels.
    [[nodiscard]] double getScale(glm::dvec2 sourceSize) const;
    bool operator==(const TargetArea&) const = default;
};

struct LoadedImage {
    Picture picture;
    bool isScalable = false; ///< Rasterised for one TargetArea; another area needs a reload.
};

/// Searches all of `bytes`, because a long comment may come first.
bool isSvg(std::string_view bytes);

/// Detects the format by content, checks the size before decoding, and applies the orientation and the ICC profile.
/// Throws Error with the file and the cause.
LoadedImage loadImage(const std::filesystem::path& file, const std::optional<TargetArea>& targetArea = {},
                      int maxPixelCount = maxImagePixels);

} // namespace emberwave
