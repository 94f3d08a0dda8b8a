#include "audio_tap.hpp"

#include "catch_errors.hpp"

#include <utility>

namespace emberwave::obs {

AudioTap::AudioTap() {
    obs_get_audio_info(&format_);
}

AudioTap::~AudioTap() {
    if (const OBSSourceAutoRelease source = obs_weak_source_get_source(source_))
        obs_source_remove_audio_capture_callback(source, onAudio, this);
}

std::optional<std::string> AudioTap::followSource(const std::string& name, bool isRecording) {
    OBSSourceAutoRelease source = obs_weak_source_get_source(source_);
    if (std::exchange(name_, name) != name || !source || obs_source_removed(source)) {
        if (source)
            obs_source_remove_audio_capture_callback(source, onAudio, this);
        source = name.empty() ? nullptr : obs_get_source_by_name(name.c_str());
        source_ = obs_source_get_weak_source(source);
        if (source)
            obs_source_add_audio_capture_callback(source, onAudio, this);
    }
    const std::scoped_lock lock(mutex_);
    isRecording_ = isRecording;
    if (source)
        return obs_source_get_name(source);
    return name.empty() ? std::optional(name) : std::nullopt;
}

AudioSamples AudioTap::takeSamples(double elapsedSeconds) {
    // Sources deliver their samples in packets, which may be several frames apart.
    constexpr double maxPacketSeconds = 0.25;
    const std::scoped_lock lock(mutex_);
    idleSeconds_ = samples_.empty() ? idleSeconds_ + elapsedSeconds : 0;
    if (idleSeconds_ > maxPacketSeconds && !name_.empty())
        samples_.resize(static_cast<std::size_t>(elapsedSeconds * format_.samples_per_sec));
    return {std::exchange(samples_, {}), static_cast<int>(format_.samples_per_sec)};
}

void AudioTap::onAudio(void* tap, obs_source_t* /*source*/, const audio_data* audio, bool isMuted) {
    catchErrors([&] {
        AudioTap& self = *static_cast<AudioTap*>(tap);
        const std::scoped_lock lock(self.mutex_);
        const std::size_t offset = self.samples_.size();
        if (!self.isRecording_ || offset > self.format_.samples_per_sec)
            return;
        self.samples_.resize(offset + audio->frames);
        // OBS has converted them to planar floats in its own format.
        const std::uint32_t channelCount = isMuted ? 0 : get_audio_channels(self.format_.speakers);
        for (std::uint32_t channel = 0; channel < channelCount; ++channel)
            if (const auto* plane = reinterpret_cast<const float*>(audio->data[channel]))
                for (std::uint32_t index = 0; index < audio->frames; ++index)
                    self.samples_[offset + index] += plane[index] / static_cast<float>(channelCount);
    });
}

} // namespace emberwave::obs
