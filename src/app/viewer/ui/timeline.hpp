#pragma once

#include "app/viewer/ui/widgets.hpp"
#include "app/viewer/viewer_state.hpp"

namespace emberwave::ui {

/// The transport, a ruler, and one track of keyframes for each animated setting. It is at the top of the window, since
/// the fuel is usually at the bottom.
class Timeline {
public:
    /// `left` is the right edge of the panel, in pixels.
    void draw(ViewerState& viewer, float left);
    [[nodiscard]] const WindowBounds& getBounds() const { return bounds_; }

private:
    void drawTransport(ViewerState& viewer);
    void scrub(ViewerState& viewer) const;
    void drawRuler(ViewerState& viewer);
    void drawTrack(ViewerState& viewer, const Option& option);
    void drawPlayhead(const ViewerState& viewer, float top) const;
    static void drawKeyframeControls(ViewerState& viewer);
    /// Adds an invisible button that spans the time axis.
    void addLane(const char* id, float height);

    [[nodiscard]] double getPlayheadTime(const ViewerState& viewer) const;
    [[nodiscard]] float toX(double seconds) const;
    [[nodiscard]] double getCursorTime() const;

    WindowBounds bounds_;
    double visibleSeconds_ = 1;
    float axisLeft_ = 0;
    float axisWidth_ = 1;
    bool isLaneActive_ = false;
    bool isKeyframePressed_ = false;
    bool isKeyframeMoving_ = false;
    std::string editBuffer_;
};

} // namespace emberwave::ui
