#include "io/output_name.hpp"

#include "settings/parse.hpp"

#include <glib.h>

#include <charconv>
#include <filesystem>
#include <format>

namespace emberwave {
namespace {

Format detectFormat(std::string_view name) {
    if (name == "-")
        return Format::raw;
    for (const auto& [extension, format] :
         {std::pair(".png", Format::png), std::pair(".exr", Format::exr), std::pair(".pgm", Format::pgm),
          std::pair(".gif", Format::gif), std::pair(".mp4", Format::mp4), std::pair(".webm", Format::webm),
          std::pair(".mov", Format::mov)})
        if (toLowerCase(name).ends_with(extension))
            return format;
    throw UsageError(
        std::format("bad output '{}': expected a .png, .exr, .pgm, .gif, .mp4, .webm or .mov, or -", name));
}

} // namespace

OutputName::OutputName(std::string name) : name_(std::move(name)), format_(detectFormat(name_)) {
    const std::size_t fileNameOffset = name_.size() - std::filesystem::path(name_).filename().string().size();
    for (std::size_t percentIndex = name_.find('%', fileNameOffset); percentIndex != std::string::npos;
         percentIndex = name_.find('%', percentIndex + 1)) {
        // The extension ends the name, so these indices are in bounds.
        const std::size_t specifierIndex = name_.find_first_not_of("0123456789", percentIndex + 1);
        const std::string width = name_.substr(percentIndex + 1, specifierIndex - percentIndex - 1);
        const bool startsWord = !width.starts_with('0') && g_ascii_isalpha(name_[specifierIndex + 1]); // "100%done.png"
        if (name_[specifierIndex] != 'd' || startsWord)
            continue;
        if (placeholder_ || width.size() > 2)
            throw UsageError(std::format("bad output '{}': expected one frame number, such as %04d", name_));
        placeholder_ = {percentIndex, specifierIndex + 1, width.empty() ? 0 : std::stoi(width)};
    }
    if (placeholder_ && isVideo(format_))
        throw UsageError(
            std::format("bad output '{}': a video is one file; only .png, .exr and .pgm are numbered", name_));
}

std::string OutputName::getPath(std::int64_t frame) const {
    if (!placeholder_)
        return name_;
    return std::format("{}{:0{}}{}", name_.substr(0, placeholder_->begin), frame, std::max(1, placeholder_->digitCount),
                       name_.substr(placeholder_->end));
}

std::optional<std::int64_t> OutputName::parseFrameNumber(std::string_view file) const {
    if (!placeholder_ || file.size() <= name_.size() - (placeholder_->end - placeholder_->begin))
        return std::nullopt;
    std::int64_t frame = 0;
    std::from_chars(file.data() + placeholder_->begin, file.data() + file.size() - (name_.size() - placeholder_->end),
                    frame);
    return file == getPath(frame) ? std::optional(frame) : std::nullopt;
}

} // namespace emberwave
