#include "io/files.hpp"

#include "io/glib.hpp"

#include <emberwave/error.hpp>

#include <unistd.h>

#include <format>
#include <fstream>

namespace emberwave {

namespace fs = std::filesystem;

bool looksLikeFile(const fs::path& name) {
    std::error_code ignoredError;
    return name.has_parent_path() || name.has_extension() || fs::is_regular_file(name, ignoredError);
}

std::string getReadErrorPrefix(const fs::path& file) {
    return std::format("cannot read '{}'", file.string());
}

std::string readFile(const fs::path& file, int maxMegabytes) {
    const std::size_t maxBytes = static_cast<std::size_t>(maxMegabytes) << 20;
    const auto checkLength = [&](std::uintmax_t length) {
        if (length > maxBytes)
            throw Error(std::format("{}: it is larger than {} MB", getReadErrorPrefix(file), maxMegabytes));
    };
    std::ifstream stream(file, std::ios::binary);
    if (stream && fs::is_regular_file(file))
        checkLength(fs::file_size(file));
    std::string bytes;
    for (char buffer[1 << 16]; stream.read(buffer, sizeof buffer).gcount() > 0; checkLength(bytes.size()))
        bytes.append(buffer, stream.gcount());
    if (!stream.eof())
        throw Error(std::format("{}: {}", getReadErrorPrefix(file), g_strerror(errno)));
    return bytes;
}

std::string toUtf8(std::string bytes) {
    if (!bytes.starts_with("\xff\xfe") && !bytes.starts_with("\xfe\xff"))
        return bytes;
    gsize length = 0;
    const Owned<char, g_free> text(
        g_convert(bytes.data(), std::ssize(bytes), "UTF-8", "UTF-16", nullptr, &length, nullptr));
    return text ? std::string(text.get(), length) : bytes;
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) == 1;
}

} // namespace emberwave
