#pragma once

#include <map>
#include <string_view>

namespace emberwave {

using Files = std::map<std::string_view, std::string_view>;

/// The contents of the shaders and the TOML assets, keyed by path relative to the project root.
const Files& getEmbeddedFiles();

} // namespace emberwave
