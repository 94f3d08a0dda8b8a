#pragma once

#include <obs.hpp>

#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace emberwave::obs {

struct AudioSamples {
    std::vector<float> mono;
    int sampleRate = 0;
};

/// Carries the sound of an OBS source from its audio thread to the graphics thread.
class AudioTap {
public:
    AudioTap();
    AudioTap(const AudioTap&) = delete;
    AudioTap& operator=(const AudioTap&) = delete;
    ~AudioTap();

    /// Returns the source's current name, which differs after a rename, or nothing if there is no such source. "" is
    /// no source. The lookup is repeated on each call, since a scene collection may create that source later.
    std::optional<std::string> followSource(const std::string& name, bool isRecording);
    /// The samples since the last call, `elapsedSeconds` ago. A source that has stopped gives silence.
    AudioSamples takeSamples(double elapsedSeconds);

private:
    static void onAudio(void* tap, obs_source_t* source, const audio_data* audio, bool isMuted);

    obs_audio_info format_{};
    std::string name_;
    OBSWeakSourceAutoRelease source_; ///< Weak, because a filter may follow its own parent.

    std::mutex mutex_; ///< Guards the rest.
    bool isRecording_ = false;
    std::vector<float> samples_;
    double idleSeconds_ = 0;
};

} // namespace emberwave::obs
