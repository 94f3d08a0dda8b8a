#include "io/interrupt.hpp"

#include <semaphore.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace emberwave {
namespace {

std::mutex cleanupMutex;
std::list<std::function<void()>> cleanupCallbacks; ///< Newest first.
std::string interruptMessage;
std::atomic<int> receivedSignal;
sem_t signalSemaphore;

void raiseWithDefaultAction(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handleSignal(int signal) {
    receivedSignal = signal;
    sem_post(&signalSemaphore);
}

/// The thread that caused the signal must not resume, so it waits for the cleanup, which it may itself be blocking.
void handleSynchronousSignal(int signal) {
    constexpr unsigned timeoutSeconds = 5;
    handleSignal(signal);
    sleep(timeoutSeconds);
    raiseWithDefaultAction(signal);
}

void cleanUpAfterSignal() {
    while (sem_wait(&signalSemaphore) != 0) {
    }
    const int signal = receivedSignal;
    // Never unlocked, so that no thread creates another file or reports an error that the cleanup causes.
    cleanupMutex.lock();
    for (const auto& release : cleanupCallbacks)
        release();
    if (!interruptMessage.empty() && (signal == SIGINT || signal == SIGTERM || signal == SIGHUP))
        std::fputs(interruptMessage.c_str(), stderr);
    else
        raiseWithDefaultAction(signal);
    std::_Exit(1);
}

void replaceDefaultAction(int signal, void (*handler)(int)) {
    if (struct sigaction action{}; sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_DFL)
        std::signal(signal, handler);
}

/// `ulimit -t` sets both limits, and at the hard limit the kernel sends SIGKILL instead of SIGXCPU.
void lowerSoftCpuLimit() {
    if (rlimit limit{}; getrlimit(RLIMIT_CPU, &limit) == 0 && limit.rlim_cur == limit.rlim_max &&
                        limit.rlim_max != RLIM_INFINITY && limit.rlim_max > 1) {
        --limit.rlim_cur;
        setrlimit(RLIMIT_CPU, &limit);
    }
}

} // namespace

void installCleanupSignalHandlers() {
    sem_init(&signalSemaphore, 0, 0);
    std::thread(cleanUpAfterSignal).detach();
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU,
                             SIGIO, SIGPWR, SIGSTKFLT})
        replaceDefaultAction(signal, handleSignal);
    for (int signal = SIGRTMIN; signal <= SIGRTMAX; ++signal)
        replaceDefaultAction(signal, handleSignal);
    for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGPIPE, SIGSEGV, SIGSYS, SIGTRAP})
        replaceDefaultAction(signal, handleSynchronousSignal);
    std::signal(SIGXFSZ, SIG_IGN);
    lowerSoftCpuLimit();
}

void exitCleanlyOnInterrupt(std::string message) {
    const std::scoped_lock lock(cleanupMutex);
    interruptMessage = std::move(message);
    // A script's background job starts with SIGINT ignored.
    std::signal(SIGINT, handleSignal);
    std::signal(SIGPIPE, SIG_IGN);
}

CleanupGuard::CleanupGuard(const std::function<void()>& acquire, std::function<void()> release) {
    const std::scoped_lock lock(cleanupMutex);
    acquire();
    callback_ = cleanupCallbacks.insert(cleanupCallbacks.begin(), std::move(release));
}

CleanupGuard::~CleanupGuard() {
    const std::scoped_lock lock(cleanupMutex);
    (*callback_)();
    cleanupCallbacks.erase(callback_);
}

} // namespace emberwave
