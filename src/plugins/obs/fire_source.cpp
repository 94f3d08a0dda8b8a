#include "fire_source.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

namespace emberwave::obs {

FireSource::FireSource(obs_source_t* source, obs_data_t* data)
    : source_(source), state_{.settings{data, obs_source_get_type(source)},
                              .input{.isExtinguished = obs_data_get_bool(data, keys::startExtinguished)}},
      hotkeys_(source, std::bind_front(&FireSource::requestAction, this)) {}

FireSource::~FireSource() {
    obs_enter_graphics();
    fire_.reset();
    filterInput_.reset();
    obs_leave_graphics();
}

void FireSource::update(obs_data_t* data) {
    SourceSettings settings(data, obs_source_get_type(source_));
    const std::scoped_lock lock(mutex_);
    state_.settings = std::move(settings);
    state_.needsConfiguration = true;
}

void FireSource::tick(float seconds) {
    // Whole frames keep the steps even. After a stall, the fire drops time rather than prolong the stall.
    constexpr double maxElapsedSeconds = 0.25;
    const double frameSeconds = 1e-9 * static_cast<double>(obs_get_frame_interval_ns());
    const double frameCount = std::round(std::min<double>(seconds, maxElapsedSeconds) / frameSeconds);

    std::unique_lock lock(mutex_);
    state_.input.elapsedSeconds = std::max(frameCount, 1.0) * frameSeconds;
    state_.input.addsWave = std::exchange(state_.isWaveRequested, false);
    state_.isFrameDue = true;
    const bool isVisible = std::exchange(state_.wasRendered, false);
    const std::string audioSource = state_.settings.audioSource;
    lock.unlock();

    // Not in render(): these take locks that other threads hold while they wait for the graphics context.
    hotkeys_.updateOwner();
    followAudioSource(audioSource, isVisible);
}

void FireSource::followAudioSource(const std::string& name, bool isVisible) {
    const std::optional<std::string> currentName = audioTap_.followSource(name, isVisible);
    setMessage(&State::audioWarning, currentName ? "" : std::format("audio source '{}' was not found", name));
    if (currentName && *currentName != name) {
        const OBSDataAutoRelease change = obs_data_create();
        obs_data_set_string(change, keys::audioSource, currentName->c_str());
        obs_source_update(source_, change);
    }
}

void FireSource::render() {
    const Size size = getSize();
    std::unique_lock lock(mutex_);
    const Margins margins = state_.settings.margins;
    state_.wasRendered = true;
    // The programme, the preview and each projector all show the same frame.
    const bool isFrameDue = size != Size() && std::exchange(state_.isFrameDue, false);
    lock.unlock();

    if (isFrameDue) {
        try {
            renderFrame(size, margins);
        } catch (const std::exception& error) {
            hasFailed_ = true;
            setMessage(&State::fault, error.what());
        }
    }
    if (fire_ && !hasFailed_ && size != Size())
        fire_->drawFrame();
    else if (isFilter())
        drawFilterInput(source_, margins);
}

void FireSource::renderFrame(Size size, Margins margins) {
    std::unique_lock lock(mutex_);
    FrameInput input = state_.input;
    state_.input.ignites = false;
    const bool isResized = std::exchange(configuredSize_, size) != size;
    const bool configures = std::exchange(state_.needsConfiguration, false) || isResized;
    auto options = configures ? state_.settings.options : std::vector<std::string>();
    lock.unlock();

    if (configures) {
        if (obs_video_info video{}; obs_get_video_info(&video))
            options.push_back(std::format("fps={}/{}", video.fps_num, video.fps_den));
        if (!fire_)
            fire_.emplace();
        fire_->configure(std::move(options), size, input.isExtinguished);
    } else if (hasFailed_) {
        return;
    }
    if (isFilter()) {
        if (!filterInput_)
            filterInput_.reset(gs_texrender_create(GS_RGBA, GS_ZS_NONE));
        input.fuel = captureFilterInput(source_, filterInput_.get(), size, margins);
    }
    input.audio = audioTap_.takeSamples(input.elapsedSeconds);
    fire_.value().renderFrame(input);
    if (std::exchange(hasFailed_, false))
        setMessage(&State::fault, "");
}

void FireSource::requestAction(std::string_view name) {
    const std::scoped_lock lock(mutex_);
    if (name == waveAction.name) {
        state_.isWaveRequested = true;
    } else {
        state_.input.ignites = name == igniteAction.name;
        state_.input.isExtinguished = name == extinguishAction.name;
        // Igniting retries after a fault, such as a missing file.
        state_.needsConfiguration |= state_.input.ignites && !state_.fault.empty();
    }
}

Size FireSource::getSize() const {
    std::unique_lock lock(mutex_);
    if (!isFilter())
        return state_.settings.size;
    const Margins margins = state_.settings.margins;
    lock.unlock();
    obs_source_t* target = obs_filter_get_target(source_);
    const Size input =
        target == nullptr ? Size() : Size(obs_source_get_base_width(target), obs_source_get_base_height(target));
    if (input.width == 0 || input.height == 0)
        return {};
    return {input.width + 2 * margins.sides, input.height + margins.top + margins.bottom};
}

std::string FireSource::getMessage() const {
    const std::scoped_lock lock(mutex_);
    return state_.fault.empty() ? state_.audioWarning : state_.fault;
}

void FireSource::setMessage(std::string State::* field, const std::string& message) {
    if (const std::scoped_lock lock(mutex_); std::exchange(state_.*field, message) == message)
        return;
    if (!message.empty())
        blog(LOG_WARNING, "[emberwave] '%s': %s", obs_source_get_name(source_), message.c_str());
    obs_source_update_properties(source_);
}

} // namespace emberwave::obs
