#include "app/export/clip_length.hpp"

#include "io/audio_file.hpp"
#include "io/file_clip.hpp"
#include "model/burn_out.hpp"
#include "model/plume.hpp"
#include "settings/option_applicability.hpp"

namespace emberwave {

std::optional<glm::dvec2> getFrontInterval(const Settings& settings) {
    if (!settings.fuelPicture || !hasBurnFront(settings))
        return std::nullopt;
    const double start = settings.burn.value_or(glm::dvec2(0)).x;
    return glm::dvec2(start, start + settings.spread);
}

double getAnimationEnd(const Settings& settings, glm::ivec2 size) {
    double end = 0;
    if (const auto front = getFrontInterval(settings)) {
        Settings crossing = settings;
        crossing.burn = front;
        // With `burn`, the end of the flames is measured instead.
        end = settings.burn ? front->y : getFadeOutTime(crossing, size);
    }
    for (const Keyframe& keyframe : settings.keyframes)
        end = std::max(end, keyframe.time);
    return end;
}

double getFadeOutTime(const Settings& settings, glm::ivec2 size) {
    return std::max(getBurnOutTime(settings, size),
                    settings.burn.value_or(glm::dvec2(0)).y + getMaxPlumeLifetime(settings));
}

std::optional<double> getMediaDuration(const SettingsSource& source, const Settings& settings) {
    if (const auto clip = std::dynamic_pointer_cast<FileClip>(settings.fuelClip);
        clip && (!source.fuelVideo.empty() || !clip->getSource().repeats))
        return clip->getSource().duration;
    if (const auto sound = std::dynamic_pointer_cast<AudioFile>(settings.audio))
        return sound->getDuration();
    for (const auto& layer : {settings.backgroundClip, settings.foregroundClip})
        if (const auto clip = std::dynamic_pointer_cast<FileClip>(layer); clip && !clip->getSource().repeats)
            return clip->getSource().duration;
    return std::nullopt;
}

} // namespace emberwave
