#pragma once

namespace emberwave {

/// Returns free heap pages to the system. malloc would otherwise retain them after the window shrinks.
void releaseFreedMemory();

/// Makes SIGINT, SIGTERM and SIGHUP set `isStopRequested`, so that destructors run and restore the desktop state.
void installStopSignalHandlers();
bool isStopRequested();

} // namespace emberwave
