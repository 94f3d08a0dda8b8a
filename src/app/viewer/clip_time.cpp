#include "app/viewer/clip_time.hpp"

#include "app/export/clip_length.hpp"
#include "app/viewer/render_command.hpp"
#include "settings/rule_traits.hpp"

#include <algorithm>
#include <cmath>

namespace emberwave {

double computeClipLength(const SettingsSource& source, const Settings& settings) {
    if (source.frames)
        return static_cast<double>(*source.frames) / source.fps.value_or(FrameRate()).toDouble();
    if (source.duration)
        return *source.duration;
    if (source.loop)
        return *source.loop;
    const double animationEnd = getAnimationEnd(settings, source.size);
    if (source.burn && getRuleTraits(source.rule).hasBoundedHistory)
        return std::max(getFadeOutTime(settings, source.size), animationEnd);
    return getMediaDuration(source, settings).value_or(std::max(defaultVideoSeconds, animationEnd));
}

double getLastKeyframeTime(const Settings& settings) {
    return settings.keyframes.empty() ? 0 : std::ranges::max_element(settings.keyframes, {}, &Keyframe::time)->time;
}

double wrapLoopTime(const Settings& settings, double seconds) {
    return settings.loop && seconds > *settings.loop ? std::fmod(seconds, *settings.loop) : seconds;
}

double toKeyframeTime(const Settings& settings, double seconds) {
    const double frameTime = wrapLoopTime(settings, ceilToFrameIndex(seconds) / FrameRate().toDouble());
    return std::floor(frameTime * 1000 + 1e-6) / 1000;
}

} // namespace emberwave
