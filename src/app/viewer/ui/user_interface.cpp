#include "app/viewer/ui/user_interface.hpp"

#include "app/viewer/ui/overlays.hpp"
#include "app/viewer/ui/theme.hpp"
#include "platform/glfw.hpp"

#include <utility>

namespace emberwave {

bool UserInterface::handleEvent(const Event& event) {
    using Type = Event::Type;
    if (!(panelVisible_ || timelineVisible_) || !backend_ || (event.type == Type::key && event.code == GLFW_KEY_TAB))
        return false;
    const bool popupOpen = panelVisible_ && panel_.isPopupOpen();
    const bool editingText = ImGui::GetIO().WantTextInput && ImGui::IsAnyItemActive();
    if (event.type == Type::key && event.code == GLFW_KEY_ESCAPE) {
        // Not forwarded, because ImGui would revert the edited text.
        clearFocus_ = event.action == GLFW_PRESS && (editingText || popupOpen);
        return clearFocus_;
    }
    const glm::vec2 pixel = event.cursorPosition * glm::dvec2(viewer_.window.getFramebufferSize());
    const bool overControls = popupOpen || (panelVisible_ && panel_.getBounds().contains(pixel)) ||
                              (timelineVisible_ && timeline_.getBounds().contains(pixel));
    const bool isShortcut =
        event.type == Type::key && event.action == GLFW_PRESS && event.code < GLFW_KEY_LEFT_SHIFT && !editingText;
    if (!isShortcut)
        backend_->addEvent(event);
    if (event.type == Type::key)
        return editingText || popupOpen;
    return overControls &&
           (event.type == Type::scroll || (event.type == Type::mouseButton && event.action == GLFW_PRESS));
}

bool UserInterface::needsFrameBeforeNextEvent() const {
    return viewer_.showPanel != panelVisible_ || (panelVisible_ && panel_.isLayoutPending()) || clearFocus_ ||
           viewer_.showTimeline != timelineVisible_ || (timelineVisible_ && timeline_.getBounds().hasChanged) ||
           viewer_.seekTarget || (backend_ && backend_->needsFrameBeforeNextEvent());
}

const Option* UserInterface::getHoveredOption() const {
    return panelVisible_ ? panel_.getHoveredOption() : nullptr;
}

UserInterface::Opacities UserInterface::getOpacities() const {
    const double now = AppWindow::getTime();
    return {viewer_.hintFade.getOpacity(now), viewer_.notifications.getOpacity(now), viewer_.brush.getOpacity(now)};
}

void UserInterface::drawFuelHandle() const {
    const bool isEditing = timelineVisible_ || viewer_.fuelDrag.isDragging();
    if (!isEditing && !panelVisible_)
        return;
    const glm::ivec2 size = viewer_.fire->size();
    if (const auto bounds = getFuelBounds(viewer_.fire.getCurrentSettings(), size);
        bounds && (isEditing || viewer_.fuelDrag.isCursorOver(*bounds, size)))
        ui::drawFuelHandle(*bounds, viewer_.fire.getSource().keyframes);
}

void UserInterface::draw() {
    drawnOpacities_ = getOpacities();
    if (!viewer_.showStatistics)
        statistics_.reset();
    else if (!statistics_)
        statistics_.emplace(*viewer_.fire);
    const bool panelClosing = std::exchange(panelVisible_, viewer_.showPanel) && !viewer_.showPanel;
    const bool timelineClosing = std::exchange(timelineVisible_, viewer_.showTimeline) && !viewer_.showTimeline;
    const bool closing = panelClosing || timelineClosing;
    if (drawnOpacities_ == Opacities() && !panelVisible_ && !timelineVisible_ && !closing && !viewer_.showShortcuts &&
        !statistics_ && viewer_.shaderError.empty() && !viewer_.fuelDrag.isDragging())
        return;

    if (!backend_)
        backend_.emplace(viewer_.window);
    if (closing)
        backend_->releaseAllInput();
    backend_->beginFrame();
    // Draw the panel before clearing focus, so that it receives characters typed just before Tab or Esc.
    if (panelVisible_ || panelClosing)
        panel_.draw(viewer_);
    const float left = panelVisible_ ? panel_.getBounds().bottomRight.x : 0;
    if (timelineVisible_)
        timeline_.draw(viewer_, left);
    if (std::exchange(clearFocus_, false) || closing)
        ImGui::SetWindowFocus(nullptr);
    drawFuelHandle();
    if (statistics_)
        statistics_->draw(AppWindow::getTime(), viewer_.paused,
                          timelineVisible_ ? timeline_.getBounds().bottomRight.y : 0);
    if (viewer_.showShortcuts)
        ui::drawShortcutList(left);
    if (!viewer_.shaderError.empty())
        ui::drawShaderError(viewer_.shaderError, left);
    else if (drawnOpacities_.hint > 0)
        ui::drawHint(drawnOpacities_.hint, left);
    if (drawnOpacities_.notification > 0)
        ui::drawNotification(viewer_.notifications, drawnOpacities_.notification, left);
    if (drawnOpacities_.brush > 0)
        ui::drawBrushCursor(viewer_.brush.getStroke(), drawnOpacities_.brush);
    backend_->endFrame();
}

} // namespace emberwave
