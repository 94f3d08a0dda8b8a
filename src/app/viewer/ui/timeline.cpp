#include "app/viewer/ui/timeline.hpp"

#include "app/viewer/actions.hpp"
#include "app/viewer/clip_time.hpp"
#include "app/viewer/keyframe_editing.hpp"
#include "app/viewer/ui/option_rows.hpp"
#include "app/viewer/ui/widgets.hpp"
#include "settings/animatable_settings.hpp"
#include "settings/keyframes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

namespace emberwave::ui {
namespace {

constexpr float trackLabelPoints = 104;
constexpr float trackHeightPoints = 20;

/// The least of 1, 2 or 5 times a power of 10 that is at least `minSeconds`.
double getTickInterval(double minSeconds) {
    const double power = std::pow(10, std::floor(std::log10(minSeconds)));
    const double mantissa = minSeconds / power;
    return power * (mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10);
}

} // namespace

void Timeline::draw(ViewerState& viewer, float left) {
    const float margin = toPixels(10);
    const float displayWidth = ImGui::GetIO().DisplaySize.x;
    ImGui::SetNextWindowSize({std::max(displayWidth - left - 2 * margin, toPixels(420)), 0});
    beginFixedWindow("timeline", {left + margin, margin}, {0, 0}, ImGuiWindowFlags_NoBringToFrontOnFocus);
    // The scale must not change under the cursor.
    if (!std::exchange(isLaneActive_, false))
        visibleSeconds_ = std::max(viewer.fire.getClipLength(), getLastKeyframeTime(viewer.fire.getSource()));
    axisLeft_ = ImGui::GetCursorScreenPos().x + toPixels(trackLabelPoints);
    axisWidth_ = getColumnWidth(1) - toPixels(trackLabelPoints + 8);

    drawTransport(viewer);
    const float rulerTop = ImGui::GetCursorScreenPos().y;
    drawRuler(viewer);
    for (const AnimatableSetting& setting : getAnimatableSettings())
        if (hasKeyframes(viewer.fire.getSource(), setting.name))
            drawTrack(viewer, getOption(setting.name));
    drawPlayhead(viewer, rulerTop);
    drawKeyframeControls(viewer);
    bounds_.update();
    ImGui::End();
}

void Timeline::drawTransport(ViewerState& viewer) {
    const float rowEnd = ImGui::GetCursorPosX() + getColumnWidth(1);
    const float buttonWidth = toPixels(52);
    if (drawButton("Start", false, buttonWidth))
        viewer.seekTarget = 0;
    ImGui::SameLine();
    if (drawButton(viewer.paused ? "Play###pause" : "Pause###pause", false, buttonWidth))
        togglePause(viewer);

    const SettingsSource& source = viewer.fire.getSource();
    ImGui::SameLine(rowEnd - toPixels(192));
    ImGui::AlignTextToFramePadding();
    drawText("Length", secondaryTextColor);
    ImGui::SameLine(rowEnd - toPixels(138));
    ImGui::SetNextItemWidth(toPixels(80));
    const Option& option = getOption("duration");
    const std::string hint = std::format("{:.4g}", viewer.fire.getClipLength());
    if (const auto text = drawDeferredTextField(hint, source.duration ? option.get(source) : "", editBuffer_))
        viewer.fire.setOption(option, text->empty() ? Option::unset : *text);
    ImGui::SameLine();
    if (drawButton("Close", false, buttonWidth))
        viewer.showTimeline = false;
}

void Timeline::addLane(const char* id, float height) {
    const float overhang = toPixels(8);
    ImGui::SameLine();
    ImGui::SetCursorScreenPos({axisLeft_ - overhang, ImGui::GetCursorScreenPos().y});
    ImGui::InvisibleButton(id, {axisWidth_ + 2 * overhang, height});
    isLaneActive_ |= ImGui::IsItemActive();
}

void Timeline::scrub(ViewerState& viewer) const {
    // Without snapping, an edit a frame away from a keyframe would add a second one.
    const std::vector<Keyframe>& keyframes = viewer.fire.getSource().keyframes;
    const double time = getCursorTime();
    const auto getDistance = [&](const Keyframe& keyframe) { return std::abs(toX(keyframe.time) - toX(time)); };
    const auto nearest = std::ranges::min_element(keyframes, {}, getDistance);
    pauseAt(viewer, nearest != keyframes.end() && getDistance(*nearest) <= toPixels(4) ? nearest->time : time);
}

void Timeline::drawRuler(ViewerState& viewer) {
    drawText(std::format("{:.3f} s", getPlayheadTime(viewer)), accentColor);
    addLane("ruler", toPixels(24));
    if (ImGui::IsItemActive())
        scrub(viewer);

    const float top = ImGui::GetItemRectMin().y;
    const float bottom = ImGui::GetItemRectMax().y;
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled({axisLeft_, top}, {toX(viewer.fire.getClipLength()), bottom}, hoveredControlColor,
                           toPixels(3));
    constexpr int ticksPerLabel = 5;
    const double interval = getTickInterval(visibleSeconds_ * toPixels(56) / axisWidth_) / ticksPerLabel;
    ImGui::PushFont(getFont(Font::small));
    for (int index = 0; index * interval <= visibleSeconds_ * (1 + 1e-9); ++index) {
        const float x = toX(index * interval);
        const bool hasLabel = index % ticksPerLabel == 0;
        drawList.AddLine({x, bottom - toPixels(hasLabel ? 12 : 4)}, {x, bottom}, secondaryTextColor);
        const std::string label = std::format("{:.7g}", index * interval);
        if (hasLabel && x + ImGui::CalcTextSize(label.c_str()).x + toPixels(4) < axisLeft_ + axisWidth_)
            drawList.AddText({x + toPixels(4), top + toPixels(2)}, secondaryTextColor, label.c_str());
    }
    ImGui::PopFont();
}

void Timeline::drawTrack(ViewerState& viewer, const Option& option) {
    const float height = toPixels(trackHeightPoints);
    const float top = ImGui::GetCursorScreenPos().y;
    ImGui::PushID(&option);
    ImGui::Dummy({0, height});
    addLane("track", height);
    ImGui::PopID();

    const std::vector<Keyframe>& keyframes = viewer.fire.getSource().keyframes;
    if (ImGui::IsItemActivated()) {
        const auto index =
            findKeyframe(keyframes, option.name, getCursorTime(), visibleSeconds_ * toPixels(9) / axisWidth_);
        viewer.fire.selectKeyframe(index);
        isKeyframePressed_ = index.has_value();
        isKeyframeMoving_ = false;
    }
    const Keyframe* const selected = viewer.fire.getSelectedKeyframe();
    if (ImGui::IsItemActive()) {
        isKeyframeMoving_ |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, toPixels(3));
        if (isKeyframePressed_ && isKeyframeMoving_)
            viewer.fire.moveSelectedKeyframe(getCursorTime());
        // The playhead follows a keyframe, so that the panel shows and edits its value.
        if (isKeyframePressed_ && selected != nullptr)
            pauseAt(viewer, selected->time);
        else
            scrub(viewer);
    }

    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddText(getFont(Font::small), getFont(Font::small)->FontSize,
                     {axisLeft_ - toPixels(trackLabelPoints), top + toPixels(3)}, textColor,
                     formatOptionLabel(option).c_str());
    drawList.AddRectFilled({axisLeft_, top}, {axisLeft_ + axisWidth_, top + height}, controlColor, toPixels(3));
    for (const Keyframe& keyframe : keyframes)
        if (keyframe.name == option.name)
            drawDiamond({toX(keyframe.time), top + height / 2}, toPixels(&keyframe == selected ? 8 : 6),
                        &keyframe == selected ? accentColor : textColor, true);
}

void Timeline::drawPlayhead(const ViewerState& viewer, float top) const {
    const float x = toX(getPlayheadTime(viewer));
    const float size = toPixels(5);
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled({x - toPixels(1), top}, {x + toPixels(1), ImGui::GetItemRectMax().y}, accentColor);
    drawList.AddTriangleFilled({x - size, top - size / 2}, {x + size, top - size / 2}, {x, top + size}, accentColor);
}

void Timeline::drawKeyframeControls(ViewerState& viewer) {
    const Keyframe* const selected = viewer.fire.getSelectedKeyframe();
    const float rowEnd = ImGui::GetCursorPosX() + getColumnWidth(1);
    const float buttonWidth = toPixels(52);
    if (viewer.fire.getSource().keyframes.empty()) {
        drawText("To animate a setting, click its diamond in the panel.", secondaryTextColor, Font::small);
        return;
    }
    ImGui::BeginDisabled(selected == nullptr);
    ImGui::AlignTextToFramePadding();
    drawText("Easing", secondaryTextColor);
    // In the order of Easing.
    constexpr std::array labels{"Linear", "Smooth", "In", "Out", "Step"};
    for (const auto [index, label] : std::views::enumerate(labels)) {
        const auto easing = static_cast<Easing>(index);
        ImGui::SameLine(toPixels(68) + static_cast<float>(index) * toPixels(56));
        if (drawButton(label, selected != nullptr && selected->easing == easing, buttonWidth))
            viewer.fire.setSelectedEasing(easing);
    }
    ImGui::SameLine(rowEnd - buttonWidth);
    if (drawButton("Delete", false, buttonWidth))
        viewer.fire.eraseSelectedKeyframe();
    ImGui::EndDisabled();
}

double Timeline::getPlayheadTime(const ViewerState& viewer) const {
    const double time = viewer.fire->time();
    return time > visibleSeconds_ ? wrapLoopTime(viewer.fire.getSource(), time) : time;
}

float Timeline::toX(double seconds) const {
    return std::round(axisLeft_ + axisWidth_ * static_cast<float>(std::clamp(seconds / visibleSeconds_, 0.0, 1.0)));
}

double Timeline::getCursorTime() const {
    return FrameRate().roundToFrame(visibleSeconds_ *
                                    std::clamp((ImGui::GetIO().MousePos.x - axisLeft_) / axisWidth_, 0.0F, 1.0F));
}

} // namespace emberwave::ui
