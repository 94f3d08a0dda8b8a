#pragma once

#include <emberwave/image.hpp>

#include <span>

namespace emberwave {

/// Premultiplied to straight alpha, rounded so that laying the result over black gives the same levels back.
void unpremultiply(std::span<glm::u8vec4> pixels);

} // namespace emberwave
