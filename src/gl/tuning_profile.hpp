#pragma once

#include <emberwave/fire.hpp>

#include <span>

namespace emberwave::gl {

/// How the kernels divide their work. It changes their speed and never the heat.
struct TuningProfile {
    int maxStepsPerPass;  ///< Of average.comp: 1, 2, 4, 8 or 16.
    int sweepRowCount;    ///< Rows for each of its invocations, in a pass of one step.
    int sweepGroupSize;   ///< Its invocations in a group.
    int flameGroupWidth;  ///< Quads across a group of flame.comp.
    int flameGroupHeight; ///< Invocations that share a column of 32 blocks there: a power of 2.
    int flowRowCount;     ///< Nodes for each invocation of flow.comp.
    int pixelRowCount;    ///< Pixels for each invocation of a compute pass over a frame or an image.
    int volumeGroupDepth; ///< Invocations that share a column of a volume: 1, 2, 4 or 8.
    /// Whether textures are shaded by compute shaders, and framebuffers by one triangle. Otherwise both get a mesh
    /// that omits unlit tiles, which suits a software rasteriser.
    bool prefersCompute;

    bool operator==(const TuningProfile&) const = default;
};

/// The profiles for software and for GPUs, then the alternatives. `verify` checks them, and `bench --sweep` times them.
std::span<const TuningProfile> getTuningProfiles();
/// Tuning::automatic queries the current context.
TuningProfile getTuningProfile(Tuning tuning);
std::string formatTuningProfile(const TuningProfile& profile);

} // namespace emberwave::gl
