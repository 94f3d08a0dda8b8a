#pragma once

#include <functional>
#include <list>
#include <string>

namespace emberwave {

/// Makes each signal that would terminate the process run every CleanupGuard first, even if other threads are blocked.
/// A signal that is already ignored or handled stays so. Ignores SIGXFSZ, so that the write fails instead. Call once.
void installCleanupSignalHandlers();

/// After that, makes SIGINT, SIGTERM and SIGHUP print `message` and exit with status 1, and ignores SIGPIPE.
void exitCleanlyOnInterrupt(std::string message);

/// A scope guard that also runs when a signal terminates the process.
class CleanupGuard {
public:
    /// Calls `acquire` and registers `release` atomically with respect to a signal.
    CleanupGuard(const std::function<void()>& acquire, std::function<void()> release);
    CleanupGuard(const CleanupGuard&) = delete;
    CleanupGuard& operator=(const CleanupGuard&) = delete;
    ~CleanupGuard();

private:
    std::list<std::function<void()>>::iterator callback_;
};

} // namespace emberwave
