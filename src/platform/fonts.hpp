#pragma once

#include <string>

namespace emberwave {

/// The path of the TrueType font that best matches a fontconfig `pattern` such as "Inter,sans-serif:bold", or an empty
/// string.
std::string findFontFile(const char* pattern);

} // namespace emberwave
