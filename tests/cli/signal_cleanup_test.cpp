#include "io/pending_file.hpp"
#include "support/temporary_directory.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace emberwave::test {
namespace {

void raiseWithPendingFile(int signal, const std::string& file) {
    const rlimit noCoreDump{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreDump);
    std::signal(signal, SIG_DFL);
    installCleanupSignalHandlers();
    const PendingFile pendingFile(file, false);
    std::raise(signal);
    sleep(10);
}

TEST(SignalCleanupDeathTest, EveryTerminatingSignalRemovesTheTemporaryFile) {
    const TemporaryDirectory directory;
    const std::set excludedSignals{SIGKILL, SIGSTOP, SIGTSTP, SIGTTIN,  SIGTTOU,
                                   SIGCONT, SIGCHLD, SIGURG,  SIGWINCH, SIGXFSZ};
    for (int signal = 1; signal <= SIGRTMAX; ++signal) {
        const bool isReservedByLibc = signal > SIGSYS && signal < SIGRTMIN;
        if (excludedSignals.contains(signal) || isReservedByLibc)
            continue;
        EXPECT_EXIT(raiseWithPendingFile(signal, directory / "a.png"), testing::KilledBySignal(signal), "");
        ASSERT_THAT(directory.names(), testing::IsEmpty()) << signal;
    }
}

} // namespace
} // namespace emberwave::test
