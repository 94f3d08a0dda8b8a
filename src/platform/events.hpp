#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <string>
#include <vector>

struct GLFWwindow;

namespace emberwave {

struct Event {
    enum class Type { key, character, mouseButton, cursorMove, cursorLeave, scroll, fileDrop, moveOrResize, redraw };

    Type type = Type::redraw;
    int code = 0;                 ///< A GLFW key or mouse button, or a code point. Letter keys follow the layout.
    int action = 0;               ///< GLFW_PRESS, GLFW_REPEAT or GLFW_RELEASE.
    int modifiers = 0;            ///< A bit mask of GLFW_MOD_* flags.
    double scrollOffset = 0;      ///< Vertical scroll steps; positive is up.
    std::string path{};           ///< The dropped file.
    glm::dvec2 cursorPosition{0}; ///< Normalised window coordinates, with the origin at the top left.
};

/// A FIFO queue of the GLFW events of one window.
class EventQueue {
public:
    explicit EventQueue(GLFWwindow* window);
    EventQueue(const EventQueue&) = delete;
    EventQueue& operator=(const EventQueue&) = delete;

    /// Processes pending GLFW events, blocking for at most `timeoutSeconds` if there are none.
    static void waitForEvents(double timeoutSeconds);
    std::optional<Event> pop();
    [[nodiscard]] bool empty() const { return events_.empty(); }

private:
    static EventQueue& getQueue(GLFWwindow* window);
    static void updateWindowGeometry(GLFWwindow* window);
    void push(Event event);

    std::vector<Event> events_;
    std::size_t readIndex_ = 0;
    glm::dvec2 cursorPosition_{0}; ///< In screen coordinates, as is `windowSize_`. They may differ from pixels.
    glm::ivec2 windowSize_{1};
};

} // namespace emberwave
