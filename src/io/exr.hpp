#pragma once

#include <glm/vec2.hpp>

#include <filesystem>
#include <span>

namespace emberwave {

/// Writes half-float RGBA pixels atomically as OpenEXR. Throws Error, also if the file exists and `overwrite` is false.
/// Without `alpha`, the file has no alpha channel.
void saveExr(std::span<const std::byte> pixels, glm::ivec2 size, const std::filesystem::path& file, bool overwrite,
             bool alpha);

} // namespace emberwave
