#include "io/image_file.hpp"

#include "io/files.hpp"
#include "io/glib.hpp"
#include "io/image_decoders.hpp"

#include <emberwave/error.hpp>

#include <gio/gio.h>

#include <algorithm>
#include <cmath>
#include <format>

namespace emberwave {
namespace {

/// Names the file's format from its content, with the shared MIME database.
std::string describeUnreadableFile(std::string_view bytes) {
    const Owned<char, g_free> type(
        g_content_type_guess(nullptr, reinterpret_cast<const guchar*>(bytes.data()), bytes.size(), nullptr));
    const Owned<char, g_free> description(g_content_type_get_description(type.get()));
    constexpr std::string_view readableTypes[] = {"image/bmp", "image/tiff", "image/x-tga", "image/vnd.microsoft.icon"};
    if (std::ranges::contains(readableTypes, std::string_view(type.get())))
        return std::format("the {} is truncated, corrupt or unsupported", description.get());
    return std::format("its format is {}; expected an image such as PNG, JPEG, WebP, AVIF, HEIC, TIFF or SVG",
                       g_content_type_is_unknown(type.get()) != FALSE ? "unknown" : description.get());
}

LoadedImage decodeImage(const std::filesystem::path& file, std::string_view bytes,
                        const std::optional<TargetArea>& targetArea, int maxPixelCount) {
    if (bytes.empty())
        throw Error("it is empty");
    if (auto image = rasterizeSvg(file, bytes, targetArea, maxPixelCount))
        return {std::move(*image), true};
    if (auto image = decodeWithVips(bytes, maxPixelCount))
        return {std::move(*image)};
    if (auto image = decodeWithPixbuf(file, maxPixelCount))
        return {std::move(*image)};
    throw Error(describeUnreadableFile(bytes));
}

} // namespace

bool isSvg(std::string_view bytes) {
    return !bytes.contains('\0') && bytes.contains("<svg");
}

double TargetArea::getScale(glm::dvec2 sourceSize) const {
    const glm::dvec2 ratio = size / sourceSize;
    constexpr double safetyFactor = 0.999; // Keeps the result within the limits after rounding and padding.
    return std::min({cover ? std::max(ratio.x, ratio.y) : std::min(ratio.x, ratio.y),
                     safetyFactor * maxImageSide / std::max(sourceSize.x, sourceSize.y),
                     safetyFactor * std::sqrt(maxImagePixels / (sourceSize.x * sourceSize.y))});
}

void checkImageSize(glm::ivec2 size, int maxPixelCount) {
    if (std::max(size.x, size.y) > maxImageSide || size.x * size.y > maxPixelCount)
        throw Error(std::format("it is {}x{}, and the limits are {} pixels per side and {} million in total", size.x,
                                size.y, maxImageSide, maxPixelCount / 1'000'000));
}

LoadedImage loadImage(const std::filesystem::path& file, const std::optional<TargetArea>& targetArea,
                      int maxPixelCount) {
    const auto makeReadError = [&](std::string_view cause) {
        return Error(std::format("{}: {}", getReadErrorPrefix(file), cause));
    };
    if (std::error_code ignoredError; std::filesystem::is_other(file, ignoredError))
        throw makeReadError("an image must be a regular file, not a pipe or a device");
    const std::string bytes = readFile(file, maxImageMegabytes);
    try {
        return decodeImage(file, bytes, targetArea, maxPixelCount);
    } catch (const Error& error) {
        throw makeReadError(error.what());
    }
}

} // namespace emberwave
