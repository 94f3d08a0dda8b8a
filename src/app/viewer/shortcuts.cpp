#include "app/viewer/shortcuts.hpp"

#include "app/viewer/actions.hpp"
#include "model/math.hpp"
#include "platform/glfw.hpp"
#include "settings/palettes.hpp"
#include "settings/presets.hpp"

#include <array>
#include <format>

namespace emberwave {
namespace {

/// The next (`direction` 1) or previous (-1) item, with wraparound. Returns the first item if `name` is not found.
template <typename Items, typename Projection>
const auto& getAdjacentItem(const Items& items, std::string_view name, Projection getName, int direction) {
    const auto found = std::ranges::find(items, toLowerCase(name), getName);
    return found == items.end() ? items.front() : items[floorMod(found - items.begin() + direction, std::ssize(items))];
}

/// The nearest of the ascending `values` above or below `value`, clamped to the first and last.
double getAdjacentValue(std::initializer_list<double> values, double value, int direction) {
    if (direction > 0)
        return *std::min(std::ranges::upper_bound(values, value), values.end() - 1);
    return *(std::max(std::ranges::lower_bound(values, value), values.begin() + 1) - 1);
}

void setOptionAndNotify(ViewerState& viewer, std::string_view name, const auto& value) {
    viewer.notifications.showInfo(std::format("{} {}", name, value));
    viewer.fire.setOption(getOption(name), std::format("{}", value));
}

void cyclePreset(ViewerState& viewer, int direction) {
    const Preset& preset = getAdjacentItem(getBuiltInPresets(), viewer.fire.getPresetName(), &Preset::name, direction);
    viewer.fire.selectBuiltInPreset(preset.name);
    viewer.notifications.showInfo(std::format("{}: {}", preset.name, preset.description));
}

void cyclePalette(ViewerState& viewer, int direction) {
    setOptionAndNotify(viewer, "palette",
                       getAdjacentItem(getBuiltInPalettes(), viewer.fire.getValue(getOption("palette")),
                                       &NamedPalette::name, direction)
                           .name);
}

void cycleView(ViewerState& viewer, int direction) {
    const Option& view = getOption("view");
    setOptionAndNotify(
        viewer, "view",
        getAdjacentItem(view.field.choices, view.get(viewer.fire.getSource()), std::identity(), direction));
}

void changeCellSize(ViewerState& viewer, int direction) {
    const int cellSize = viewer.fire.getSource().cellSize.value_or(viewer.fire->cellSize());
    setOptionAndNotify(viewer, "cell-size",
                       getAdjacentValue({1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128, 256}, cellSize, direction));
}

void changeSpeed(ViewerState& viewer, int direction) {
    setOptionAndNotify(
        viewer, "speed",
        getAdjacentValue({0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 8}, viewer.fire.getSource().speed, direction));
}

void changeFuelMargin(ViewerState& viewer, int direction) {
    constexpr double incrementsPerWidth = 40;
    const Option& option = getOption("fuel-margin");
    const double incrementCount =
        std::round(parseNumber(viewer.fire.getValue(option), option.field.range) * incrementsPerWidth) + direction;
    setOptionAndNotify(viewer, "fuel-margin", std::clamp(incrementCount / incrementsPerWidth, 0.0, 0.5));
}

void deleteSelectedKeyframe(ViewerState& viewer, int) {
    if (viewer.showTimeline)
        viewer.fire.eraseSelectedKeyframe();
}

void handleEscape(ViewerState& viewer, int) {
    if (viewer.showShortcuts)
        viewer.showShortcuts = false;
    else if (viewer.showTimeline)
        viewer.showTimeline = false;
    else if (viewer.showPanel)
        viewer.showPanel = false;
    else if (viewer.window.getMode() == AppWindow::Mode::fullScreen)
        toggleFullScreen(viewer);
    else
        viewer.window.requestClose();
}

template <bool ViewerState::* Flag>
void toggleFlag(ViewerState& viewer, int) {
    viewer.*Flag = !(viewer.*Flag);
    viewer.hintFade.hide();
}

template <void (*Action)(ViewerState&)>
void ignoreDirection(ViewerState& viewer, int) {
    Action(viewer);
}

} // namespace

std::span<const Shortcut> getShortcuts() {
    static constexpr auto table = std::to_array<Shortcut>({
        {"Click", "Start a wave"},
        {"Drag", "Move the spot, text or image"},
        {"Right-drag", "Paint fuel; Shift erases"},
        {"Wheel", "Brush size"},
        {"X", "Clear the paint", GLFW_KEY_X, 0, [](ViewerState& viewer, int) { viewer.fire.clearPaint(); }},
        {"P", "Next preset", GLFW_KEY_P, 0, cyclePreset},
        {"C", "Next palette", GLFW_KEY_C, 0, cyclePalette},
        {"V", "Next pipeline stage", GLFW_KEY_V, 0, cycleView},
        {"Z", "Larger cells", GLFW_KEY_Z, 0, changeCellSize},
        {"Left  Right", "Fuel margin", GLFW_KEY_RIGHT, GLFW_KEY_LEFT, changeFuelMargin, true},
        {"Down  Up", "Speed", GLFW_KEY_UP, GLFW_KEY_DOWN, changeSpeed, true},
        {"R", "Restart at time 0", GLFW_KEY_R, 0, [](ViewerState& viewer, int) { viewer.fire->seek(0); }},
        {"Tab", "Panel", GLFW_KEY_TAB, 0, toggleFlag<&ViewerState::showPanel>},
        {"T", "Timeline", GLFW_KEY_T, 0,
         [](ViewerState& viewer, int) { setTimelineVisible(viewer, !viewer.showTimeline); }},
        {"Delete", "Delete the keyframe", GLFW_KEY_DELETE, 0, deleteSelectedKeyframe},
        {"Space", "Pause", GLFW_KEY_SPACE, 0, ignoreDirection<togglePause>},
        {"N", "Advance one step", GLFW_KEY_N, 0, ignoreDirection<advanceOneStep>, true},
        {"F", "Full screen", GLFW_KEY_F, GLFW_KEY_F11, ignoreDirection<toggleFullScreen>},
        {"I", "Statistics", GLFW_KEY_I, 0, toggleFlag<&ViewerState::showStatistics>},
        {"S", "Screenshot", GLFW_KEY_S, 0, ignoreDirection<saveScreenshot>},
        {"Ctrl+S", "Save preset", GLFW_KEY_S, 0, ignoreDirection<savePresetFile>, false, true},
        {"Ctrl+C", "Copy render command", GLFW_KEY_C, 0, ignoreDirection<copyRenderCommand>, false, true},
        {"H", "Shortcut list", GLFW_KEY_H, GLFW_KEY_F1, toggleFlag<&ViewerState::showShortcuts>},
        {"Esc", "Close overlay, or quit", GLFW_KEY_ESCAPE, 0, handleEscape},
        {"Q", "Quit", GLFW_KEY_Q, 0, [](ViewerState& viewer, int) { viewer.window.requestClose(); }},
    });
    return table;
}

void handleKey(ViewerState& viewer, const Event& event) {
    const auto hasModifier = [&](int modifiers) { return (event.modifiers & modifiers) != 0; };
    // Alt and Super combinations are reserved for the window manager.
    if (event.action == GLFW_RELEASE || hasModifier(GLFW_MOD_ALT | GLFW_MOD_SUPER))
        return;
    for (const Shortcut& shortcut : getShortcuts())
        if ((event.code == shortcut.key || event.code == shortcut.secondaryKey) &&
            shortcut.requiresControl == hasModifier(GLFW_MOD_CONTROL) &&
            (event.action == GLFW_PRESS || shortcut.repeatable))
            shortcut.action(viewer, event.code == shortcut.key && !hasModifier(GLFW_MOD_SHIFT) ? 1 : -1);
}

} // namespace emberwave
