#pragma once

#include "audio_tap.hpp"
#include "graphics.hpp"
#include "shared_context.hpp"

#include <emberwave/emberwave.h>

#include <string>
#include <vector>

namespace emberwave::obs {

/// What has happened since the previous frame.
struct FrameInput {
    double elapsedSeconds = 0;
    bool ignites = false;
    bool isExtinguished = false;
    bool addsWave = false;
    gs_texture_t* fuel = nullptr;
    AudioSamples audio{};
};

/// A fire that runs in a context of its own and draws into a texture of OBS's. Every call, and the destructor, needs
/// OBS's context to be current. A failure throws std::exception.
class LiveFire {
public:
    LiveFire();
    LiveFire(const LiveFire&) = delete;
    LiveFire& operator=(const LiveFire&) = delete;
    ~LiveFire();

    /// `options` is the whole state, starting from a preset. Call this before renderFrame().
    void configure(std::vector<std::string> options, Size size, bool isExtinguished);
    void renderFrame(const FrameInput& input);
    void drawFrame() const { blendFrame(frame_.get(), pointSampler_.get()); }

private:
    void applyOptions(const std::vector<std::string>& options);
    void extinguish();
    [[nodiscard]] double getTime() const;

    SharedContext context_;
    GraphicsPointer<gs_texture_t> frame_;
    GraphicsPointer<gs_samplerstate_t> pointSampler_;
    unsigned framebuffer_ = 0;
    emberwave_fire* fire_ = nullptr;
    std::vector<std::string> options_;
    bool isExtinguished_ = false;
    bool hasRenderedFrame_ = false;
};

} // namespace emberwave::obs
