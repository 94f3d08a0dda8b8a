#include "io/pending_file.hpp"

#include <emberwave/error.hpp>

#include <fcntl.h>
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#include <format>
#include <optional>

namespace emberwave {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void throwWriteErrorFor(const fs::path& file) {
    const char* reason = g_strerror(errno);
    throw Error(std::format("cannot write '{}': {}", file.string(), reason));
}

/// Checks `name` in `directory`, and returns its permissions if it exists. Errors call it `displayName`.
std::optional<mode_t> checkReplaceableAt(int directory, const fs::path& name, const fs::path& displayName,
                                         bool overwrite) {
    struct stat status{};
    const bool exists = fstatat(directory, name.c_str(), &status, 0) == 0;
    if (!exists && errno != ENOENT)
        throwWriteErrorFor(displayName);
    if (exists && !S_ISREG(status.st_mode))
        throw Error(std::format("cannot write '{}': it is a directory or a device", displayName.string()));
    if (!overwrite && fstatat(directory, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0)
        throw Error(std::format("'{}' exists: add --overwrite to replace it", displayName.string()));
    return exists ? std::optional(status.st_mode & ALLPERMS) : std::nullopt;
}

} // namespace

void checkReplaceable(const fs::path& file, bool overwrite) {
    checkReplaceableAt(AT_FDCWD, file, file, overwrite);
}

fs::path resolveSymlinks(fs::path file) {
    constexpr int maxLinkCount = 40; // The kernel's limit; a cycle then fails when it is opened.
    std::error_code ignoredError;
    for (int linkCount = 0; linkCount < maxLinkCount && fs::is_symlink(file, ignoredError); ++linkCount)
        file = file.parent_path() / fs::read_symlink(file);
    return file;
}

PendingFile::Descriptor::~Descriptor() {
    if (value >= 0)
        close(value);
}

PendingFile::PendingFile(fs::path file, bool overwrite)
    : file_(std::move(file)), overwrite_(overwrite),
      removalGuard_([this] { createTemporaryFile(); },
                    [this] { unlinkat(directory_.value, temporaryName_.c_str(), 0); }) {}

void PendingFile::createTemporaryFile() {
    checkReplaceable(file_, overwrite_);
    const fs::path target = resolveSymlinks(file_);
    targetName_ = target.filename();
    directory_.value = open((target.parent_path() / ".").c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (directory_.value < 0)
        throwWriteError();
    temporaryName_ = std::format(".emberwave-{:08x}{:08x}", g_random_int(), g_random_int());
    const int descriptor =
        openat(directory_.value, temporaryName_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        throwWriteError();
    stream_.reset(fdopen(descriptor, "r+b"));
}

void PendingFile::commit() {
    if (std::ferror(getStream()) != 0 || std::fclose(stream_.release()) != 0)
        throwWriteError();
    // Check again: the file may have been created during a long render.
    if (const auto permissions = checkReplaceableAt(directory_.value, targetName_, file_, overwrite_))
        fchmodat(directory_.value, temporaryName_.c_str(), *permissions, 0); // May fail: FAT has no permissions.
    if (renameat(directory_.value, temporaryName_.c_str(), directory_.value, targetName_.c_str()) != 0)
        throwWriteError();
}

void PendingFile::throwWriteError() const {
    throwWriteErrorFor(file_);
}

void saveFile(std::string_view bytes, const fs::path& file, bool overwrite) {
    PendingFile pendingFile(file, overwrite);
    std::fwrite(bytes.data(), 1, bytes.size(), pendingFile.getStream());
    pendingFile.commit();
}

} // namespace emberwave
