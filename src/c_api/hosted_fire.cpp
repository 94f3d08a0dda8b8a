#include "c_api/hosted_fire.hpp"

#include "model/step_clock.hpp"

#include <cmath>
#include <format>

namespace emberwave {

HostedFire::HostedFire(std::unique_ptr<ContextThread> contextThread, GlLoader loader, const HostSettings& settings)
    : contextThread_(std::move(contextThread)), settings_(settings) {
    loadedSettings_ = loadSettings(settings.source);
    runInContext([&] {
        fire_ = std::make_unique<Fire>(loader, settings.source.size, loadedSettings_,
                                       FireOptions{.preservesGlState = !contextThread_});
    });
}

HostedFire::~HostedFire() {
    runInContext([&] {
        fire_.reset();
        transfer_.reset();
    });
}

void HostedFire::configure(const HostSettings& settings) {
    Settings loaded = loadSettings(settings.source);
    runInContext([&] {
        Settings effective = loaded;
        if (hasHostFuel_) {
            effective.fuelPicture = fire_->settings().fuelPicture;
            effective.fuelClip = nullptr;
        }
        const glm::ivec2 previousSize = fire_->size();
        fire_->resize(settings.source.size);
        try {
            fire_->configure(effective);
        } catch (...) {
            fire_->resize(previousSize);
            throw;
        }
    });
    settings_ = settings;
    loadedSettings_ = std::move(loaded);
}

void HostedFire::seek(double seconds) {
    // Hosts round their timestamps, and a time just short of a frame would repeat the previous step.
    constexpr double maxRoundingSeconds = 0.000501;
    const double frameTime = settings_.source.fps.value_or(FrameRate{}).roundToFrame(seconds);
    audio_->latchLevels();
    runInContext([&] { fire_->seek(std::abs(frameTime - seconds) < maxRoundingSeconds ? frameTime : seconds); });
}

void HostedFire::readPixels(std::span<std::uint8_t> pixels) {
    const SettingsSource& source = settings_.source;
    if (const std::size_t byteCount = sizeof(glm::u8vec4) * source.size.x * source.size.y; pixels.size() != byteCount)
        throw UsageError(std::format("bad byte_count {}: expected {} for {}x{} pixels", pixels.size(), byteCount,
                                     source.size.x, source.size.y));
    runInContext([&] {
        transfer_->downloadFrame(fire_->texture(), source.size, source.alpha && !source.premultiplied, pixels.data());
    });
}

void HostedFire::setFuelPixels(const std::uint8_t* pixels, glm::ivec2 size) {
    runInContext([&] { setFuel(pixels == nullptr ? 0 : transfer_->uploadFuel(pixels, size)); });
}

void HostedFire::setScenePixels(const std::uint8_t* pixels, glm::ivec2 size) {
    runInContext([&] { fire_->setScene(pixels == nullptr ? 0 : transfer_->uploadScene(pixels, size)); });
}

Fire& HostedFire::getFireInCallerContext() {
    if (contextThread_)
        throw UsageError("a headless fire shares no OpenGL objects: use pixel buffers, or emberwave_create()");
    return *fire_;
}

void HostedFire::setFuelTexture(GLuint texture) {
    getFireInCallerContext();
    setFuel(texture);
}

void HostedFire::runInContext(const std::function<void()>& task) {
    if (contextThread_)
        contextThread_->runTask(task);
    else
        task();
}

Settings HostedFire::loadSettings(SettingsSource source) {
    if (source.audioFile == liveAudioName) {
        source.audioFile.clear();
        source.audio = audio_;
    }
    Settings settings = loader_.load(source);
    // As in `render`, a loop is a whole number of frames, and every frame advances equally.
    const FrameRate fps = source.fps.value_or(FrameRate{});
    if (settings.loop)
        settings.loop = fps.roundToFrame(*settings.loop);
    if (!settings.stepRate)
        settings.stepRate =
            std::clamp(getEvenStepRate(settings, source.size, fps), 1.0, getOption("step-rate").field.range.maximum);
    return settings;
}

void HostedFire::setFuel(GLuint texture) {
    if (texture == 0)
        fire_->configure(loadedSettings_);
    else
        fire_->setFuel(texture);
    hasHostFuel_ = texture != 0;
}

} // namespace emberwave
