#include "app/export/progress.hpp"

#include "io/files.hpp"

#include <cmath>
#include <cstdlib>
#include <print>

namespace emberwave {
namespace {

bool isMachineReadable() {
    const char* value = std::getenv("EMBERWAVE_PROGRESS");
    return value != nullptr && std::string_view(value) == "1";
}

bool hasBar() {
    return isTerminal(stderr) && !isMachineReadable();
}

} // namespace

Progress::~Progress() {
    if (completedCount_ > 1)
        std::fwrite(getClearSequence().data(), 1, getClearSequence().size(), stderr);
}

std::string_view Progress::getClearSequence() {
    return hasBar() ? "\r\033[K" : "";
}

void Progress::advance() {
    const Clock::time_point now = Clock::now();
    // The first frame also pays for compiling and seeking, so the estimate leaves it out.
    if (++completedCount_ == 1)
        firstCompletionTime_ = now;
    if (now - lastPrintTime_ < std::chrono::milliseconds(100))
        return;
    if (isMachineReadable())
        std::println(stderr, "{}/{}", completedCount_, totalCount_);
    else if (completedCount_ > 1 && hasBar())
        printBar(now);
    else
        return;
    lastPrintTime_ = now;
}

void Progress::printBar(Clock::time_point now) const {
    const double secondsPerFrame =
        std::chrono::duration<double>(now - firstCompletionTime_).count() / static_cast<double>(completedCount_ - 1);
    const std::int64_t remainingSeconds =
        std::llround(secondsPerFrame * static_cast<double>(totalCount_ - completedCount_));
    constexpr int width = 30;
    std::print(stderr, "{}[{:<{}}] {:>3}%  {}:{:02}:{:02} left", getClearSequence(),
               std::string(width * completedCount_ / totalCount_, '#'), width, 100 * completedCount_ / totalCount_,
               remainingSeconds / 3600, remainingSeconds / 60 % 60, remainingSeconds % 60);
}

} // namespace emberwave
