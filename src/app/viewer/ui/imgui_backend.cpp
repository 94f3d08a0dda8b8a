#include "app/viewer/ui/imgui_backend.hpp"

#include "app/viewer/ui/theme.hpp"
#include "platform/glfw.hpp"

#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <cmath>
#include <utility>

/// Replaces GLFW's function. ImGui's GLFW backend creates cursors that this program never displays, and GLFW 3.3
/// crashes doing so on a Wayland compositor with no pointer device.
extern "C" [[gnu::weak]] GLFWcursor* glfwCreateStandardCursor(int) {
    return nullptr;
}

namespace emberwave::ui {

ImGuiBackend::ImGuiBackend(AppWindow& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    // A blinking caret would force a paused window to redraw.
    io.ConfigInputTextCursorBlink = false;
    ImGui_ImplGlfw_InitForOpenGL(window.getHandle(), false);
    ImGui_ImplOpenGL3_Init("#version 430 core");
}

ImGuiBackend::~ImGuiBackend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiBackend::addEvent(const Event& event) {
    using Type = Event::Type;
    const bool pressed = event.action == GLFW_PRESS;
    if (event.type == Type::cursorLeave && !buttonDown_)
        cursorPosition_.reset();
    else if (event.type == Type::cursorMove || event.type == Type::mouseButton || event.type == Type::scroll)
        cursorPosition_ = event.cursorPosition;

    if (event.type == Type::character) {
        ImGui::GetIO().AddInputCharacter(event.code);
    } else if (event.type == Type::scroll) {
        ImGui_ImplGlfw_ScrollCallback(window_.getHandle(), 0, event.scrollOffset);
    } else if (event.type == Type::mouseButton && event.code == GLFW_MOUSE_BUTTON_LEFT) {
        // Defer the release by one frame, so that an active slider receives the final cursor position.
        releaseDeferred_ = buttonDown_ && !pressed && cursorPosition_ != previousCursorPosition_;
        // Defer a press that follows text, which would otherwise go to the field that the press activates.
        pressDeferred_ = pressed && !ImGui::GetIO().InputQueueCharacters.empty();
        buttonDown_ = pressed;
        needsFrame_ = true;
    } else if (event.type == Type::key && event.action != GLFW_REPEAT) {
        // Printable keys arrive as character events, of which ImGui accepts any number per frame.
        const bool isPrintable = event.code < GLFW_KEY_ESCAPE && (event.modifiers & GLFW_MOD_CONTROL) == 0;
        if (pressed ? isPrintable : std::erase(keysDown_, event.code) == 0)
            return;
        if (pressed)
            keysDown_.push_back(event.code);
        ImGui_ImplGlfw_KeyCallback(window_.getHandle(), event.code, 0, event.action, event.modifiers);
        needsFrame_ |= event.code < GLFW_KEY_LEFT_SHIFT;
    }
}

void ImGuiBackend::releaseAllInput() {
    for (const int key : std::exchange(keysDown_, {}))
        ImGui_ImplGlfw_KeyCallback(window_.getHandle(), key, 0, GLFW_RELEASE, 0);
    buttonDown_ = pressDeferred_ = releaseDeferred_ = needsFrame_ = false;
    cursorPosition_.reset();
}

void ImGuiBackend::beginFrame() {
    const glm::vec2 framebufferSize = window_.getFramebufferSize();
    if (const float scale = computeUiScale(framebufferSize, window_.getContentScale()); scale != scale_) {
        applyTheme(scale);
        if (std::exchange(scale_, scale) != 0) {
            // Only the texture: ImGui 1.86 would keep the sizes of destroyed vertex buffers, and overrun the new ones.
            ImGui_ImplOpenGL3_DestroyFontsTexture();
            ImGui_ImplOpenGL3_CreateFontsTexture();
        }
    }
    ImGui_ImplOpenGL3_NewFrame();

    ImGuiIO& io = ImGui::GetIO();
    const double now = AppWindow::getTime();
    // Clamped, so that one slow frame does not trigger key repeat.
    io.DeltaTime = static_cast<float>(std::clamp(now - std::exchange(previousFrameTime_, now), 1e-4, 0.1));
    io.DisplaySize = {framebufferSize.x, framebufferSize.y};
    const glm::vec2 cursorPixel = cursorPosition_ ? glm::vec2(*cursorPosition_) * framebufferSize : glm::vec2(-FLT_MAX);
    io.MousePos = {cursorPixel.x, cursorPixel.y};
    io.MouseDown[ImGuiMouseButton_Left] = (buttonDown_ && !pressDeferred_) || releaseDeferred_;
    previousCursorPosition_ = cursorPosition_;
    ImGui::NewFrame();
}

void ImGuiBackend::endFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    needsFrame_ = pressDeferred_ || releaseDeferred_;
    pressDeferred_ = releaseDeferred_ = false;
}

float computeUiScale(glm::ivec2 framebufferSize, float contentScale) {
    // Quantised to 0.25, so that a resize rarely rebuilds the font atlas.
    constexpr float referenceHeight = 1080;
    const float sizeScale =
        std::floor(4 * static_cast<float>(std::min(framebufferSize.x, framebufferSize.y)) / referenceHeight) / 4;
    return std::clamp(std::max(contentScale, sizeScale), 1.0F, 4.0F);
}

} // namespace emberwave::ui
