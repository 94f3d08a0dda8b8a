#include "support/process.hpp"

#include "io/glib.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace emberwave::test {

Process::Process(const Arguments& command, const LaunchOptions& launchOptions) {
    std::vector<char*> argv;
    for (const std::string& argument : command)
        argv.push_back(const_cast<char*>(argument.c_str()));
    argv.push_back(nullptr);
    char** environment = g_get_environ();
    for (const auto& [name, value] : launchOptions.environment)
        environment = value.empty() ? g_environ_unsetenv(environment, name.c_str())
                                    : g_environ_setenv(environment, name.c_str(), value.c_str(), TRUE);

    const int out = creat((logDirectory_ / "out").c_str(), 0600);
    const int err = creat((logDirectory_ / "err").c_str(), 0600);
    GlibError error;
    const gboolean started =
        g_spawn_async_with_fds(launchOptions.folder.empty() ? nullptr : launchOptions.folder.c_str(), argv.data(),
                               environment, static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD),
                               nullptr, nullptr, &processId_, -1, out, err, error.out());
    close(out);
    close(err);
    g_strfreev(environment);
    if (started == FALSE)
        throw std::runtime_error(error.message());
}

Process::~Process() {
    if (result_)
        return;
    // Try SIGTERM first, so that the process can remove its lock files.
    signal(SIGTERM);
    if (!waitUntil([this] { return !running(); }, 5))
        signal(SIGKILL);
    reap(0);
}

void Process::reap(int options) {
    int status = 0;
    rusage usage{};
    if (!result_ && wait4(processId_, &status, options, &usage) == processId_)
        result_ = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), {}, {}, usage.ru_maxrss};
}

bool Process::running() {
    reap(WNOHANG);
    return !result_;
}

void Process::signal(int signalNumber) {
    if (running())
        kill(processId_, signalNumber);
}

ProcessResult Process::wait() {
    reap(0);
    if (!result_)
        throw std::runtime_error("wait4 failed for the child process");
    return {result_->status, out(), err(), result_->peakKilobytes};
}

ProcessResult run(const Arguments& command, const LaunchOptions& launchOptions) {
    return Process(command, launchOptions).wait();
}

Arguments makeEmberwaveCommand(Arguments arguments) {
    arguments.insert(arguments.begin(), EMBERWAVE_PROGRAM);
    return arguments;
}

bool waitUntil(const std::function<bool()>& condition, double timeoutSeconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(timeoutSeconds);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

} // namespace emberwave::test
