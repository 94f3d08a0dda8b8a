#pragma once

#include "app/settings_loader.hpp"
#include "c_api/context_thread.hpp"
#include "c_api/host_audio.hpp"
#include "c_api/host_options.hpp"
#include "c_api/pixel_transfer.hpp"

#include <emberwave/fire.hpp>

namespace emberwave {

/// The object behind a handle of the C API: a Fire, its options and files, and the context that it may own.
class HostedFire {
public:
    /// With a null `contextThread`, the fire uses the caller's current context.
    HostedFire(std::unique_ptr<ContextThread> contextThread, GlLoader loader, const HostSettings& settings);
    ~HostedFire();

    [[nodiscard]] const HostSettings& getSettings() const { return settings_; }
    void configure(const HostSettings& settings);

    void seek(double seconds);
    [[nodiscard]] double getTime() const { return fire_->time(); }
    void addWave(glm::dvec2 centre) { fire_->addWave(centre); }
    HostAudio& getAudio() { return *audio_; }

    void readPixels(std::span<std::uint8_t> pixels);
    void setFuelPixels(const std::uint8_t* pixels, glm::ivec2 size);
    void setScenePixels(const std::uint8_t* pixels, glm::ivec2 size);

    /// Both throw UsageError if the context is headless, since the caller cannot use its objects.
    Fire& getFireInCallerContext();
    void setFuelTexture(GLuint texture);

private:
    void runInContext(const std::function<void()>& task);
    Settings loadSettings(SettingsSource source);
    void setFuel(GLuint texture);

    std::unique_ptr<ContextThread> contextThread_;
    HostSettings settings_;
    SettingsLoader loader_;
    Settings loadedSettings_; ///< Without the host's fuel.
    std::shared_ptr<HostAudio> audio_ = std::make_shared<HostAudio>();
    bool hasHostFuel_ = false;
    std::unique_ptr<Fire> fire_;
    std::unique_ptr<PixelTransfer> transfer_ = std::make_unique<PixelTransfer>();
};

} // namespace emberwave
