#include "app/viewer/export_process.hpp"

#include "app/settings_loader.hpp"
#include "io/glib.hpp"
#include "settings/parse.hpp"

#include <glib/gstdio.h>

#include <format>

namespace emberwave {
namespace {

/// Saves `source` as `settingsFile`, and returns the arguments that render it.
std::vector<std::string> prepareRender(const SettingsSource& source, const std::string& settingsFile,
                                       const std::filesystem::path& output, bool overwrite) {
    savePreset(source, settingsFile, true);
    std::vector<std::string> arguments{"render", "--preset", settingsFile, "-o", output.string()};
    if (overwrite)
        arguments.emplace_back("--overwrite");
    return arguments;
}

/// Converts "DONE/TOTAL" to a fraction.
std::optional<double> parseProgress(std::string_view line) {
    const std::vector<std::string_view> parts = split(line, '/');
    if (parts.size() != 2 || line.find_first_not_of("0123456789/") != std::string_view::npos)
        return std::nullopt;
    constexpr Range range{1, 1e18};
    return parseNumber(parts[0], range) / parseNumber(parts[1], range);
}

} // namespace

ExportProcess::TemporaryFile::TemporaryFile() {
    g_autofree char* name = nullptr;
    GlibError error;
    const int descriptor = g_file_open_tmp("emberwave-export-XXXXXX.toml", &name, error.out());
    if (descriptor < 0)
        throw Error(std::format("cannot save the settings to export: {}", error.message()));
    g_close(descriptor, nullptr);
    path = name;
}

ExportProcess::TemporaryFile::~TemporaryFile() {
    std::remove(path.c_str());
}

ExportProcess::ExportProcess(const SettingsSource& source, std::filesystem::path output, bool overwrite)
    : output_(std::move(output)),
      process_(prepareRender(source, settingsFile_.path, output_, overwrite), "EMBERWAVE_PROGRESS") {}

bool ExportProcess::update(Notifications& notifications) {
    // Polled first, so that no line can follow those that are read.
    const std::optional<int> exitStatus = process_.pollExitStatus();
    constexpr std::string_view prefix = "emberwave: ";
    for (const std::string& line : process_.readErrorLines())
        if (line.starts_with(prefix))
            message_ = line.substr(prefix.size());
        else
            progress_ = parseProgress(line).value_or(progress_);

    if (!exitStatus)
        return true;
    if (exitStatus == 0)
        notifications.showInfo(std::format("Exported {}", output_.string()));
    else if (isCancelled_)
        notifications.showInfo("Export cancelled");
    else
        notifications.showError("export failed: " +
                                (message_.empty() ? std::format("exit status {}", *exitStatus) : message_));
    return false;
}

void ExportProcess::cancel() {
    if (!std::exchange(isCancelled_, true))
        process_.terminate();
}

} // namespace emberwave
