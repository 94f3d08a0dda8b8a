#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace emberwave {

/// A shader's name is the last two components of its path, such as "heat/flame.comp".
std::string getShaderName(const std::filesystem::path& path);

/// The text of the built-in shaders, by name.
std::map<std::string, std::string> getBuiltInShaders();

} // namespace emberwave
