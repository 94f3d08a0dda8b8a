#include "app/benchmark/library_cases.hpp"

#include "app/export/frame_exporter.hpp"
#include "app/verify/comparison.hpp"
#include "platform/headless.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace emberwave {
namespace {

/// A sample has this many frames, so that it includes work that only some frames need.
constexpr int framesPerRun = 8;

GLuint drawNextFrame(Fire& fire) {
    fire.seek(fire.time() + 1.0 / 60);
    return fire.texture();
}

class NullSink : public FrameSink {
public:
    void write(std::int64_t, std::span<const std::byte>) override {}
};

Implementation makeExport(std::string name, glm::ivec2 size, bool hasAlpha, Tuning tuning) {
    Settings settings;
    settings.alpha = hasAlpha;
    const auto fire = std::make_shared<Fire>(HeadlessContext::loader, size, settings, FireOptions{tuning, false});
    static NullSink sink;
    const auto exporter = std::make_shared<FrameExporter>(sink, size, hasAlpha, tuning);
    return {std::move(name), size, [=] { exporter->add(0, drawNextFrame(*fire)); }};
}

} // namespace

std::shared_ptr<const Picture> makeFuelPicture(glm::ivec2 size) {
    auto picture = std::make_shared<Picture>(size);
    constexpr int letterCount = 5;
    const double strokeWidth = 0.05 * size.x;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::dvec2 inLetter(std::fmod(letterCount * (x + 0.5) / size.x, 1), (y + 0.5) / size.y);
            const double alpha = strokeWidth * (0.5 - std::abs(glm::length(inLetter - 0.5) - 0.36) / 0.25);
            (*picture)(x, y) = {255, 255, 255, 255 * std::clamp(alpha, 0.0, 1.0)};
        }
    }
    return picture;
}

Implementation makeLibraryFrame(std::string name, const Settings& settings, glm::ivec2 size, Tuning tuning) {
    const auto fire = std::make_shared<Fire>(HeadlessContext::loader, size, settings, FireOptions{tuning});
    return {std::move(name), size, [=] { drawNextFrame(*fire); }};
}

Measurement measureLiveCall(LiveCall call, glm::ivec2 size, Tuning tuning) {
    const gl::Texture fuel = uploadPicture(*makeFuelPicture({512, 256}));
    Settings settings;
    // `phase` goes from -1 to 1 and back in a little over 4 seconds of frames.
    const auto makeCall = [&](Fire& fire, double phase, double previousPhase) {
        const auto getBrushPosition = [](double at) { return glm::dvec2(0.5 + 0.3 * at, 0.6 - 0.2 * at * at); };
        if (call == LiveCall::setFuel)
            return fire.setFuel(fuel.getName());
        if (call == LiveCall::paint)
            return fire.paint({getBrushPosition(previousPhase), getBrushPosition(phase)});
        if (call == LiveCall::configureWind)
            settings.wind = 0.3 * phase;
        else if (call == LiveCall::configureHeight)
            settings.flameHeight = 0.6 + 0.1 * phase;
        else
            settings.palette.back().b = static_cast<std::uint8_t>(128 + 127 * phase);
        fire.configure(settings);
    };
    const auto getPhase = [](int frame) { return std::sin(frame / 40.0); };

    Fire live(HeadlessContext::loader, size, settings, {tuning});
    Fire plain(HeadlessContext::loader, size, settings, {tuning});
    // Both start with the same fuel.
    for (int frame = 0; frame < 256 && (call == LiveCall::paint || (call == LiveCall::setFuel && frame == 0)); ++frame)
        for (Fire* fire : {&live, &plain})
            makeCall(*fire, getPhase(frame), getPhase(frame - 1));
    int frame = 0;
    const auto drawLive = [&] {
        for (int index = 0; index < framesPerRun; ++index, ++frame) {
            makeCall(live, getPhase(frame), getPhase(frame - 1));
            drawNextFrame(live);
        }
    };
    const auto drawPlain = [&] {
        for (int index = 0; index < framesPerRun; ++index)
            drawNextFrame(plain);
    };
    return {
        measure({{"emberwave", size, drawLive, framesPerRun}, {"without the call", size, drawPlain, framesPerRun}})};
}

Measurement measureExport(glm::ivec2 size, Tuning tuning) {
    const gl::Texture texture = uploadPicture(*makeFuelPicture(size));
    ReadbackQueue queue(2);
    std::size_t readCount = 0;
    queue.startRead(readCount++, {&texture, 1});
    const auto readBack = [&] {
        queue.startRead(readCount, {&texture, 1});
        queue.map(readCount++ - 1);
    };
    return {measure({makeExport("emberwave", size, true, tuning),
                     makeExport("opaque export", size, false, tuning),
                     {"read-back alone", size, readBack}})};
}

} // namespace emberwave
