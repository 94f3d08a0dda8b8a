#pragma once

#include "app/benchmark/measurement.hpp"
#include "gl/render_device.hpp"

// The product against the baselines. Each case first checks that both compute the same, and throws Error if not.
namespace emberwave {

/// An 8-bit preset's kernel without fuel, `stepCount` steps at a time.
Measurement measureAverage(gl::RenderDevice& device, std::string_view presetName, glm::ivec2 size, int stepCount);
/// The product's side of that, one step at a time.
Implementation makeTeeStep(gl::RenderDevice& device, glm::ivec2 size);
/// `flame`'s heat pass alone, on the default scene.
Measurement measureFlameHeat(gl::RenderDevice& device, glm::ivec2 size);

struct FrameCase {
    bool hasEffects = false; ///< Glow and sparks, which the baseline never has.
    int waveCount = 0;
    /// Compares the fragment entry points only, as in a window. Otherwise the faster baseline comes first.
    bool isFragmentOnly = false;
};
/// A step and a frame.
Measurement measureFrame(gl::RenderDevice& device, glm::ivec2 size, const FrameCase& frameCase);

/// Bytes read and written in a millisecond: the best of compute and driver copies at several sizes.
double measureCopyRate(gl::RenderDevice& device);

/// A bare frame of `firewall`, which leaves the least space to skip.
Measurement measureVolumeFrame(gl::RenderDevice& device, glm::ivec2 size, Quality quality);

} // namespace emberwave
