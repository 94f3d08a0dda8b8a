#pragma once

#include <optional>
#include <string>
#include <vector>

namespace emberwave {

/// Another instance of this program, whose standard error is captured. The destructor terminates it and waits.
class ChildProcess {
public:
    /// Adds `variable`, with the value 1, to the child's environment. Throws Error if it cannot be started.
    ChildProcess(const std::vector<std::string>& arguments, const char* variable);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// The complete lines of standard error since the previous call. Does not block.
    std::vector<std::string> readErrorLines();
    /// Empty while it runs. A process that a signal killed has 128 plus that signal's number.
    std::optional<int> pollExitStatus();
    /// Sends SIGTERM.
    void terminate() const;

private:
    int processId_ = 0;
    int errorDescriptor_ = -1;
    std::string incompleteLine_;
    std::optional<int> exitStatus_;
};

} // namespace emberwave
