#include "app/export/flipbook_metadata.hpp"

#include "io/glib.hpp"
#include "io/pending_file.hpp"

#include <format>
#include <print>

namespace emberwave {
namespace {

namespace fs = std::filesystem;

/// The last component of `file`, as a JSON string.
std::string quoteFileName(const fs::path& file) {
    const Owned<char, g_free> name(g_utf8_make_valid(file.filename().c_str(), -1));
    std::string quoted = "\"";
    for (const char character : std::string_view(name.get())) {
        if (character == '"' || character == '\\' || g_ascii_iscntrl(character))
            quoted += std::format("\\u{:04x}", static_cast<int>(character));
        else
            quoted += character;
    }
    return quoted + '"';
}

/// Empty if `file` is not a small, readable, regular file.
std::string readExistingMetadata(const fs::path& file) {
    try {
        std::error_code ignoredError;
        return fs::is_regular_file(file, ignoredError) ? readFile(file, 1) : "";
    } catch (const Error&) {
        return "";
    }
}

} // namespace

fs::path getMotionSheetPath(fs::path sheetFile) {
    return sheetFile.replace_extension() += "_motion.png";
}

void saveFlipbookMetadata(const Job& job, const fs::path& sheetFile, std::string_view alphaMode,
                          std::optional<float> motionScale, bool overwrite) {
    const glm::ivec2 grid = job.flipbook.value_or(glm::ivec2(1));
    const std::string header =
        std::format("{{\n  \"generator\": \"emberwave\",\n  \"image\": {},", quoteFileName(sheetFile));
    std::string json = header + std::format(R"(
  "columns": {},
  "rows": {},
  "cellWidth": {},
  "cellHeight": {},
  "frameCount": {},
  "fps": {},
  "loop": {},
  "alpha": "{}")",
                                            grid.x, grid.y, job.size.x, job.size.y, job.frameCount, job.fps.toDouble(),
                                            job.settings.loop.has_value(), alphaMode);
    if (motionScale)
        json += std::format(",\n  \"motionVectors\": {{\"image\": {}, \"scale\": {}}}",
                            quoteFileName(getMotionSheetPath(sheetFile)), *motionScale);
    json += "\n}\n";

    const fs::path file = fs::path(sheetFile).replace_extension(".json");
    const std::string existingJson = readExistingMetadata(file);
    const bool describesSheet = existingJson.starts_with(header);
    std::error_code ignoredError;
    if (fs::symlink_status(file, ignoredError).type() == fs::file_type::not_found || (describesSheet && overwrite))
        saveFile(json, file, describesSheet);
    else if (existingJson != json)
        std::println(stderr, "emberwave: the flipbook's metadata was not written to '{}': {}", file.string(),
                     describesSheet ? "add --overwrite to replace that file"
                                    : "that file is not this flipbook's, so move it or choose another -o");
}

} // namespace emberwave
