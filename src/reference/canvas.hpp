#pragma once

#include <emberwave/image.hpp>

#include <glm/common.hpp>

namespace emberwave::reference {

/// Premultiplied colours, bottom row first. 255 is white, which only linear colours exceed.
using Canvas = Image<glm::dvec4>;

/// `position` is in texels, and is clamped to the image.
template <typename T>
glm::dvec4 sample(const Image<T>& image, glm::dvec2 position, bool isSmooth) {
    const auto load = [&](glm::dvec2 texel) {
        const glm::ivec2 clamped = glm::clamp(glm::ivec2(texel), glm::ivec2(0), image.size - 1);
        return glm::dvec4(image(clamped.x, clamped.y));
    };
    if (!isSmooth)
        return load(glm::floor(position));
    const glm::dvec2 first = glm::floor(position - 0.5);
    const glm::dvec2 weight = position - 0.5 - first;
    return glm::mix(glm::mix(load(first), load(first + glm::dvec2(1, 0)), weight.x),
                    glm::mix(load(first + glm::dvec2(0, 1)), load(first + 1.0), weight.x), weight.y);
}

/// The smooth sample at a pixel of a frame that the image covers.
inline glm::dvec4 sampleStretched(const Canvas& image, glm::ivec2 pixel, glm::ivec2 frameSize) {
    return sample(image, (glm::dvec2(pixel) + 0.5) * glm::dvec2(image.size) / glm::dvec2(frameSize), true);
}

/// The same for an image whose outer texels lie on the frame's border.
inline glm::dvec4 sampleNodes(const Canvas& nodes, glm::ivec2 pixel, glm::ivec2 frameSize) {
    return sample(nodes, (glm::dvec2(pixel) + 0.5) * glm::dvec2(nodes.size - 1) / glm::dvec2(frameSize) + 0.5, true);
}

} // namespace emberwave::reference
