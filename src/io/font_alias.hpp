#pragma once

#include <string>

namespace emberwave {

/// Whether fontconfig resolves `family` to a font of that name or to a declared substitute, as it does for Arial.
/// False if the match is only the generic fallback that any name gets.
bool isFontFamilyResolvable(const std::string& family);

} // namespace emberwave
