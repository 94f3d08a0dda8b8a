#pragma once

#include <glm/vec2.hpp>

#include <span>

namespace emberwave {

/// Of 255. The colour of a fainter pixel is mostly rounding error, and often black.
constexpr int minBleedSourceAlpha = 8;

/// Gives each pixel of alpha 0 the colour of the nearest one with at least minBleedSourceAlpha, so that filtering
/// straight alpha mixes in no black. `pixels` are RGBA integers of 8 or 16 bits. The time is linear in their count.
void bleedColor(std::span<std::byte> pixels, glm::ivec2 size);

} // namespace emberwave
