#pragma once

#include <chrono>
#include <string_view>

namespace emberwave {

/// A bar with the time left, on standard error if that is a terminal. The destructor erases it. If the
/// environment variable EMBERWAVE_PROGRESS is 1, it prints lines of DONE/TOTAL instead, at most 10 a second.
class Progress {
public:
    explicit Progress(std::int64_t totalCount) : totalCount_(totalCount) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void advance();

    /// What to print before a message, to erase any bar.
    static std::string_view getClearSequence();

private:
    using Clock = std::chrono::steady_clock;

    void printBar(Clock::time_point now) const;

    std::int64_t totalCount_;
    std::int64_t completedCount_ = 0;
    Clock::time_point firstCompletionTime_;
    Clock::time_point lastPrintTime_;
};

} // namespace emberwave
