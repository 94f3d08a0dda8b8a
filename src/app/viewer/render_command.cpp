#include "app/viewer/render_command.hpp"

#include "model/step_clock.hpp"
#include "settings/keyframes.hpp"
#include "settings/options.hpp"
#include "settings/presets.hpp"

#include <glib.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <format>

namespace emberwave {
namespace {

/// In frames: above floating-point error, and below the shortest simulation step.
constexpr double frameTolerance = 1e-4;

std::string quoteForShell(const std::string& text) {
    const auto isShellSafe = [](char character) {
        return g_ascii_isalnum(character) || std::string_view("_-+.,/:").contains(character);
    };
    if (!text.empty() && std::ranges::all_of(text, isShellSafe))
        return text;
    const g_autofree gchar* quoted = g_shell_quote(text.c_str());
    return quoted;
}

std::string formatArgument(const Option& option, std::string value) {
    if (option.field.kind == Option::Kind::flag)
        return std::format(" --{}{}", option.name, parseFlag(value) ? "" : "=false");
    if (option.isFilePath(value))
        value = std::filesystem::absolute(value).string();
    // One argument an item, since the system limits the length of an argument.
    std::string arguments;
    for (const std::string_view item : option.field.kind == Option::Kind::list ? split(value, Option::listSeparator)
                                                                               : std::vector<std::string_view>{value})
        arguments +=
            std::format(" --{}{}{}", option.name, item.starts_with('-') ? "=" : " ", quoteForShell(std::string(item)));
    return arguments;
}

/// By default `render` adjusts the step rate to the frame rate, so this sets it if the result would differ.
void pinStepRate(SettingsSource& source, double stepRate) {
    Settings renderSettings = source;
    renderSettings.stepRate =
        source.stepRate.value_or(getEvenStepRate(source, source.size, source.fps.value_or(FrameRate())));
    if (StepClock(renderSettings, source.size).stepRate != stepRate)
        source.stepRate = stepRate;
}

/// Sets the render options of `source` to produce the single frame at `time`.
void configureSingleFrame(SettingsSource& source, SimulationTime time) {
    source.fps = std::nullopt;
    source.frames = std::nullopt;
    source.duration = std::nullopt;
    source.flipbook = std::nullopt;
    source.start = std::llround(ceilToFrameIndex(time.seconds));
    // Single-stepping can stop between frames. Setting fps to the step rate makes every step a frame.
    const auto isOnFrameBoundary = [&](double fps) {
        return std::abs(std::remainder(time.seconds * fps, 1)) < frameTolerance;
    };
    const Option& fps = getOption("fps");
    if (!isOnFrameBoundary(FrameRate().toDouble()) && isOnFrameBoundary(time.stepRate) &&
        time.stepRate >= fps.field.range.minimum && time.stepRate <= fps.field.range.maximum) {
        fps.set(source, std::format("{:.9g}", time.stepRate));
        source.start = std::llround(time.seconds * time.stepRate);
    }
    pinStepRate(source, time.stepRate);
}

} // namespace

std::string buildRenderCommand(SettingsSource source, const std::string& presetName, SettingsSource preset,
                               SimulationTime time) {
    configureSingleFrame(source, time);
    for (SettingsSource* const settings : {&source, &preset})
        transformKeyframePaths(settings->keyframes,
                               [](const std::string& path) { return std::filesystem::absolute(path).string(); });
    // An option on the command line resets the preset's conflicting options and keyframes, which must then be
    // repeated.
    const SettingsSource originalPreset = preset;
    for (const Option& option : getOptions())
        if (option.get(source) != option.get(originalPreset)) {
            option.resetConflictingOptions(preset, option.get(source));
            std::erase_if(preset.keyframes, [&](const Keyframe& keyframe) { return keyframe.name == option.name; });
        }
    std::string command =
        std::format("emberwave render --{}ignite --preset ", source.ignite ? "" : "no-") +
        quoteForShell(isPresetName(presetName) ? presetName : std::filesystem::absolute(presetName).string());
    for (const Option& option : getOptions())
        if (const std::string value = option.get(source); option.name != "ignite" && value != option.get(preset))
            command += formatArgument(option, value);
    return command + " -o fire.png";
}

SettingsSource adaptToRender(SettingsSource source) {
    // A loop is the part that repeats, without the cold start.
    source.ignite = source.ignite && !source.loop;
    if (!source.fps)
        pinStepRate(source, StepClock(source, source.size).stepRate);
    return source;
}

double ceilToFrameIndex(double seconds) {
    return std::abs(std::ceil(seconds * FrameRate().toDouble() - frameTolerance));
}

} // namespace emberwave
