#include "c_api/context_thread.hpp"

namespace emberwave {

ContextThread::ContextThread(const std::optional<std::string>& device) {
    try {
        runTask([&] { context_.emplace(device, HeadlessContext::Owner::library); });
    } catch (...) {
        stopThread();
        throw;
    }
}

ContextThread::~ContextThread() {
    stopThread();
}

void ContextThread::runTask(const std::function<void()>& task) {
    task_ = std::packaged_task<void()>(std::cref(task));
    std::future<void> result = task_.get_future();
    taskReady_.release();
    result.get();
}

void ContextThread::serveTasks() {
    for (taskReady_.acquire(); task_.valid(); taskReady_.acquire())
        std::exchange(task_, {})();
    context_.reset();
}

void ContextThread::stopThread() {
    taskReady_.release();
    thread_.join();
}

} // namespace emberwave
