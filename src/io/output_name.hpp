#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace emberwave {

enum class Format { png, exr, pgm, raw, gif, mp4, webm, mov };

constexpr bool isVideo(Format format) {
    return format >= Format::gif;
}

/// The value of -o. In the file name, "%d" or "%04d" is a placeholder for the frame number; any other "%" is literal.
class OutputName {
public:
    /// Throws UsageError for an unknown extension, or an invalid placeholder.
    explicit OutputName(std::string name);

    [[nodiscard]] const std::string& getName() const { return name_; }
    [[nodiscard]] Format getFormat() const { return format_; }
    [[nodiscard]] bool isNumbered() const { return placeholder_.has_value(); }
    [[nodiscard]] std::string getPath(std::int64_t frame) const;
    /// The inverse of getPath(). Empty if `file` does not match the pattern.
    [[nodiscard]] std::optional<std::int64_t> parseFrameNumber(std::string_view file) const;

private:
    struct Placeholder {
        std::size_t begin;
        std::size_t end;
        int digitCount;
    };

    std::string name_;
    Format format_;
    std::optional<Placeholder> placeholder_;
};

} // namespace emberwave
