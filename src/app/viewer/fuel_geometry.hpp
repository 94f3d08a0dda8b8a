#pragma once

#include <emberwave/settings.hpp>

namespace emberwave {

/// In fractions of the frame, from its top left.
struct FuelBounds {
    glm::dvec2 center{0};
    glm::dvec2 extent{0};
};

/// The bounds of the spot, text or image. Empty for other fuel. `settings` are those of one time.
std::optional<FuelBounds> getFuelBounds(const Settings& settings, glm::ivec2 frameSize);

/// The value that the unset option `name` stands for. Empty if it has none that a keyframe could hold.
std::optional<Keyframe::Value> resolveAutomaticValue(std::string_view name, const Settings& settings,
                                                     glm::ivec2 frameSize);

} // namespace emberwave
