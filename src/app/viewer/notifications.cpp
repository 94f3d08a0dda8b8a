#include "app/viewer/notifications.hpp"

#include "platform/window.hpp"

#include <algorithm>
#include <format>

namespace emberwave {

float FadeTimer::getOpacity(double now) const {
    return static_cast<float>(std::clamp((endTime_ - now) / fadeSeconds, 0.0, 1.0));
}

void Notifications::showError(std::string message) {
    printError(message);
    showMessage(std::move(message), true);
}

void Notifications::showMessage(std::string message, bool isError) {
    constexpr double charactersPerSecond = 20;
    const double readingSeconds = std::min(static_cast<double>(message.size()) / charactersPerSecond, 6.0);
    fade_.show(AppWindow::getTime(), readingSeconds + (isError ? 4 : 1));
    message_ = std::move(message);
    isError_ = isError;
}

void printError(std::string_view message) {
    // std::print would throw if standard error is closed.
    std::fputs(std::format("emberwave: {}\n", message).c_str(), stderr);
}

} // namespace emberwave
