#pragma once

#include <emberwave/settings.hpp>

// Parsers for colours and text palettes. Each throws UsageError with the expected form.
namespace emberwave {

/// "RRGGBB" or "RGB", with or without "#", or a CSS name such as "orange".
glm::u8vec3 parseColor(std::string_view text);

/// Comma-separated colours.
Palette parseColorList(std::string_view text);

/// A GIMP, JASC, Paint.NET, Fractint or hex palette, detected by content. Errors name the line.
Palette parsePaletteText(std::string_view text);

/// Fixed-size formats are padded: to 256 entries with black, or in Paint.NET to 96 with white. `palette` is not empty.
void removePadding(Palette& palette);

} // namespace emberwave
