#pragma once

#include "app/export/optical_flow.hpp"
#include "settings/pixel_format.hpp"

#include <span>

namespace emberwave {

/// `(2 * rg - 1) * scale` is the motion per cell interval, as fractions of a cell, right and up.
struct MotionSheet {
    Picture picture;
    float scale;
};

/// Derives a flipbook's motion vectors from its cells.
class MotionEstimator {
public:
    /// `format` is one of the RGBA formats.
    MotionEstimator(glm::ivec2 cellSize, PixelFormat format, bool isPremultiplied)
        : cellSize_(cellSize), format_(format), isPremultiplied_(isPremultiplied) {}

    void addCell(std::span<const std::byte> pixels);
    /// Call it once, after every cell of `grid` was added.
    MotionSheet finishSheet(glm::ivec2 grid, bool isLoop);

private:
    glm::ivec2 cellSize_;
    PixelFormat format_;
    bool isPremultiplied_;
    Image<float> firstCell_;
    Image<float> previousCell_;
    std::vector<OpticalFlow> flows_;
};

} // namespace emberwave
