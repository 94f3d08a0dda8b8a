#include "app/viewer/ui/statistics.hpp"

#include "app/viewer/ui/widgets.hpp"
#include "gl/driver.hpp"

#include <algorithm>
#include <format>
#include <functional>

namespace emberwave::ui {
namespace {

constexpr std::array<const char*, passCount> passNames{"fuel", "heat", "colour", "glow", "sparks", "layers", "wave"};

float getContentWidth() {
    return toPixels(260);
}

void drawRightAlignedText(float right, std::string_view text, ImU32 color) {
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetStyle().WindowPadding.x + right -
                         ImGui::CalcTextSize(text.data(), text.data() + text.size()).x);
    drawText(text, color);
}

} // namespace

Statistics::Statistics(Fire& fire) : fire_(fire), timer_(fire), rendererName_(gl::getRenderer()) {}

void Statistics::draw(double now, bool paused, float top) {
    if (const auto times = timer_.endFrame(); times && !paused)
        for (std::size_t pass = 0; pass < passCount; ++pass)
            passTimes_[pass].addSample((*times)[pass]);
    if (previousFrameTime_ && !paused)
        frameTimes_.addSample(static_cast<float>(1000 * (now - *previousFrameTime_)));
    previousFrameTime_ = paused ? std::nullopt : std::optional(now);

    beginOverlay("statistics", {ImGui::GetIO().DisplaySize.x - toPixels(10), top + toPixels(10)}, {1, 0});
    drawText("FRAME", secondaryTextColor, Font::heading);
    drawText(std::format("{:.1f} ms", frameTimes_.getMean()), accentColor);
    drawRightAlignedText(getContentWidth(), std::format("max {:.1f} ms", frameTimes_.getMax()), secondaryTextColor);
    frameTimes_.drawPlot(1.1F * frameTimes_.getMax(), toPixels(44));

    drawHeading("GPU MILLISECONDS PER FRAME");
    const float maxMilliseconds = std::ranges::max(passTimes_, {}, &TimeHistory::getMax).getMax();
    for (std::size_t pass = 0; pass < passCount; ++pass) {
        const ImU32 color = passTimes_[pass].getMax() > 0 ? textColor : secondaryTextColor;
        drawText(passNames[pass], color);
        drawRightAlignedText(toPixels(112), std::format("{:.2f}", passTimes_[pass].getMean()), color);
        ImGui::SameLine(0, toPixels(10));
        passTimes_[pass].drawPlot(maxMilliseconds, ImGui::GetTextLineHeight());
    }

    const glm::ivec2 size = fire_.size();
    ImGui::Dummy({0, toPixels(2)});
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + getContentWidth());
    drawText(std::format("{}x{}, {} px cells, {:.0f} steps/s\n{}", size.x, size.y, fire_.cellSize(), fire_.stepRate(),
                         rendererName_),
             secondaryTextColor, Font::small);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

void Statistics::TimeHistory::addSample(float milliseconds) {
    const auto capacity = static_cast<int>(samples.size());
    samples[nextIndex] = milliseconds;
    nextIndex = (nextIndex + 1) % capacity;
    sampleCount = std::min(sampleCount + 1, capacity);
}

float Statistics::TimeHistory::getMean() const {
    return std::ranges::fold_left(samples, 0.0F, std::plus()) / static_cast<float>(std::max(sampleCount, 1));
}

float Statistics::TimeHistory::getMax() const {
    return std::ranges::max(samples);
}

/// Draws a bar chart from the ImGui cursor to the right edge, oldest sample first.
void Statistics::TimeHistory::drawPlot(float maxMilliseconds, float height) const {
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetStyle().WindowPadding.x + getContentWidth() - ImGui::GetCursorPosX();
    const float barWidth = width / static_cast<float>(samples.size());
    const float bottom = origin.y + height;
    ImDrawList& drawList = *ImGui::GetWindowDrawList();
    drawList.AddRectFilled(origin, {origin.x + width, bottom}, controlColor);
    for (std::size_t index = 0; index < samples.size() && maxMilliseconds > 0; ++index) {
        const float left = origin.x + static_cast<float>(index) * barWidth;
        drawList.AddRectFilled(
            {left, bottom - height * samples[(nextIndex + index) % samples.size()] / maxMilliseconds},
            {left + barWidth, bottom}, accentColor);
    }
    ImGui::Dummy({width, height});
}

} // namespace emberwave::ui
