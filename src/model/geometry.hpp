#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace emberwave {

struct Rect {
    glm::dvec2 corner{0}; ///< The lower left one.
    glm::dvec2 extent{0};

    [[nodiscard]] double getTop() const { return corner.y + extent.y; }
    [[nodiscard]] glm::dvec2 getCenter() const { return corner + extent / 2.0; }
    /// The same rectangle, measured on a grid with this origin and pitch.
    [[nodiscard]] Rect toGrid(glm::dvec2 origin, glm::dvec2 pitch) const {
        return {(corner - origin) / pitch, extent / pitch};
    }
    bool operator==(const Rect&) const = default;
};

struct Segment {
    glm::dvec2 from{0};
    glm::dvec2 to{0};

    bool operator==(const Segment&) const = default;
};

/// A half-open range of cells or texels.
struct Region {
    glm::ivec2 begin{0};
    glm::ivec2 end{0};

    static Region enclose(const Rect& rect) { return {glm::floor(rect.corner), glm::ceil(rect.corner + rect.extent)}; }

    [[nodiscard]] bool isEmpty() const { return end.x <= begin.x || end.y <= begin.y; }
    [[nodiscard]] glm::ivec2 getSize() const { return end - begin; }
    [[nodiscard]] glm::ivec4 toVector() const { return {begin, end}; }
    [[nodiscard]] Region grow(int margin) const { return isEmpty() ? Region{} : Region{begin - margin, end + margin}; }
    [[nodiscard]] Region clip(glm::ivec2 size) const {
        return {glm::clamp(begin, glm::ivec2(0), size), glm::clamp(end, glm::ivec2(0), size)};
    }
    [[nodiscard]] Region unite(const Region& other) const {
        return isEmpty()         ? other
               : other.isEmpty() ? *this
                                 : Region{glm::min(begin, other.begin), glm::max(end, other.end)};
    }
    bool operator==(const Region&) const = default;
};

} // namespace emberwave
