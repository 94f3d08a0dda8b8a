#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

namespace emberwave {

struct FileCloser {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using FilePointer = std::unique_ptr<std::FILE, FileCloser>;

/// Distinguishes a path from a mistyped built-in name: true if it exists, or has a directory or an extension.
bool looksLikeFile(const std::filesystem::path& name);

/// "cannot read 'FILE'", which a colon and the cause follow.
std::string getReadErrorPrefix(const std::filesystem::path& file);

/// Throws Error if `file` cannot be read, or is larger than `maxMegabytes`.
std::string readFile(const std::filesystem::path& file, int maxMegabytes);

/// Converts UTF-16 with a byte-order mark, as Windows programs write it. Returns other input unchanged.
std::string toUtf8(std::string bytes);

bool isTerminal(std::FILE* stream);

} // namespace emberwave
