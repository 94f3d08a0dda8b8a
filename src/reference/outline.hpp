#pragma once

#include "model/frame_layout.hpp"

namespace emberwave::reference {

/// A cell's position in the strip around an outline, and the reverse for a continuous position.
glm::ivec2 toStrip(const Outline& outline, glm::ivec2 cell);
glm::dvec2 fromStrip(const Outline& outline, glm::dvec2 position);

} // namespace emberwave::reference
