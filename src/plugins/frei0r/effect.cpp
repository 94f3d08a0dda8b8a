#include "effect.hpp"

#include "c_api_support.hpp"

#include <dlfcn.h>
#include <glib.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <span>
#include <stdexcept>
#include <utility>

namespace emberwave::frei0r {
namespace {

/// Splits at white space, with a shell's quotes.
std::vector<std::string> splitOptions(const std::string& options) {
    g_auto(GStrv) words = nullptr;
    g_autoptr(GError) error = nullptr;
    int wordCount = 0;
    if (g_shell_parse_argv(options.c_str(), &wordCount, &words, &error) == FALSE &&
        error->code != G_SHELL_ERROR_EMPTY_STRING)
        throw std::runtime_error(std::string("bad options: ") + error->message);
    return {words, words + wordCount};
}

bool isOpaque(std::span<const std::uint8_t> pixels) {
    for (std::size_t offset = 3; offset < pixels.size(); offset += 4)
        if (pixels[offset] != 255)
            return false;
    return true;
}

/// Sets alpha from BT.709 luma. Without a threshold, even the shadows of a video would burn and hide the flames.
void applyLumaKey(std::span<std::uint8_t> pixels, double threshold) {
    constexpr int gain = 16; // Full alpha 16 levels above the threshold.
    const int minLuma = static_cast<int>(255 * (threshold > 0 ? std::min(threshold, 1.0) : 0));
    for (std::size_t offset = 0; offset < pixels.size(); offset += 4) {
        const int luma = (54 * pixels[offset] + 183 * pixels[offset + 1] + 19 * pixels[offset + 2]) >> 8;
        pixels[offset + 3] = static_cast<std::uint8_t>(std::clamp(gain * (luma - minLuma), 0, 255));
    }
}

std::string_view getModuleName(const void* address) {
    Dl_info module{};
    const std::string_view path = dladdr(address, &module) != 0 ? module.dli_fname : "";
    return path.substr(path.rfind('/') + 1);
}

/// frei0r specifies seconds, but FFmpeg passes milliseconds. The calling module tells them apart, even when one process
/// has both MLT and FFmpeg loaded.
double getTicksPerSecond(const std::string& timeUnit, const void* caller) {
    if (timeUnit == "seconds" || timeUnit == "milliseconds")
        return timeUnit == "seconds" ? 1 : 1000;
    if (timeUnit != "auto" && !timeUnit.empty())
        throw std::runtime_error("bad time_unit '" + timeUnit + "': expected auto, seconds or milliseconds");
    const std::string_view name = getModuleName(caller);
    return name.contains("avfilter") || name.starts_with("ffmpeg") || name.starts_with("ffplay") ? 1000 : 1;
}

void printError(const char* message, const void* caller) {
    const bool mayBeTruncated =
        getModuleName(caller).contains("mlt") && std::strstr(message, "unknown setting") != nullptr;
    std::fprintf(stderr, "emberwave: %s%s\n", message,
                 mayBeTruncated ? ". MLT reads a value that contains '=' as keyframes, so begin options with '0='"
                                : "");
}

} // namespace

void Effect::drawFrame(double hostTime, const void* caller, const std::uint8_t* input, std::uint8_t* output) noexcept {
    try {
        const bool isPaused = std::exchange(previousTime_, hostTime) == hostTime;
        const bool isThresholdChanged = std::exchange(previousThreshold_, threshold) != threshold;
        if (parameters != appliedParameters_ || (isPaused && isThresholdChanged))
            restartFire(caller, input != nullptr);
        if (fire_) {
            if (input != nullptr)
                uploadInput(input);
            checkStatus(emberwave_seek(fire_.get(), hostTime / ticksPerSecond_));
            checkStatus(emberwave_read_pixels(fire_.get(), output, getByteCount()));
            return;
        }
    } catch (const std::exception& error) {
        if (!std::exchange(hasReportedError_, true))
            printError(error.what(), caller);
    }
    if (input != nullptr)
        std::memmove(output, input, getByteCount());
    else
        std::memset(output, 0, getByteCount());
}

std::vector<std::string> Effect::listOptions(bool hasInput) const {
    std::vector<std::string> options{"preset=" + (parameters.preset.empty() ? Parameters().preset : parameters.preset)};
    if (!parameters.text.empty())
        options.push_back("text=" + parameters.text);
    if (hasInput)
        options.insert(options.end(), {"fuel-box=0,0,1,1", "fuel-mask=alpha", "fuel-layer=front", "alpha"});
    // The last value of an option counts: the user overrides the above, but the host decides the size.
    options.append_range(splitOptions(parameters.options));
    options.push_back("size=" + std::to_string(width_) + 'x' + std::to_string(height_));
    return options;
}

/// Reconfiguring would keep the heat, and a paused editor would show the flames of the previous parameters.
void Effect::restartFire(const void* caller, bool hasInput) {
    fire_.reset();
    hasReportedError_ = false;
    appliedParameters_ = parameters;
    ticksPerSecond_ = getTicksPerSecond(parameters.timeUnit, caller);
    const std::vector<std::string> options = listOptions(hasInput);
    const std::vector<const char*> pointers = toOptionPointers(options);
    checkStatus(emberwave_create_headless(nullptr, width_, height_, pointers.data(), std::out_ptr(fire_)));
}

void Effect::uploadInput(const std::uint8_t* input) {
    const bool isKeyed = isOpaque({input, getByteCount()});
    if (isKeyed) {
        keyedInput_.assign(input, input + getByteCount());
        applyLumaKey(keyedInput_, threshold);
    }
    checkStatus(emberwave_set_fuel_pixels(fire_.get(), isKeyed ? keyedInput_.data() : input, width_, height_));
    checkStatus(emberwave_set_scene_pixels(fire_.get(), isKeyed ? input : nullptr, width_, height_));
}

} // namespace emberwave::frei0r
