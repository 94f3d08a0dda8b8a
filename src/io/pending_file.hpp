#pragma once

#include "io/files.hpp"
#include "io/interrupt.hpp"

namespace emberwave {

/// Throws Error if `file` exists, even as a dangling symbolic link, unless `overwrite` is set. A directory or a device
/// is never replaceable.
void checkReplaceable(const std::filesystem::path& file, bool overwrite);

/// The file that a write to `file` replaces or creates: the target, if it is a symbolic link.
std::filesystem::path resolveSymlinks(std::filesystem::path file);

/// Writes a file atomically, through a temporary file in the same directory, which may be renamed meanwhile. Without
/// commit(), the temporary file is removed and an existing file is unchanged.
class PendingFile {
public:
    PendingFile(std::filesystem::path file, bool overwrite);

    /// These two locate the temporary file, for a child process to write to.
    [[nodiscard]] int getDirectoryDescriptor() const { return directory_.value; }
    [[nodiscard]] const std::string& getTemporaryName() const { return temporaryName_; }
    /// Open for reading and writing.
    [[nodiscard]] std::FILE* getStream() const { return stream_.get(); }
    /// Renames the temporary file to the destination. Throws Error if any write to the stream failed.
    void commit();
    /// Throws Error, with the message for errno.
    [[noreturn]] void throwWriteError() const;

private:
    struct Descriptor {
        int value = -1;
        ~Descriptor();
    };

    void createTemporaryFile();

    std::filesystem::path file_;
    bool overwrite_;
    Descriptor directory_;
    std::string targetName_;
    std::string temporaryName_;
    FilePointer stream_;
    CleanupGuard removalGuard_;
};

/// Writes `file` atomically.
void saveFile(std::string_view bytes, const std::filesystem::path& file, bool overwrite);

} // namespace emberwave
