#include "app/commands.hpp"
#include "app/export/frame_exporter.hpp"
#include "app/export/progress.hpp"
#include "app/settings_loader.hpp"
#include "io/interrupt.hpp"
#include "io/pgm.hpp"
#include "model/shader_library.hpp"
#include "platform/headless.hpp"

#include <emberwave/fire.hpp>

#include <cmath>
#include <format>
#include <print>

namespace emberwave {
namespace {

GLuint drawToTexture(Fire& fire, FrameFormat format) {
    return format == FrameFormat::srgb8    ? fire.texture()
           : format == FrameFormat::srgb16 ? fire.texture16()
                                           : fire.linearTexture();
}

void renderFrames(Fire& fire, const Job& job, FrameSink& sink, Tuning tuning) {
    FrameExporter exporter(sink, job.size, job.settings.alpha, tuning);
    Progress progress(job.getImageCount());
    for (std::int64_t index = 0; index < job.getImageCount(); ++index) {
        fire.seek(job.getTime(job.getFrameNumber(index)));
        exporter.add(job.getFrameNumber(index), drawToTexture(fire, job.frameFormat));
        progress.advance();
    }
    exporter.flush();
}

void renderHeat(Fire& fire, const Job& job, const OutputName& output, bool overwrite) {
    Progress progress(job.frameCount);
    for (std::int64_t frame = job.start; frame < job.start + job.frameCount; ++frame) {
        fire.seek(job.getTime(frame));
        savePgm(fire.readHeat(), output.getPath(frame), overwrite);
        progress.advance();
    }
}

/// Flames end well before the upper bound that a job is first given, and the rest of it would be empty frames.
double findBurnOutTime(Fire fire, const Job& job, Format format) {
    gl::RenderDevice device(getBuiltInShaders(), gl::getTuningProfile(Tuning::automatic));
    const auto hashImage = [](const auto& image) {
        const auto bytes = std::as_bytes(std::span(image.values));
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    };
    constexpr double samplesPerSecond = 8;
    const double fps = job.fps.toDouble();
    const std::int64_t stride = std::max(1LL, std::llround(fps / samplesPerSecond));
    const std::int64_t last = job.start + job.frameCount - 1;
    // Longer than a step, and than a spark takes to light up.
    const std::int64_t settleFrameCount = std::llround(fps * std::max(2 / fire.stepRate(), 0.3 / job.settings.speed));
    std::int64_t lastChange = last;
    std::optional<std::size_t> previousHash;
    for (std::int64_t frame = std::llround(job.settings.burn.value_or(glm::dvec2(0)).y * fps);
         frame < std::min(last, lastChange + settleFrameCount) + stride; frame += stride) {
        fire.seek(job.getTime(frame));
        const std::size_t currentHash = format == Format::pgm
                                            ? hashImage(fire.readHeat().cells)
                                            : hashImage(readPicture(device, fire.texture(), job.size));
        if (std::exchange(previousHash, currentHash) != currentHash)
            lastChange = std::min(frame, last);
    }
    return job.getTime(lastChange);
}

} // namespace

void runRender(const RenderRequest& request) {
    exitCleanlyOnInterrupt(
        std::format("{}emberwave: interrupted; no partial file is left\n", Progress::getClearSequence()));
    const OutputName output(request.output);
    if (request.source.audioFile == liveAudioName)
        throw UsageError("--audio live works only in the window: render needs a sound file");
    const Settings settings = SettingsLoader().load(request.source);
    Job job = planJob(request.source, settings, output);
    checkOutput(job, output, request.overwrite);
    if (request.presetFile && writesFile(job, output, *request.presetFile))
        throw UsageError(std::format("--save-preset and -o both name '{}'", *request.presetFile));
    const HeadlessContext context(request.deviceOptions.device);
    if (request.presetFile)
        savePreset(request.source, *request.presetFile, request.overwrite);
    std::print(stderr, "{}", request.warning);

    const Tuning tuning = request.deviceOptions.tuning;
    const auto makeFire = [&] {
        return Fire(HeadlessContext::loader, job.size, job.settings, {.tuning = tuning, .preservesGlState = false});
    };
    if (job.endsAtBurnOut)
        job = planJob(request.source, settings, output, findBurnOutTime(makeFire(), job, output.getFormat()));
    Fire fire = makeFire();
    if (output.getFormat() == Format::pgm) {
        renderHeat(fire, job, output, request.overwrite);
    } else {
        const auto sink = openSink(job, output, request.overwrite);
        renderFrames(fire, job, *sink, tuning);
        sink->finish();
    }
    if (job.start != request.source.start.value_or(0))
        std::println(stderr, "emberwave: wrote frame {}, in which the fire burns; --start selects another", job.start);
}

} // namespace emberwave
