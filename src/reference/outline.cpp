#include "reference/outline.hpp"

#include "shaders/common/interface.hpp"

#include <glm/geometric.hpp>

namespace emberwave::reference {

glm::ivec2 toStrip(const Outline& outline, glm::ivec2 cell) {
    const glm::ivec2 size = outline.cells.getSize();
    // How far the cell lies beyond the top, right, bottom and left sides, which follow one another in the strip.
    const int beyond[] = {cell.y - outline.cells.end.y, cell.x - outline.cells.end.x,
                          outline.cells.begin.y - 1 - cell.y, outline.cells.begin.x - 1 - cell.x};
    int start = 0;
    for (int side = 0; side < 4; ++side) {
        const int height = beyond[side];
        const int next = beyond[(side + 1) % 4];
        const int previous = beyond[(side + 3) % 4];
        if (height >= 0 && next >= 0)
            return {start + size[side % 2] + outline.cornerLength * (2 * next + 1) / (2 * (height + next + 1)),
                    static_cast<int>(std::sqrt(height * height + next * next))};
        if (height >= 0 && previous < 0)
            return {start - 1 - previous, height};
        start += size[side % 2] + outline.cornerLength;
    }
    return {0, shader::insideRow};
}

glm::dvec2 fromStrip(const Outline& outline, glm::dvec2 position) {
    const Region& cells = outline.cells;
    glm::dvec2 point(cells.begin.x, cells.end.y);
    glm::dvec2 normal(0, 1);
    for (int side = 0;; ++side) {
        const glm::dvec2 tangent(normal.y, -normal.x);
        const double length = cells.getSize()[side % 2];
        point += tangent * std::min(position.x, length);
        const double turn = std::max(0.0, position.x - length) / outline.cornerLength;
        if (turn < 1 || side == 3)
            return point + position.y * glm::normalize(glm::mix(normal, tangent, std::min(turn, 1.0)));
        position.x -= length + outline.cornerLength;
        normal = tangent;
    }
}

} // namespace emberwave::reference
