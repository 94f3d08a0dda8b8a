#include "platform/headless_devices.hpp"

#include <emberwave/error.hpp>

#include <algorithm>
#include <format>
#include <ranges>

namespace emberwave {
namespace {

namespace fs = std::filesystem;
using Kind = DeviceCandidate::Kind;

bool isDecimal(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool containsIgnoringCase(std::string_view text, std::string_view substring) {
    const auto toLower = [](char character) {
        return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    };
    return std::ranges::contains_subrange(text, substring, {}, toLower, toLower);
}

std::string formatDevice(std::size_t index, const DeviceStatus& status) {
    return std::format("device {} ({}){}", index + 1, status.name,
                       status.error ? " cannot be opened: " + *status.error : "");
}

std::string joinMessages(const std::vector<std::string>& messages) {
    return messages | std::views::join_with(std::string_view("; ")) | std::ranges::to<std::string>();
}

[[noreturn]] void throwNoDriver() {
    throw Error(std::format("OpenGL 4.3 is needed, but {}", noDriverMessage));
}

/// The entries of `directory` named `prefix` and then a number.
std::vector<fs::path> findNumberedFiles(const fs::path& directory, std::string_view prefix) {
    std::vector<fs::path> files;
    std::error_code ignoredError;
    for (const fs::directory_entry& entry : fs::directory_iterator(directory, ignoredError))
        if (const std::string name = entry.path().filename().string();
            name.starts_with(prefix) && isDecimal(name.substr(prefix.size())))
            files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

} // namespace

DeviceList::DeviceList(std::vector<DeviceCandidate> candidates) : candidates_(std::move(candidates)) {
    std::ranges::stable_sort(candidates_, {}, &DeviceCandidate::kind);
}

DeviceStatus DeviceList::openAt(std::size_t index) const {
    const DeviceCandidate& candidate = candidates_[index];
    DeviceStatus status = candidate.open();
    // Mesa substitutes llvmpipe on a DRM device that it has no driver for.
    if (candidate.kind == Kind::hardware && status.isSoftware)
        status = {.error = std::format("its driver provides only the software renderer {}", status.name)};
    if (status.name.empty())
        status.name = candidate.fallbackName;
    return status;
}

std::vector<DeviceStatus> DeviceList::probeAll() const {
    std::vector<DeviceStatus> statuses;
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
        DeviceStatus status = openAt(index);
        const bool hasNewRenderer =
            !status.glVersion.empty() && !std::ranges::contains(statuses, status.name, &DeviceStatus::name);
        if (candidates_[index].kind != Kind::surfaceless || hasNewRenderer)
            statuses.push_back(std::move(status));
    }
    return statuses;
}

std::optional<std::string> DeviceList::openDefault() const {
    std::vector<std::string> hardwareErrors;
    std::vector<std::string> allErrors;
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
        const DeviceStatus status = openAt(index);
        if (!status.error) {
            if (!status.isSoftware || hardwareErrors.empty())
                return std::nullopt;
            return std::format("using the software renderer {}, because {}", status.name, joinMessages(hardwareErrors));
        }
        const Kind kind = candidates_[index].kind;
        if (kind == Kind::hardware)
            hardwareErrors.push_back(formatDevice(index, status));
        if (kind != Kind::surfaceless || (allErrors.empty() && !status.glVersion.empty()))
            allErrors.push_back(formatDevice(index, status));
    }
    if (allErrors.empty())
        throwNoDriver();
    throw Error(joinMessages(allErrors));
}

void DeviceList::openMatching(std::string_view selector) const {
    // Longer numbers are model names, such as 4090.
    const bool isNumber = isDecimal(selector) && selector.size() <= 2;
    std::vector<std::string> errors;
    for (std::size_t index = 0; index < candidates_.size() && !selector.empty(); ++index) {
        if (isNumber && std::stoul(std::string(selector)) != index + 1)
            continue;
        if (candidates_[index].kind == Kind::surfaceless && probeAll().size() <= index)
            continue;
        const DeviceStatus status = openAt(index);
        if (!isNumber && !containsIgnoringCase(status.name, selector))
            continue;
        if (!status.error)
            return;
        errors.push_back(formatDevice(index, status));
    }
    if (!errors.empty())
        throw Error(joinMessages(errors));

    std::vector<std::string> devices;
    for (const DeviceStatus& status : probeAll())
        devices.push_back(formatDevice(devices.size(), status));
    if (devices.empty())
        throwNoDriver();
    throw UsageError(std::format("bad device '{}': expected the number or part of the name of one of: {}", selector,
                                 joinMessages(devices)));
}

std::vector<fs::path> findGpuNodes(const fs::path& devDirectory) {
    const std::vector<fs::path> renderNodes = findNumberedFiles(devDirectory / "dri", "renderD");
    return renderNodes.empty() ? findNumberedFiles(devDirectory, "nvidia") : renderNodes;
}

} // namespace emberwave
