#pragma once

#include <emberwave/image.hpp>

#include <glm/vec2.hpp>

namespace emberwave {

/// Displacements as fractions of the image's width and height, right and down.
using OpticalFlow = Image<glm::vec2>;

/// The smooth field `v` for which `first(p - v / 2)` best matches `second(p + v / 2)`. The images have equal sizes and
/// values from 0 to 1. The field of a large image has a lower resolution.
OpticalFlow estimateOpticalFlow(const Image<float>& first, const Image<float>& second);

/// Bilinear and clamped, at the centre of `pixel` in an image of `size`.
glm::vec2 sampleOpticalFlow(const OpticalFlow& flow, glm::ivec2 pixel, glm::ivec2 size);

} // namespace emberwave
