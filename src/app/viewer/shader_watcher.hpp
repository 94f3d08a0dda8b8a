#pragma once

#include "app/viewer/viewer_state.hpp"

#include <filesystem>

namespace emberwave {

/// Reloads the shaders in a directory when a file changes. After a compile error the previous shaders stay in use.
class ShaderWatcher {
public:
    /// Throws UsageError if `directory` contains no file with the name of a built-in shader.
    explicit ShaderWatcher(std::filesystem::path directory);

    /// Returns whether a file changed.
    bool update(ViewerState& viewer, double now);
    /// Shows `error` and restores the built-in shaders. Returns false if they are already in use.
    bool revertToBuiltIn(ViewerState& viewer, const Error& error);

private:
    using FileStates = std::map<std::string, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
    [[nodiscard]] FileStates scanDirectory() const;

    std::filesystem::path directory_;
    FileStates fileStates_;
    bool isReplacementActive_ = false;
    double nextPollTime_ = 0;
};

} // namespace emberwave
