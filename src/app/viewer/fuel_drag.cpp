#include "app/viewer/fuel_drag.hpp"

#include "app/viewer/keyframe_editing.hpp"
#include "platform/glfw.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

namespace emberwave {

bool FuelDrag::handleEvent(const Event& event, FireController& fire, bool canDrag) {
    using Type = Event::Type;
    cursorPosition_ = event.type == Type::cursorLeave ? std::nullopt : std::optional(event.cursorPosition);
    const auto startWave = [&] { fire->addWave(glm::clamp(event.cursorPosition, 0.0, 1.0)); };
    const bool isLeftButton = event.type == Type::mouseButton && event.code == GLFW_MOUSE_BUTTON_LEFT;
    if (isLeftButton && event.action == GLFW_PRESS) {
        const auto bounds = getFuelBounds(fire.getCurrentSettings(), fire->size());
        if (canDrag && bounds && isCursorOver(*bounds, fire->size()))
            press_ = {event.cursorPosition, bounds->center};
        else
            startWave();
    } else if (isLeftButton && press_) {
        // On the fuel, only the release distinguishes a click from a drag.
        if (!press_->hasMoved)
            startWave();
        press_.reset();
    } else if (event.type == Type::cursorMove && press_) {
        constexpr double thresholdPixels = 4;
        const glm::dvec2 offset = event.cursorPosition - press_->cursorPosition;
        press_->hasMoved |= glm::length(offset * glm::dvec2(fire->size())) > thresholdPixels;
        if (const Option& option = getOption("fuel-position"); press_->hasMoved) {
            const Range range = option.field.range;
            fire.setOption(option, formatOptionValue(
                                       option, glm::clamp(press_->fuelCenter + offset, range.minimum, range.maximum)));
        }
    }
    return isDragging();
}

bool FuelDrag::isCursorOver(const FuelBounds& bounds, glm::ivec2 frameSize) const {
    constexpr double marginPixels = 12; // A small spot would be hard to hit.
    return cursorPosition_ && glm::all(glm::lessThan(glm::abs(*cursorPosition_ - bounds.center),
                                                     bounds.extent / 2.0 + marginPixels / glm::dvec2(frameSize)));
}

} // namespace emberwave
