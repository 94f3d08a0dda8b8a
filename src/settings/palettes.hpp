#pragma once

#include <emberwave/settings.hpp>

#include <string>

namespace emberwave {

struct NamedPalette {
    std::string name;
    Palette colours;
};

const std::vector<NamedPalette>& getBuiltInPalettes();
bool isPaletteName(std::string_view name);

/// Throws UsageError unless `colorCount` is from 1 to maxPaletteColors.
void checkPaletteLength(std::size_t colorCount);

} // namespace emberwave
