#include "io/alpha.hpp"

#include <algorithm>

namespace emberwave {

void unpremultiply(std::span<glm::u8vec4> pixels) {
    for (glm::u8vec4& pixel : pixels) {
        const unsigned alpha = pixel.a;
        if (alpha == 0 || alpha == 255)
            continue;
        for (std::uint8_t* level : {&pixel.r, &pixel.g, &pixel.b})
            *level = static_cast<std::uint8_t>(std::min(255U, (*level * 255U + alpha / 2) / alpha));
    }
}

} // namespace emberwave
