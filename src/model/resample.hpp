#pragma once

#include "model/geometry.hpp"

#include <emberwave/image.hpp>

namespace emberwave {

/// The source values that one target value covers, along one axis.
struct Footprint {
    int first = 0;
    int count = 0;
    double firstWeight = 0;
    double innerWeight = 0;
    double lastWeight = 0;

    [[nodiscard]] double getWeight(int index) const {
        return index == 0 ? firstWeight : index == count - 1 ? lastWeight : innerWeight;
    }
};

enum class EdgeMode { zero, clamp };

/// A box filter where the source shrinks, and linear interpolation where it grows. The source covers `extent` target
/// values from `corner`.
std::vector<Footprint> getFootprints(int sourceCount, int targetCount, double corner, double extent, EdgeMode edgeMode);

/// Stretches `picture` over `rect` in a new image, which is premultiplied and has its bottom row first.
Image<glm::u8vec4> resamplePicture(const Picture& picture, glm::ivec2 size, const Rect& rect);

/// The same, scaled uniformly to cover the new image.
Image<glm::u8vec4> resampleToCover(const Picture& picture, glm::ivec2 size);

} // namespace emberwave
