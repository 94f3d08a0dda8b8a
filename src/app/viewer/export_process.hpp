#pragma once

#include "app/viewer/notifications.hpp"
#include "platform/child_process.hpp"
#include "settings/settings_source.hpp"

#include <filesystem>

namespace emberwave {

/// Runs `emberwave render` on a temporary settings file, so that the output cannot differ from the command line's.
/// The destructor cancels it.
class ExportProcess {
public:
    ExportProcess(const SettingsSource& source, std::filesystem::path output, bool overwrite);

    /// Reads the progress. Once the process has exited, shows the result and returns false.
    bool update(Notifications& notifications);
    void cancel();
    /// From 0 to 1.
    [[nodiscard]] double getProgress() const { return progress_; }

private:
    struct TemporaryFile {
        TemporaryFile();
        TemporaryFile(const TemporaryFile&) = delete;
        TemporaryFile& operator=(const TemporaryFile&) = delete;
        ~TemporaryFile();
        std::string path;
    };

    std::filesystem::path output_;
    TemporaryFile settingsFile_;
    ChildProcess process_;
    double progress_ = 0;
    std::string message_; ///< The last one from `render`.
    bool isCancelled_ = false;
};

} // namespace emberwave
