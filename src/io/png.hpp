#pragma once

#include <emberwave/image.hpp>

#include <filesystem>
#include <span>

namespace emberwave {

/// Writes RGBA pixels of 8 or 16 bits a channel atomically. Throws Error, also if the file exists and `overwrite` is
/// false. Without `alpha`, the file has no alpha channel.
void savePng(std::span<const std::byte> pixels, glm::ivec2 size, const std::filesystem::path& file, bool overwrite,
             bool alpha);

inline void savePng(const Picture& picture, const std::filesystem::path& file, bool overwrite, bool alpha = true) {
    savePng(std::as_bytes(std::span(picture.values)), picture.size, file, overwrite, alpha);
}

} // namespace emberwave
