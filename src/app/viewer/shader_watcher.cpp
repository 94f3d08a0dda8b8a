#include "app/viewer/shader_watcher.hpp"

#include "io/files.hpp"
#include "model/shader_library.hpp"
#include "settings/embedded.hpp"

#include <format>

namespace emberwave {

ShaderWatcher::ShaderWatcher(std::filesystem::path directory) : directory_(std::move(directory)) {
    if (scanDirectory().empty())
        throw UsageError(std::format("no shaders in '{}': expected a directory with the layout of Emberwave's shaders/",
                                     directory_.string()));
}

bool ShaderWatcher::update(ViewerState& viewer, double now) {
    constexpr double pollSeconds = 0.2;
    if (now < nextPollTime_)
        return false;
    nextPollTime_ = now + pollSeconds;
    const FileStates fileStates = scanDirectory();
    if (fileStates == fileStates_)
        return false;
    fileStates_ = fileStates;
    try {
        std::map<std::string, std::string> sources;
        for (const auto& [path, fileState] : fileStates)
            sources[getShaderName(path)] = toUtf8(readFile(directory_ / path, 1));
        viewer.fire->replaceShaders(sources);
        isReplacementActive_ = true;
        viewer.shaderError.clear();
        viewer.notifications.showInfo("Shaders loaded");
    } catch (const Error& error) {
        viewer.shaderError = error.what();
        printError(viewer.shaderError);
    }
    return true;
}

bool ShaderWatcher::revertToBuiltIn(ViewerState& viewer, const Error& error) {
    if (!std::exchange(isReplacementActive_, false))
        return false;
    viewer.shaderError = error.what();
    printError(viewer.shaderError);
    viewer.fire->replaceShaders({});
    return true;
}

/// Checks only the names of built-in shaders, which excludes editor backup files.
ShaderWatcher::FileStates ShaderWatcher::scanDirectory() const {
    FileStates fileStates;
    for (const auto& [builtInPath, text] : getEmbeddedFiles()) {
        if (!builtInPath.starts_with("shaders/"))
            continue;
        // By its name, or by its path in the project's shaders/.
        for (const std::string& path :
             {getShaderName(builtInPath), std::string(builtInPath.substr(builtInPath.find('/') + 1))}) {
            std::error_code error;
            const std::uintmax_t size = std::filesystem::file_size(directory_ / path, error);
            if (!error)
                fileStates[path] = {std::filesystem::last_write_time(directory_ / path, error), size};
        }
    }
    return fileStates;
}

} // namespace emberwave
