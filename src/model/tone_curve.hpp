#pragma once

#include <glm/vec3.hpp>

// Colours run from 0 to 1. See colour/tone_curve.glsl.
namespace emberwave {

/// Both curves continue above 1.
glm::dvec3 encodeSrgb(glm::dvec3 color);
glm::dvec3 decodeSrgb(glm::dvec3 color);

/// From linear radiance to sRGB, and back.
glm::dvec3 applyToneCurve(glm::dvec3 radiance);
glm::dvec3 invertToneCurve(glm::dvec3 color);

} // namespace emberwave
