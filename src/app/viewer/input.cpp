#include "app/viewer/input.hpp"

#include "app/viewer/actions.hpp"
#include "app/viewer/shortcuts.hpp"
#include "platform/glfw.hpp"

namespace emberwave {
namespace {

using Type = Event::Type;

bool dispatchEvent(ViewerState& viewer, const Event& event, const UserInterface& userInterface) {
    const bool isWallpaper = viewer.window.getMode() == AppWindow::Mode::wallpaper;
    const bool brushChanged = viewer.brush.handleEvent(event, viewer.fire, AppWindow::getTime());
    const bool fuelMoved = viewer.fuelDrag.handleEvent(event, viewer.fire, !isWallpaper);
    if (event.type == Type::fileDrop)
        openFile(viewer, event.path, userInterface.getHoveredOption());
    // The wallpaper ignores keys: input intended for another window must not change it or write files.
    else if (event.type == Type::key && !isWallpaper)
        handleKey(viewer, event);
    return brushChanged || fuelMoved || (event.type != Type::cursorMove && event.type != Type::cursorLeave);
}

} // namespace

bool processEvents(ViewerState& viewer, UserInterface& userInterface) {
    bool needsRedraw = false;
    while (!userInterface.needsFrameBeforeNextEvent()) {
        const std::optional<Event> event = viewer.window.getEventQueue().pop();
        if (!event)
            break;
        if (event->type == Type::cursorMove || event->type == Type::mouseButton || event->type == Type::scroll)
            viewer.lastMouseEventTime = AppWindow::getTime();
        needsRedraw |= viewer.showPanel || viewer.showTimeline;
        if (!userInterface.handleEvent(*event))
            viewer.notifications.runReportingErrors(
                [&] { needsRedraw |= dispatchEvent(viewer, *event, userInterface); });
        // Apply pending option changes before the next event, which may take a screenshot. Key repeats are exempt,
        // because they would accumulate on a slow machine.
        if (viewer.fire.hasPendingChanges() && event->type != Type::cursorMove && event->action != GLFW_REPEAT)
            break;
    }
    viewer.notifications.runReportingErrors([&] { viewer.brush.flushPath(viewer.fire); });
    return needsRedraw;
}

} // namespace emberwave
