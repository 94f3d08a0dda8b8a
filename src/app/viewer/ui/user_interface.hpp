#pragma once

#include "app/viewer/ui/imgui_backend.hpp"
#include "app/viewer/ui/panel.hpp"
#include "app/viewer/ui/statistics.hpp"
#include "app/viewer/ui/timeline.hpp"

namespace emberwave {

/// The panel, timeline and overlays. ImGui is not called while none of them is visible.
class UserInterface {
public:
    explicit UserInterface(ViewerState& viewer) : viewer_(viewer) {}

    /// Forwards `event` to the panel and the timeline. Returns whether they consumed it.
    bool handleEvent(const Event& event);
    /// Whether a frame must be drawn before the next event is handled.
    [[nodiscard]] bool needsFrameBeforeNextEvent() const;
    [[nodiscard]] const Option* getHoveredOption() const;

    /// Whether an overlay's opacity has changed since the last `draw`.
    [[nodiscard]] bool hasOpacityChanged() const { return getOpacities() != drawnOpacities_; }
    void draw();

private:
    struct Opacities {
        float hint = 0;
        float notification = 0;
        float brush = 0;
        bool operator==(const Opacities&) const = default;
    };

    [[nodiscard]] Opacities getOpacities() const;
    /// The handle shows during a drag, with the timeline, and with the panel if the cursor is over the fuel.
    void drawFuelHandle() const;

    ViewerState& viewer_;
    std::optional<ui::ImGuiBackend> backend_;
    ui::Panel panel_;
    ui::Timeline timeline_;
    std::optional<ui::Statistics> statistics_;
    Opacities drawnOpacities_;
    bool panelVisible_ = false;
    bool timelineVisible_ = false;
    bool clearFocus_ = false; ///< Deactivates the text field or closes the popup in the next frame.
};

} // namespace emberwave
