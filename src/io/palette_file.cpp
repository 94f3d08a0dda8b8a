#include "io/palette_file.hpp"

#include "io/files.hpp"
#include "io/image_file.hpp"
#include "io/palette_binary.hpp"
#include "io/palette_text.hpp"
#include "settings/options.hpp"
#include "settings/palettes.hpp"

#include <algorithm>
#include <format>
#include <numeric>
#include <ranges>

namespace emberwave {
namespace {

using Pixels = std::vector<glm::u8vec4>;

/// The size of the largest single-colour blocks that tile the image.
glm::ivec2 detectSwatchSize(const Picture& image) {
    glm::ivec2 swatchSize = image.size;
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x) {
            if (swatchSize.x > 1 && x > 0 && image(x, y) != image(x - 1, y))
                swatchSize.x = std::gcd(swatchSize.x, x);
            if (swatchSize.y > 1 && y > 0 && image(x, y) != image(x, y - 1))
                swatchSize.y = std::gcd(swatchSize.y, y);
        }
    return swatchSize;
}

Pixels sampleCellCenters(const Picture& image, glm::ivec2 cellSize) {
    Pixels pixels;
    for (int y = cellSize.y / 2; y < image.size.y; y += cellSize.y)
        for (int x = cellSize.x / 2; x < image.size.x; x += cellSize.x)
            pixels.push_back(image(x, y));
    return pixels;
}

/// One entry per multiple of the shortest run, rounded, because a resized strip's swatches differ by a pixel.
Pixels collapseRuns(const Pixels& line) {
    auto runs = line | std::views::chunk_by(std::ranges::equal_to{});
    const std::size_t minRunLength = std::ranges::min(runs | std::views::transform(std::ranges::size));
    Pixels swatches;
    for (const auto run : runs)
        swatches.insert(swatches.end(), (run.size() + minRunLength / 2) / minRunLength, run.front());
    return swatches;
}

/// Whether `text` has line breaks and no control characters that a text file would lack.
bool isPlainText(std::string_view text) {
    const auto isBinary = [](unsigned char byte) {
        return byte < ' ' && !std::string_view("\t\n\r\f\x1a").contains(static_cast<char>(byte));
    };
    return text.find_first_of("\r\n") != std::string_view::npos && std::ranges::none_of(text, isBinary);
}

/// A colour table has no signature, so it is what remains when a file of its size is neither text nor an image.
Palette detectAndParsePalette(const std::string& file, const std::string& bytes) {
    if (auto palette = parseBinaryPalette(bytes))
        return std::move(*palette);
    const std::string text = toUtf8(bytes);
    const bool mayBeColorTable = hasColorTableSize(bytes) && !isPlainText(text) && !isSvg(text);
    Picture image;
    try {
        if (!text.contains('\0') && !isSvg(text))
            return parsePaletteText(text);
        image = loadImage(file, {}, maxPaletteImagePixels).picture;
    } catch (const Error&) {
        if (mayBeColorTable)
            return parseColorTable(bytes);
        throw;
    }
    return extractPalette(image);
}

Palette loadPaletteFile(const std::string& file) {
    const std::string bytes = readFile(file, maxPaletteMegabytes);
    try {
        return detectAndParsePalette(file, bytes);
    } catch (const UsageError& error) {
        throw Error(std::format("cannot read the palette '{}': {}", file, error.what()));
    }
}

} // namespace

Palette extractPalette(const Picture& image) {
    const glm::ivec2 size = image.size;
    const glm::ivec2 swatchSize = detectSwatchSize(image);
    const glm::ivec2 swatchCount = size / swatchSize;
    Pixels pixels;
    if (swatchSize.x == swatchSize.y && swatchCount.x * swatchCount.y <= 256)
        pixels = sampleCellCenters(image, swatchSize);
    else if (swatchCount.y == 1 || (swatchCount.x > 1 && size.x >= 3 * size.y))
        pixels = collapseRuns(sampleCellCenters(image, {1, size.y}));
    else if (swatchCount.x == 1 || size.y >= 3 * size.x)
        pixels = collapseRuns(sampleCellCenters(image, {size.x, 1}));
    else
        throw UsageError("expected the image to be a strip of colours, or a grid of up to 256 square swatches");
    std::erase_if(pixels, [](glm::u8vec4 pixel) { return pixel.a == 0; });
    checkPaletteLength(pixels.size());
    return {pixels.begin(), pixels.end()};
}

Palette loadPalette(const std::string& source) {
    if (isPaletteName(source))
        return namedPalette(source);
    if (!getOption("palette").isFilePath(source))
        return parseColorList(source);
    if (looksLikeFile(source))
        return loadPaletteFile(source);
    try {
        return namedPalette(source);
    } catch (const UsageError& error) {
        throw UsageError(std::format("{}; a file; or comma-separated colours", error.what()));
    }
}

} // namespace emberwave
