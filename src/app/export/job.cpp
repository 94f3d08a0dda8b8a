#include "app/export/job.hpp"

#include "app/export/clip_length.hpp"
#include "app/export/still_frame.hpp"
#include "model/animation.hpp"
#include "model/step_clock.hpp"
#include "settings/options.hpp"
#include "settings/rule_traits.hpp"

#include <cmath>
#include <format>
#include <numeric>

namespace emberwave {
namespace {

std::int64_t getCellCount(glm::ivec2 flipbook) {
    return std::int64_t{flipbook.x} * flipbook.y;
}

FrameRate getFrameRate(std::int64_t frames, double seconds) {
    constexpr std::int64_t microseconds = 1'000'000;
    const FrameRate rate{frames * microseconds, std::max<std::int64_t>(1, std::llround(seconds * microseconds))};
    const std::int64_t divisor = std::gcd(rate.frames, rate.seconds);
    return {rate.frames / divisor, rate.seconds / divisor};
}

double getMaxBurnTime(const Settings& settings, glm::ivec2 size) {
    if (!getRuleTraits(settings.rule).hasBoundedHistory)
        throw UsageError("jare takes no fuel, so it never goes out: leave out --burn");
    return getFadeOutTime(settings, size);
}

/// Whether all frames have similar colours.
bool isStationary(const Settings& settings) {
    return !startsCold(settings) && !settings.burn && settings.waves.empty() && !Animation::isNeeded(settings) &&
           !getFrontInterval(settings);
}

void checkFlipbook(const SettingsSource& source, glm::ivec2 flipbook, const OutputName& output) {
    if ((output.getFormat() != Format::png && output.getFormat() != Format::exr) || output.isNumbered())
        throw UsageError(std::format("a flipbook is one .png or .exr file, not '{}'", output.getName()));
    if (const glm::ivec2 sheet = flipbook * source.size; std::max(sheet.x, sheet.y) > maxSheetSide)
        throw UsageError(std::format("the flipbook would be {}x{}, and may have {} pixels a side: --size is one cell",
                                     sheet.x, sheet.y, maxSheetSide));
    if (source.frames && *source.frames != getCellCount(flipbook))
        throw UsageError(std::format("a flipbook of {}x{} holds {} frames, not {}", flipbook.x, flipbook.y,
                                     getCellCount(flipbook), *source.frames));
}

FrameRate getFlipbookRate(const SettingsSource& source, const Settings& settings, std::int64_t cells,
                          std::optional<double> burnOutTime) {
    if (settings.loop) {
        if (source.fps && std::llround(*settings.loop * source.fps->toDouble()) != cells)
            throw UsageError(std::format("{} cells in a loop of {} s play at {:g} frames a second: leave out --fps",
                                         cells, *settings.loop, getFrameRate(cells, *settings.loop).toDouble()));
        return source.fps.value_or(getFrameRate(cells, *settings.loop));
    }
    if (source.duration && source.fps && std::llround(*source.duration * source.fps->toDouble()) != cells)
        throw UsageError(std::format("{} cells in a --duration of {} s play at {:g} frames a second: leave out --fps",
                                     cells, *source.duration, getFrameRate(cells, *source.duration).toDouble()));
    if (source.fps)
        return *source.fps;
    if (source.duration)
        return getFrameRate(cells, *source.duration);
    if (settings.burn)
        return getFrameRate(cells, burnOutTime ? *burnOutTime : getMaxBurnTime(settings, source.size));
    // A slow fire has fewer distinct frames a second.
    return {std::clamp(static_cast<std::int64_t>(StepClock(settings, source.size).stepRate), std::int64_t{1},
                       FrameRate{}.frames)};
}

/// Makes the loop a whole number of frames, and every frame advance equally.
void fitClockToFrames(Job& job) {
    Settings& settings = job.settings;
    const double fps = job.fps.toDouble();
    if (settings.loop) {
        const double fitted = job.fps.roundToFrame(*settings.loop);
        if (const Range range = getOption("loop").field.range; fitted < range.minimum || fitted > range.maximum)
            throw UsageError(std::format("a loop of {} s is {:g} s in whole frames at {:g} a second: expected {} to {}",
                                         *settings.loop, fitted, fps, range.minimum, range.maximum));
        settings.loop = fitted;
    }
    if (!settings.stepRate)
        settings.stepRate =
            std::clamp(getEvenStepRate(settings, job.size, job.fps), job.flipbook ? std::max(1.0, fps) : 1.0,
                       std::max(fps, getOption("step-rate").field.range.maximum));
    if (const double steps = StepClock(settings, job.size).stepRate; job.flipbook && steps < fps * (1 - 1e-9))
        throw UsageError(std::format("the flipbook would repeat cells: it plays {:g} a second, and the fire takes only "
                                     "{:g} steps",
                                     fps, steps));
}

bool isSingleImage(const OutputName& output) {
    return output.getFormat() != Format::raw && !isVideo(output.getFormat()) && !output.isNumbered();
}

FrameFormat selectFrameFormat(const SettingsSource& source, const OutputName& output) {
    const Format format = output.getFormat();
    if (format == Format::exr)
        return FrameFormat::linear16;
    if (source.bitDepth == BitDepth::eight)
        return FrameFormat::srgb8;
    if (format != Format::png && format != Format::mov && format != Format::raw)
        throw UsageError(std::format(
            "'{}' cannot use --bit-depth 16: write a .png, an .exr or a .mov, or use --bit-depth 8", output.getName()));
    return FrameFormat::srgb16;
}

void checkLoopIsSeamless(const SettingsSource& source, const OutputName& output) {
    if (source.loop && source.ignite &&
        (source.flipbook || (!source.frames && !source.duration && !isSingleImage(output))))
        throw UsageError("--ignite starts with no heat, so the --loop would cut to black at each repeat: add "
                         "--no-ignite");
}

/// A short burn in a long clip could fall between samples that are spread over the whole clip.
void setPaletteRange(Job& job) {
    const Settings& settings = job.settings;
    std::int64_t first = job.start;
    std::int64_t last = job.start + job.frameCount - 1;
    if (settings.burn && settings.waves.empty() && !settings.backgroundClip && !settings.foregroundClip &&
        !settings.fuelClip && getRuleTraits(settings.rule).hasBoundedHistory) {
        const auto clampToFrame = [&](double seconds) {
            return std::clamp<std::int64_t>(std::llround(seconds * job.fps.toDouble()), first, last);
        };
        first = clampToFrame(settings.burn->x);
        last = clampToFrame(getFadeOutTime(settings, job.size));
    }
    job.paletteRangeStart = first;
    job.paletteRangeLength = last - first + 1;
}

std::int64_t countFrames(const Job& job, const SettingsSource& source, const OutputName& output,
                         std::optional<double> burnOutTime) {
    if (job.flipbook)
        return getCellCount(*job.flipbook);
    if (isSingleImage(output)) {
        if (source.frames.value_or(1) > 1)
            throw UsageError(std::format("'{}' holds one frame, not {}: put %04d in the name to number them",
                                         output.getName(), source.frames.value_or(1)));
        return 1;
    }
    if (source.frames)
        return *source.frames;
    const double fps = job.fps.toDouble();
    if (source.duration)
        return std::max(1LL, std::llround(*source.duration * fps));
    if (job.settings.loop)
        return std::llround(*job.settings.loop * fps);
    const std::int64_t animationFrameCount =
        std::llround(std::ceil(getAnimationEnd(job.settings, job.size) * fps)) + 1 - job.start;
    if (job.settings.burn) {
        const std::int64_t firstDarkFrame = burnOutTime
                                                ? std::llround(*burnOutTime * fps)
                                                : std::llround(getMaxBurnTime(job.settings, job.size) * fps) + 1;
        if (job.start > firstDarkFrame && animationFrameCount < 1)
            throw UsageError(std::format("the fire is out by frame {}, before --start {}", firstDarkFrame, job.start));
        return std::max(firstDarkFrame + 1 - job.start, animationFrameCount);
    }
    if (const auto seconds = getMediaDuration(source, job.settings)) {
        const std::int64_t endFrame = std::max(1LL, std::llround(*seconds * fps));
        if (job.start >= endFrame)
            throw UsageError(std::format("the video or sound ends at frame {}, before --start {}: add --duration",
                                         endFrame - 1, job.start));
        return endFrame - job.start;
    }
    if (output.getFormat() == Format::raw)
        return 1;
    return std::max<std::int64_t>(
        {1, animationFrameCount, isVideo(output.getFormat()) ? std::llround(defaultVideoSeconds * fps) : 1});
}

} // namespace

double Job::getTime(std::int64_t frame) const {
    return fps.getTime(static_cast<double>(frame));
}

std::int64_t Job::getImageCount() const {
    return (video ? video->paletteFrameCount : 0) + frameCount;
}

std::int64_t Job::getFrameNumber(std::int64_t imageIndex) const {
    const std::int64_t sampleCount = getImageCount() - frameCount;
    if (sampleCount == 0 || imageIndex >= sampleCount)
        return start + imageIndex - sampleCount;
    return paletteRangeStart + (2 * imageIndex + 1) * paletteRangeLength / (2 * sampleCount);
}

Job planJob(const SettingsSource& source, Settings settings, const OutputName& output,
            std::optional<double> burnOutTime) {
    checkLoopIsSeamless(source, output);
    const Format format = output.getFormat();
    FrameRate fps = source.fps.value_or(format == Format::gif ? FrameRate{25} : FrameRate{});
    if (source.flipbook) {
        checkFlipbook(source, *source.flipbook, output);
        fps = getFlipbookRate(source, settings, getCellCount(*source.flipbook), burnOutTime);
    }
    Job job{std::move(settings), source.size, fps, source.start.value_or(0), 1, source.flipbook, std::nullopt};
    job.frameFormat = selectFrameFormat(source, output);
    job.premultiplied = source.premultiplied;
    job.motionVectors = source.motionVectors;
    fitClockToFrames(job);
    job.frameCount = countFrames(job, source, output, burnOutTime);
    const bool isStill =
        !job.flipbook && job.frameCount == 1 && (isSingleImage(output) || !(source.frames || source.duration));
    if (isStill && !source.start)
        job.start = selectStillFrame(job.settings, job.size, fps);
    job.endsAtBurnOut = source.burn && job.frameCount > 1 && !source.duration &&
                        !(source.flipbook ? source.fps.has_value() : source.frames.has_value());
    if (isVideo(format)) {
        job.video = {.format = format,
                     .size = job.size,
                     .fps = fps,
                     .frameCount = job.frameCount,
                     .alpha = source.alpha,
                     .isFullPrecision = job.frameFormat == FrameFormat::srgb16,
                     .hasBinaryAlpha = source.pixelArt,
                     .needsDither = job.settings.backgroundPicture && !source.pixelArt,
                     .paletteFrameCount =
                         format == Format::gif && !isStationary(job.settings) && job.frameCount > gifPaletteFrameCount
                             ? gifPaletteFrameCount
                             : 0};
        if (!source.audioFile.empty() && format != Format::gif)
            job.video->soundtrack = {source.audioFile, job.getTime(job.start)};
        checkVideo(*job.video);
        if (job.video->paletteFrameCount > 0)
            setPaletteRange(job);
    }
    return job;
}

} // namespace emberwave
