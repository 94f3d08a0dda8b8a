#pragma once

#include "platform/window.hpp"

namespace emberwave::ui {

/// The Dear ImGui context of a window, in framebuffer pixels. Its only input is `addEvent`.
class ImGuiBackend {
public:
    explicit ImGuiBackend(AppWindow& window);
    ImGuiBackend(const ImGuiBackend&) = delete;
    ImGuiBackend& operator=(const ImGuiBackend&) = delete;
    ~ImGuiBackend();

    void addEvent(const Event& event);
    /// ImGui samples keys and buttons once per frame, so each press or release needs its own frame.
    [[nodiscard]] bool needsFrameBeforeNextEvent() const { return needsFrame_; }
    /// Releases every key and mouse button.
    void releaseAllInput();

    void beginFrame();
    void endFrame();

private:
    AppWindow& window_;
    float scale_ = 0;
    double previousFrameTime_ = 0;
    std::optional<glm::dvec2> cursorPosition_;
    std::optional<glm::dvec2> previousCursorPosition_; ///< As passed to ImGui in the previous frame.
    bool buttonDown_ = false;
    bool pressDeferred_ = false;
    bool releaseDeferred_ = false;
    std::vector<int> keysDown_;
    bool needsFrame_ = false;
};

/// Pixels per UI point: `contentScale`, or more for a large framebuffer.
float computeUiScale(glm::ivec2 framebufferSize, float contentScale);

} // namespace emberwave::ui
