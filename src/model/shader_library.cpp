#include "model/shader_library.hpp"

#include "settings/embedded.hpp"

namespace emberwave {

std::string getShaderName(const std::filesystem::path& path) {
    return (path.parent_path().filename() / path.filename()).generic_string();
}

std::map<std::string, std::string> getBuiltInShaders() {
    std::map<std::string, std::string> sources;
    for (const auto& [path, text] : getEmbeddedFiles())
        if (path.starts_with("shaders/"))
            sources.emplace(getShaderName(path), text);
    return sources;
}

} // namespace emberwave
