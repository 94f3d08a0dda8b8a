#include "live_fire.hpp"

#include "c_api_support.hpp"
#include "opengl.hpp"

#include <algorithm>
#include <charconv>
#include <format>
#include <stdexcept>
#include <utility>

namespace emberwave::obs {
namespace {

GLuint getTextureName(gs_texture_t* texture) {
    return *static_cast<const GLuint*>(gs_texture_get_obj(texture));
}

/// The shortest `burn` interval, which releases no fuel.
constexpr double minBurnSeconds = 1e-6;

} // namespace

LiveFire::LiveFire() {
    const gs_sampler_info info{GS_FILTER_POINT, GS_ADDRESS_CLAMP, GS_ADDRESS_CLAMP, GS_ADDRESS_CLAMP, 1, 0};
    pointSampler_.reset(gs_samplerstate_create(&info));
}

LiveFire::~LiveFire() {
    try {
        context_.runTask([&] {
            emberwave_destroy(fire_);
            glDeleteFramebuffers(1, &framebuffer_);
        });
    } catch (const std::exception& error) {
        blog(LOG_ERROR, "[emberwave] cannot destroy a fire: %s", error.what());
    }
}

void LiveFire::configure(std::vector<std::string> options, Size size, bool isExtinguished) {
    options.push_back(std::format("size={}x{}", size.width, size.height));
    options_ = options;
    // A change of rule resets the time, so the fuel must be off at all times.
    isExtinguished_ = isExtinguished;
    if (isExtinguished)
        options.insert(options.end(), {"loop=auto", std::format("burn=0,{}", minBurnSeconds)});
    context_.runTask([&] { applyOptions(options); });

    if (frame_ && size == getTextureSize(frame_.get()))
        return;
    frame_.reset(gs_texture_create(size.width, size.height, GS_RGBA_UNORM, 1, nullptr, GS_RENDER_TARGET));
    if (!frame_)
        throw std::runtime_error(std::format("OBS cannot create a texture of {}x{}", size.width, size.height));
    context_.runTask([&, texture = getTextureName(frame_.get())] {
        if (framebuffer_ == 0)
            glGenFramebuffers(1, &framebuffer_);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0);
    });
}

void LiveFire::renderFrame(const FrameInput& input) {
    const GLuint fuel = input.fuel == nullptr ? 0 : getTextureName(input.fuel);
    context_.runTask([&] {
        if (input.ignites) {
            options_.emplace_back("ignite");
            applyOptions(options_);
            options_.pop_back();
            isExtinguished_ = false;
        }
        if (fuel != 0)
            checkStatus(emberwave_set_fuel_texture(fire_, fuel));
        if (const auto& [samples, sampleRate] = input.audio; !samples.empty())
            checkStatus(emberwave_push_audio_samples(fire_, samples.data(), samples.size(), sampleRate));
        const bool advances = std::exchange(hasRenderedFrame_, true) && !input.ignites;
        checkStatus(emberwave_seek(fire_, advances ? getTime() + input.elapsedSeconds : 0));
        if (input.isExtinguished && !std::exchange(isExtinguished_, true))
            extinguish();
        if (input.addsWave)
            checkStatus(emberwave_add_wave(fire_, 0.5, 0.5));
        checkStatus(emberwave_draw(fire_, framebuffer_));
    });
}

void LiveFire::applyOptions(const std::vector<std::string>& options) {
    const std::vector<const char*> pointers = toOptionPointers(options);
    // The options include the size.
    checkStatus(fire_ == nullptr ? emberwave_create(eglGetProcAddress, 1, 1, pointers.data(), &fire_)
                                 : emberwave_set_options(fire_, pointers.data()));
}

/// Ends the `burn` interval, of which the preset may have one already, as soon as the fuel can fade out.
void LiveFire::extinguish() {
    constexpr double fadeSeconds = 0.6;
    double start = 0;
    double end = getTime() + fadeSeconds;
    const char* value = nullptr;
    checkStatus(emberwave_get_option(fire_, "burn", &value));
    if (const std::string_view interval = value; interval.contains(',')) {
        double presetEnd = 0;
        std::from_chars(std::from_chars(interval.begin(), interval.end(), start).ptr + 1, interval.end(), presetEnd);
        end = std::min(presetEnd, std::max(end, start + minBurnSeconds));
    }
    applyOptions({std::format("burn={},{}", start, end)});
}

double LiveFire::getTime() const {
    double seconds = 0;
    checkStatus(emberwave_get_time(fire_, &seconds));
    return seconds;
}

} // namespace emberwave::obs
