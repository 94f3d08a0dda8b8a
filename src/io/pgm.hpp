#pragma once

#include <emberwave/image.hpp>

#include <filesystem>

namespace emberwave {

/// Writes a binary PGM atomically, at the bit depth of `heat`.
void savePgm(const Heat& heat, const std::filesystem::path& file, bool overwrite);

} // namespace emberwave
