#pragma once

#include <emberwave/settings.hpp>

#include <cmath>
#include <string>

namespace emberwave {

constexpr int maxSide = 16000;
constexpr int maxPaletteColors = 4096;
constexpr int maxTextBytes = 4000;
constexpr std::size_t maxStrokeCount = 10000;
constexpr std::string_view liveAudioName = "live";

/// A ratio: `frames` frames in `seconds` seconds.
struct FrameRate {
    std::int64_t frames = 60;
    std::int64_t seconds = 1;

    [[nodiscard]] double toDouble() const { return static_cast<double>(frames) / static_cast<double>(seconds); }
    [[nodiscard]] double getTime(double frame) const {
        return frame * static_cast<double>(seconds) / static_cast<double>(frames);
    }
    /// The time of the frame that is nearest to `time`.
    [[nodiscard]] double roundToFrame(double time) const { return getTime(std::round(time * toDouble())); }
    bool operator==(const FrameRate&) const = default;
};

enum class BitDepth { eight, sixteen };

/// The values from a command line or a settings file. SettingsLoader loads the files named here into Settings.
struct SettingsSource : Settings {
    glm::ivec2 size{1280, 720};
    std::string paletteSource = "blackbody"; ///< A built-in name, a file path or a list of colours.
    std::string text;
    std::string font = "Sans Bold";
    std::string textColor = "white";
    std::string fuelImage;
    std::string fuelVideo;
    std::string audioFile; ///< Or `liveAudioName`.
    std::string background;
    std::string foreground;

    std::optional<FrameRate> fps;
    std::optional<std::int64_t> start;
    std::optional<std::int64_t> frames;
    std::optional<double> duration;
    std::optional<glm::ivec2> flipbook;
    bool premultiplied = false;
    bool motionVectors = false;
    BitDepth bitDepth = BitDepth::eight;

    /// Whether text, an image or a video replaces `fuel`.
    [[nodiscard]] bool hasFuelImage() const { return !text.empty() || !fuelImage.empty() || !fuelVideo.empty(); }
    bool operator==(const SettingsSource&) const = default;
};

} // namespace emberwave
