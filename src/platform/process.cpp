#include "platform/process.hpp"

#include <malloc.h>

#include <csignal>
#include <initializer_list>

namespace emberwave {
namespace {

volatile std::sig_atomic_t stopRequested = 0;

} // namespace

void releaseFreedMemory() {
    malloc_trim(0);
}

void installStopSignalHandlers() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that was ignored at startup, as under nohup, stays ignored. A second signal gets the default action.
        const auto handler = [](int signalNumber) {
            stopRequested = 1;
            std::signal(signalNumber, SIG_DFL);
        };
        if (std::signal(signal, handler) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
}

bool isStopRequested() {
    return stopRequested != 0;
}

} // namespace emberwave
