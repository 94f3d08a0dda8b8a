#pragma once

#include "model/geometry.hpp"

#include <emberwave/settings.hpp>

namespace emberwave {

/// The pixels that a box touches. It is left, top, width and height, as fractions of the frame.
Region getBoxPixels(glm::dvec4 box, glm::ivec2 frameSize);

/// The rectangle that Edge::outward burns from, on a grid that covers the frame. See common/orientation.glsl.
struct Outline {
    Outline() = default;
    Outline(glm::dvec4 box, glm::ivec2 gridSize);

    /// Of the strip that runs around it.
    [[nodiscard]] int getLength() const { return 2 * (cells.getSize().x + cells.getSize().y) + 4 * cornerLength; }
    bool operator==(const Outline&) const = default;

    Region cells;
    int cornerLength = 0; ///< The columns of the strip that fan out around each corner.
};

/// How the frame divides into cells. Positions count from the lower left.
///
/// The simulation always burns upward. Upright coordinates are those in which the burning edge is the bottom; with
/// Edge::all, their x runs anticlockwise along the perimeter, and with Edge::outward clockwise around `outline`.
struct FrameLayout {
    FrameLayout(const Settings& settings, glm::ivec2 frameSize);

    /// Converts frame cells to upright cells, by the nearest edge if all edges burn.
    [[nodiscard]] glm::dvec2 toUpright(glm::dvec2 position) const;
    /// Converts fractions of the frame, from its top left, to frame cells.
    [[nodiscard]] glm::dvec2 toCells(glm::dvec2 fractions) const;
    [[nodiscard]] bool hasPerimeter() const { return edge == Edge::all || edge == Edge::outward; }
    [[nodiscard]] bool isTransposed() const { return edge == Edge::left || edge == Edge::right; }
    [[nodiscard]] bool hasOneCellPerPixel() const { return cellCount == pixelCount && cellExtent == pixelCount; }
    bool operator==(const FrameLayout&) const = default;

    Edge edge;
    glm::ivec2 pixelCount;
    int cellSize = 1;          ///< Pixels.
    glm::ivec2 cellCount{0};   ///< The top row and the right column may be cropped.
    glm::ivec2 cellExtent{0};  ///< The pixels that `cellCount` cells cover.
    glm::ivec2 uprightSize{0}; ///< Cells.
    Outline outline;
};

} // namespace emberwave
