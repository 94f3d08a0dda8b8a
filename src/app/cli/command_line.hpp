#pragma once

namespace emberwave {

/// Returns the exit status: 0 on success, 1 on failure, 2 on a usage error.
int runCommandLine(int argc, char** argv);

} // namespace emberwave
