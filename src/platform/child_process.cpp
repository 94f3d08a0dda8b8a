#include "platform/child_process.hpp"

#include <emberwave/error.hpp>

#include <fcntl.h>
#include <glib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <format>

namespace emberwave {
namespace {

/// Makes SIGTERM reach the child, whatever this process inherited, and sends it if this process dies.
void setUpChild(void*) {
    sigset_t signals;
    sigemptyset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    std::signal(SIGTERM, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

} // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& arguments, const char* variable) {
    const std::string program = std::filesystem::read_symlink("/proc/self/exe");
    std::vector<const char*> argv{program.c_str()};
    for (const std::string& argument : arguments)
        argv.push_back(argument.c_str());
    argv.push_back(nullptr);

    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), variable, "1", TRUE);
    const auto flags = static_cast<GSpawnFlags>(G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL);
    g_autoptr(GError) error = nullptr;
    if (g_spawn_async_with_pipes(nullptr, const_cast<char**>(argv.data()), environment, flags, setUpChild, nullptr,
                                 &processId_, nullptr, nullptr, &errorDescriptor_, &error) == FALSE)
        throw Error(std::format("cannot start {}: {}", program, error->message));
    fcntl(errorDescriptor_, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    terminate();
    // Draining the pipe keeps the child from blocking on it.
    for (constexpr useconds_t pollMicroseconds = 5000; !pollExitStatus(); usleep(pollMicroseconds))
        readErrorLines();
    close(errorDescriptor_);
}

std::vector<std::string> ChildProcess::readErrorLines() {
    std::array<char, 4096> buffer{};
    for (ssize_t length = 0; (length = read(errorDescriptor_, buffer.data(), buffer.size())) > 0;)
        incompleteLine_.append(buffer.data(), length);
    std::vector<std::string> lines;
    for (std::size_t end = 0; (end = incompleteLine_.find('\n')) != std::string::npos;
         incompleteLine_.erase(0, end + 1))
        lines.push_back(incompleteLine_.substr(0, end));
    return lines;
}

std::optional<int> ChildProcess::pollExitStatus() {
    if (int status = 0; !exitStatus_ && waitpid(processId_, &status, WNOHANG) != 0)
        exitStatus_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    return exitStatus_;
}

void ChildProcess::terminate() const {
    if (!exitStatus_)
        kill(processId_, SIGTERM);
}

} // namespace emberwave
