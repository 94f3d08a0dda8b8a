#pragma once

#include <emberwave/image.hpp>

#include <array>
#include <memory>
#include <string>

// Inputs that are functions of time. A fire asks for times in any order: a seek goes back by a few seconds, and may ask
// for times before 0. Seeking is exact if the answer depends on the time alone.
namespace emberwave {

/// A video or an animated image.
class Clip {
public:
    Clip() = default;
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    virtual ~Clip() = default;

    /// Never null, and of one size at all times. The same pointer as before means that the frame has not changed.
    virtual std::shared_ptr<const Picture> getFrame(double seconds) = 0;
};

enum class Band { level, bass, mid, treble };

/// The loudness of a sound at one time. Each value is from 0, in silence, to 1.
struct AudioLevels {
    std::array<float, 4> envelopes{}; ///< In the order of Band.
    std::array<float, 48> spectrum{}; ///< From low notes to high ones.
};

class AudioSource {
public:
    AudioSource() = default;
    AudioSource(const AudioSource&) = delete;
    AudioSource& operator=(const AudioSource&) = delete;
    virtual ~AudioSource() = default;

    /// It is called several times for each step, with the same time.
    virtual AudioLevels getLevels(double seconds) = 0;
};

/// Adds `amount` times a band's envelope to a numeric setting, within that setting's range.
struct Reaction {
    std::string name; ///< As on the command line, such as "flame-height".
    double amount = 0;
    Band band = Band::level;
    bool operator==(const Reaction&) const = default;
};

} // namespace emberwave
