#pragma once

#include "app/viewer/fire_controller.hpp"
#include "platform/events.hpp"

#include <optional>
#include <span>

namespace emberwave {

/// Paints fuel during a right-drag, or erases it while Shift is held. The scroll wheel sets the radius.
class Brush {
public:
    /// Returns whether the window needs a redraw.
    bool handleEvent(const Event& event, FireController& fire, double now);
    /// Paints the cursor path recorded since the previous call.
    void flushPath(FireController& fire);

    /// `to` is the cursor position, and `radius` the brush radius.
    [[nodiscard]] const Stroke& getStroke() const { return stroke_; }
    /// Opacity of the brush outline.
    [[nodiscard]] float getOpacity(double now) const { return cursorFade_.getOpacity(now); }

private:
    void paintPath(FireController& fire, std::span<const glm::dvec2> path, int maxDepth) const;

    Stroke stroke_;
    std::vector<glm::dvec2> path_; ///< Empty unless the button is held. Starts at the last painted point.
    FadeTimer cursorFade_;
};

/// Clips `stroke` to the part that can affect a frame of `frameSize` pixels. Returns nothing if no part can.
std::optional<Stroke> clipStroke(Stroke stroke, glm::ivec2 frameSize);

} // namespace emberwave
