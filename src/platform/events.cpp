#include "platform/events.hpp"

#include "platform/glfw.hpp"

#include <glm/common.hpp>

#include <span>

namespace emberwave {
namespace {

using Type = Event::Type;

/// GLFW key codes are positions on a US keyboard. They remain the fallback for layouts without Latin letters.
int translateKeyForLayout(int key, int scancode) {
    const char* keyName = glfwGetKeyName(key, scancode);
    if (keyName == nullptr)
        return key;
    if (*keyName >= 'a' && *keyName <= 'z')
        return GLFW_KEY_A + (*keyName - 'a');
    const bool isPunctuationOnLetterKey = key >= GLFW_KEY_A && key <= GLFW_KEY_Z && keyName[1] == '\0';
    return isPunctuationOnLetterKey ? GLFW_KEY_UNKNOWN : key;
}

} // namespace

EventQueue::EventQueue(GLFWwindow* window) {
    events_.reserve(256);
    glfwSetWindowUserPointer(window, this);
    updateWindowGeometry(window);

    glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int scancode, int action, int modifiers) {
        if (key != GLFW_KEY_UNKNOWN)
            getQueue(source).push({Type::key, translateKeyForLayout(key, scancode), action, modifiers});
    });
    glfwSetCharCallback(window, [](GLFWwindow* source, unsigned codePoint) {
        getQueue(source).push({Type::character, static_cast<int>(codePoint)});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* source, int button, int action, int modifiers) {
        getQueue(source).push({Type::mouseButton, button, action, modifiers});
    });
    glfwSetCursorPosCallback(window, [](GLFWwindow* source, double x, double y) {
        getQueue(source).cursorPosition_ = {x, y};
        getQueue(source).push({Type::cursorMove});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* source, int entered) {
        if (entered == GLFW_FALSE)
            getQueue(source).push({Type::cursorLeave});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* source, double, double yOffset) {
        getQueue(source).push({.type = Type::scroll, .scrollOffset = yOffset});
    });
    glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
        for (const char* path : std::span(paths, count))
            getQueue(source).push({.type = Type::fileDrop, .path = path});
    });
    glfwSetWindowSizeCallback(window, [](GLFWwindow* source, int, int) { updateWindowGeometry(source); });
    glfwSetWindowPosCallback(window, [](GLFWwindow* source, int, int) { updateWindowGeometry(source); });
    // On Wayland, this is the only callback for a size that the program sets, as on leaving full screen.
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* source, int, int) { updateWindowGeometry(source); });
    glfwSetWindowContentScaleCallback(window,
                                      [](GLFWwindow* source, float, float) { getQueue(source).push({Type::redraw}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* source) { getQueue(source).push({Type::redraw}); });
}

void EventQueue::waitForEvents(double timeoutSeconds) {
    if (timeoutSeconds > 0)
        glfwWaitEventsTimeout(timeoutSeconds);
    else
        glfwPollEvents();
}

std::optional<Event> EventQueue::pop() {
    if (events_.empty())
        return std::nullopt;
    Event event = std::move(events_[readIndex_++]);
    if (readIndex_ == events_.size()) {
        events_.clear();
        readIndex_ = 0;
    }
    return event;
}

EventQueue& EventQueue::getQueue(GLFWwindow* window) {
    return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window));
}

/// GLFW sends no cursor event when the window moves under a stationary cursor.
void EventQueue::updateWindowGeometry(GLFWwindow* window) {
    EventQueue& queue = getQueue(window);
    glfwGetWindowSize(window, &queue.windowSize_.x, &queue.windowSize_.y);
    glfwGetCursorPos(window, &queue.cursorPosition_.x, &queue.cursorPosition_.y);
    queue.push({Type::moveOrResize});
}

void EventQueue::push(Event event) {
    event.cursorPosition = (cursorPosition_ + 0.5) / glm::dvec2(glm::max(windowSize_, 1));
    events_.push_back(std::move(event));
}

} // namespace emberwave
