#pragma once

#include <emberwave/settings.hpp>

#include <string>

namespace emberwave {

constexpr int maxPaletteMegabytes = 4;
constexpr int maxPaletteImagePixels = 4096 * 4096;

/// `source` is a built-in name, the path of a palette file or an image, or a list of colours.
Palette loadPalette(const std::string& source);

/// Reads a strip from its left or top, or a grid of square swatches row by row. Throws UsageError for other images.
Palette extractPalette(const Picture& image);

} // namespace emberwave
