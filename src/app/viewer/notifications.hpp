#pragma once

#include <string>

namespace emberwave {

/// An opacity that stays at 1 for `visibleSeconds`, then falls linearly to 0.
class FadeTimer {
public:
    static constexpr double fadeSeconds = 0.6;

    void show(double now, double visibleSeconds) { endTime_ = now + visibleSeconds + fadeSeconds; }
    void hide() { endTime_ = 0; }
    [[nodiscard]] float getOpacity(double now) const;

private:
    double endTime_ = 0;
};

/// The on-screen status or error message. Each message replaces the previous one.
class Notifications {
public:
    void showInfo(std::string message) { showMessage(std::move(message), false); }
    /// Also prints `message` to standard error.
    void showError(std::string message);

    /// Runs `action` and shows any exception as an error. Returns whether it succeeded.
    bool runReportingErrors(const auto& action) {
        try {
            action();
            return true;
        } catch (const std::exception& error) {
            showError(error.what());
            return false;
        }
    }

    [[nodiscard]] const std::string& getMessage() const { return message_; }
    [[nodiscard]] bool isError() const { return isError_; }
    [[nodiscard]] float getOpacity(double now) const { return fade_.getOpacity(now); }

private:
    void showMessage(std::string message, bool isError);

    std::string message_;
    bool isError_ = false;
    FadeTimer fade_;
};

/// Prints "emberwave: MESSAGE" to standard error.
void printError(std::string_view message);

} // namespace emberwave
