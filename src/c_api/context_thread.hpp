#pragma once

#include "platform/headless.hpp"

#include <future>
#include <semaphore>
#include <thread>

namespace emberwave {

/// A headless context that stays current on a thread of its own. Borrowing the caller's thread would fail whenever a
/// GLX context is current there, because EGL cannot replace one.
class ContextThread {
public:
    /// Throws as HeadlessContext does.
    explicit ContextThread(const std::optional<std::string>& device);
    ~ContextThread();

    /// Waits for `task`, and rethrows its exception. Calls must not overlap.
    void runTask(const std::function<void()>& task);

private:
    void serveTasks();
    void stopThread();

    std::optional<HeadlessContext> context_;
    std::packaged_task<void()> task_; ///< An empty one ends the thread.
    std::binary_semaphore taskReady_{0};
    std::thread thread_{&ContextThread::serveTasks, this};
};

} // namespace emberwave
