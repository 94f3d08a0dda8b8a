#pragma once

#include "app/viewer/fire_controller.hpp"
#include "app/viewer/fuel_geometry.hpp"
#include "platform/events.hpp"

namespace emberwave {

/// The left mouse button: a click starts a wave, and a drag that starts on the fuel moves it.
class FuelDrag {
public:
    /// Returns whether the window needs a redraw. Without `canDrag`, every press starts a wave.
    bool handleEvent(const Event& event, FireController& fire, bool canDrag);

    [[nodiscard]] bool isDragging() const { return press_ && press_->hasMoved; }
    [[nodiscard]] bool isCursorOver(const FuelBounds& bounds, glm::ivec2 frameSize) const;

private:
    struct Press {
        glm::dvec2 cursorPosition;
        glm::dvec2 fuelCenter;
        bool hasMoved = false;
    };

    std::optional<Press> press_; ///< Set while the button is held on the fuel.
    std::optional<glm::dvec2> cursorPosition_;
};

} // namespace emberwave
