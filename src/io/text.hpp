#pragma once

#include "io/image_file.hpp"

#include <string>

namespace emberwave {

struct TextStyle {
    std::string text; ///< UTF-8, with no markup or escapes. Its lines are centred.
    std::string font; ///< A family and a style, such as "DejaVu Serif Bold Italic".
    glm::u8vec3 color{255};

    bool operator==(const TextStyle&) const = default;
};

/// Rasterises the text to fit `targetArea`, cropped to its visible pixels. Throws Error for an unknown font, a missing
/// glyph or blank text.
Picture drawText(const TextStyle& style, const TargetArea& targetArea);

} // namespace emberwave
