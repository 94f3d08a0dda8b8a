#pragma once

#include "support/temporary_directory.hpp"

#include <functional>
#include <map>
#include <optional>

namespace emberwave::test {

using Arguments = std::vector<std::string>;

struct LaunchOptions {
    std::filesystem::path folder{}; ///< The working directory; inherited if empty.
    std::map<std::string, std::string>
        environment{}; ///< Overrides of the inherited environment. An empty value unsets the variable.
};

struct ProcessResult {
    int status = 0; ///< The exit status, or 128 plus the signal that killed it.
    std::string out;
    std::string err;
    long peakKilobytes = 0;
};

/// A child process, terminated by the destructor. The constructor throws if it cannot be started.
class Process {
public:
    explicit Process(const Arguments& command, const LaunchOptions& launchOptions = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] int id() const { return processId_; }
    [[nodiscard]] bool running();
    void signal(int signalNumber);
    /// The output captured so far.
    [[nodiscard]] std::string out() const { return logDirectory_.read("out"); }
    [[nodiscard]] std::string err() const { return logDirectory_.read("err"); }
    ProcessResult wait();

private:
    void reap(int options);

    TemporaryDirectory logDirectory_;
    int processId_ = 0;
    std::optional<ProcessResult> result_;
};

/// Runs `command`, searching PATH, and waits for it to exit.
ProcessResult run(const Arguments& command, const LaunchOptions& launchOptions = {});
/// Prepends the path of the built emberwave executable to `arguments`.
Arguments makeEmberwaveCommand(Arguments arguments);
/// Polls `condition` every 20 ms. Returns false on timeout.
bool waitUntil(const std::function<bool()>& condition, double timeoutSeconds = 60);

} // namespace emberwave::test
