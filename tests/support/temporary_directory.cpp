#include "support/temporary_directory.hpp"

#include "io/glib.hpp"
#include "io/pending_file.hpp"

#include <algorithm>

namespace emberwave::test {

namespace fs = std::filesystem;

TemporaryDirectory::TemporaryDirectory() {
    GlibError error;
    const Owned<char, g_free> createdPath(g_dir_make_tmp("emberwave-test-XXXXXX", error.out()));
    if (!createdPath)
        throw std::runtime_error(error.message());
    path_ = createdPath.get();
}

TemporaryDirectory::~TemporaryDirectory() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TemporaryDirectory::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    saveFile(bytes, path_ / name, true);
    return *this / name;
}

std::string TemporaryDirectory::read(const std::string& name) const {
    return readFile(path_ / name, 1024);
}

std::vector<std::string> TemporaryDirectory::names() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(path_))
        names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
}

} // namespace emberwave::test
