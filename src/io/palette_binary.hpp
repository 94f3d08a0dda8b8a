#pragma once

#include <emberwave/settings.hpp>

#include <optional>
#include <string_view>

// Parsers for binary palettes. Each throws UsageError with the cause.
namespace emberwave {

/// A RIFF palette or an Adobe Swatch Exchange file. Returns nullopt if `bytes` has neither signature.
std::optional<Palette> parseBinaryPalette(std::string_view bytes);

/// A colour table has no signature, only a size of 768 or 772 bytes.
bool hasColorTableSize(std::string_view bytes);

/// A raw table of 256 colours with 6 or 8 bits per component, or an Adobe Color Table.
Palette parseColorTable(std::string_view bytes);

} // namespace emberwave
