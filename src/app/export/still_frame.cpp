#include "app/export/still_frame.hpp"

#include "app/export/clip_length.hpp"
#include "model/burn_out.hpp"
#include "model/step_clock.hpp"
#include "settings/rule_traits.hpp"

#include <algorithm>
#include <cmath>

namespace emberwave {
namespace {

/// Flames take as long to reach their full height as to go out.
double getRiseSeconds(Settings settings, glm::ivec2 size) {
    settings.burn = std::nullopt;
    return getBurnOutTime(settings, size);
}

} // namespace

std::int64_t selectStillFrame(const Settings& settings, glm::ivec2 size, FrameRate fps) {
    const auto ceilToFrame = [&](double seconds) { return std::llround(std::ceil(seconds * fps.toDouble())); };
    constexpr int warmUpStepCount = 120;
    if (!getRuleTraits(settings.rule).hasBoundedHistory)
        return ceilToFrame(StepClock(settings, size).getSeconds(warmUpStepCount));
    if (settings.fuel == Fuel::none && !settings.fuelPicture)
        return 0;
    if (const auto front = getFrontInterval(settings))
        return ceilToFrame(std::min((front->x + front->y) / 2, settings.burn.value_or(*front).y));
    if (!settings.burn)
        return settings.ignite ? ceilToFrame(getRiseSeconds(settings, size)) : 0;
    // The fuel fades in and out. In a short burn the flames lag it, and so are tallest after the midpoint.
    constexpr double maxFadeInSeconds = 1;
    constexpr double peakFraction = 0.7;
    const double start = settings.burn->x;
    const double delay =
        std::min(maxFadeInSeconds + getRiseSeconds(settings, size), peakFraction * (settings.burn->y - start));
    const double firstLitFrame = std::floor(start * fps.toDouble()) + 1;
    return std::llround(std::max(firstLitFrame, (start + delay) * fps.toDouble()));
}

} // namespace emberwave
