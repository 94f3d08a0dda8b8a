#pragma once

#include "app/export/job.hpp"

#include <filesystem>

namespace emberwave {

std::filesystem::path getMotionSheetPath(std::filesystem::path sheetFile);

/// Writes the JSON file beside a flipbook. The user never named that file, so an existing one is no error, and
/// `overwrite` replaces it only if it was written for `sheetFile`. Otherwise it is kept, with a warning.
void saveFlipbookMetadata(const Job& job, const std::filesystem::path& sheetFile, std::string_view alphaMode,
                          std::optional<float> motionScale, bool overwrite);

} // namespace emberwave
