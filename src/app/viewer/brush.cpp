#include "app/viewer/brush.hpp"

#include "platform/glfw.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace emberwave {

bool Brush::handleEvent(const Event& event, FireController& fire, double now) {
    using Type = Event::Type;
    const bool pressed = event.action != GLFW_RELEASE;
    stroke_.to = event.cursorPosition;
    if (event.type != Type::cursorMove)
        flushPath(fire);

    if (event.type == Type::scroll) {
        constexpr double scalePerScrollStep = 1.2;
        stroke_.radius = std::clamp(stroke_.radius * std::pow(scalePerScrollStep, event.scrollOffset), 0.003, 0.3);
        cursorFade_.show(now, 0.6);
    } else if (event.type == Type::key && (event.code == GLFW_KEY_LEFT_SHIFT || event.code == GLFW_KEY_RIGHT_SHIFT)) {
        stroke_.douses = pressed;
    } else if (event.type == Type::mouseButton && event.code == GLFW_MOUSE_BUTTON_RIGHT) {
        path_.assign(pressed ? 2 : 0, event.cursorPosition);
        stroke_.douses = (event.modifiers & GLFW_MOD_SHIFT) != 0;
    } else if (event.type == Type::cursorMove && !path_.empty()) {
        path_.push_back(event.cursorPosition);
    } else if (event.type == Type::moveOrResize && !path_.empty()) {
        // The normalised position jumps although the cursor has not moved, so start a new path.
        path_ = {event.cursorPosition};
    }
    // Erasing draws nothing, so show the brush outline instead.
    if (!path_.empty() && stroke_.douses)
        cursorFade_.show(now, 0);
    return !path_.empty() || getOpacity(now) > 0;
}

void Brush::flushPath(FireController& fire) {
    // Simplify the path: a mouse can report 1000 positions per second, and each stroke costs milliseconds.
    if (path_.size() > 1)
        paintPath(fire, std::exchange(path_, {path_.back()}), 2);
}

/// Ramer-Douglas-Peucker simplification, with the recursion limited to `maxDepth`.
void Brush::paintPath(FireController& fire, std::span<const glm::dvec2> path, int maxDepth) const {
    const glm::dvec2 chord = path.back() - path.front();
    const auto distanceToChord = [&](glm::dvec2 point) {
        const double projection = glm::dot(point - path.front(), chord) / std::max(glm::dot(chord, chord), 1e-12);
        return glm::distance(point, path.front() + std::clamp(projection, 0.0, 1.0) * chord);
    };
    const auto farthest = std::ranges::max_element(path, {}, distanceToChord);
    if (maxDepth == 0 || distanceToChord(*farthest) < stroke_.radius / 4) {
        if (const auto stroke = clipStroke({path.front(), path.back(), stroke_.radius, stroke_.douses}, fire->size()))
            fire.paint(*stroke);
    } else {
        paintPath(fire, {path.begin(), farthest + 1}, maxDepth - 1);
        paintPath(fire, {farthest, path.end()}, maxDepth - 1);
    }
}

/// Liang-Barsky clipping. During a drag the cursor can be any distance outside the window, but Fire::paint accepts
/// only coordinates from -100 to 100.
std::optional<Stroke> clipStroke(Stroke stroke, glm::ivec2 frameSize) {
    constexpr double maxMargin = 50;
    const glm::dvec2 margin = glm::min(stroke.radius * frameSize.y / glm::dvec2(frameSize), maxMargin);
    const glm::dvec2 direction = stroke.to - stroke.from;
    double enter = 0;
    double exit = 1;
    for (const int axis : {0, 1}) {
        const double toLowerBound = -margin[axis] - stroke.from[axis];
        const double toUpperBound = 1 + margin[axis] - stroke.from[axis];
        if (direction[axis] != 0) {
            const auto [first, second] = std::minmax({toLowerBound / direction[axis], toUpperBound / direction[axis]});
            enter = std::max(enter, first);
            exit = std::min(exit, second);
        } else if (toLowerBound > 0 || toUpperBound < 0) {
            return std::nullopt;
        }
    }
    if (enter > exit)
        return std::nullopt;
    stroke.from += enter * direction;
    stroke.to -= (1 - exit) * direction;
    return stroke;
}

} // namespace emberwave
